"""The worker process: it answers the newest request, survives death, and never lingers."""

import os
import signal
import subprocess
import sys

import pytest

from goodthirteen_gui.analysis.worker.messages import Job, Request, encode
from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.models.worker_client import WorkerClient, WorkerError
from tests.support.reference import ROOT

SLOW = (Baroness(gaps=False), Record.of_deal(Baroness(gaps=False), 85).state())
DEAL_4 = (DEFAULT_RULES, Record.of_deal(DEFAULT_RULES, 4).state())


@pytest.fixture
def worker(qapp):
    worker = WorkerClient()
    worker.start()
    yield worker
    worker.close()


def answers_to(qtbot, worker, *requests):
    answers = []
    for job, *arguments in requests:
        worker.ask(job, *arguments, then=lambda result, job=job: answers.append((job, result)))
    qtbot.waitUntil(lambda: not any(map(worker.is_busy_with, Job)), timeout=60_000)
    return answers


def test_only_the_newest_request_is_answered(qtbot, worker):
    other = DEFAULT_RULES, Record.of_deal(DEFAULT_RULES, 1).state()
    answers = answers_to(qtbot, worker, (Job.ODDS, *other), (Job.ODDS, *DEAL_4))
    assert answers == [(Job.ODDS, pytest.approx(0.665171464393))]


def test_a_slow_job_makes_way_for_an_urgent_one_and_is_then_finished(qtbot, worker):
    answers_to(qtbot, worker, (Job.ODDS, *DEAL_4))
    solutions = []
    worker.ask(Job.SOLUTION, *SLOW, then=solutions.append)
    qtbot.wait(30)
    worker.ask(Job.ODDS, *DEAL_4, then=lambda odds: solutions.append("odds"))
    qtbot.waitUntil(lambda: len(solutions) == 2, timeout=60_000)
    assert solutions[0] == "odds"
    assert solutions[1].verdict != "unknown"


def test_a_killed_worker_is_restarted_and_the_question_is_asked_again(qtbot, worker):
    for _ in range(5):
        answers_to(qtbot, worker, (Job.ODDS, *DEAL_4))
        killed = worker.process.processId()
        os.kill(killed, signal.SIGTERM)
        assert len(answers_to(qtbot, worker, (Job.ODDS, *DEAL_4))) == 1
        assert worker.process.processId() != killed


def test_a_worker_that_cannot_start_is_reported(qtbot, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    worker = WorkerClient()
    with qtbot.waitSignal(worker.gave_up, timeout=30_000) as report:
        worker.start()
    worker.close()
    assert "Unknown error" not in report.args[0]
    assert "No such file" in report.args[0] or sys.platform == "win32"


def test_a_fault_in_a_job_reaches_the_window(qtbot, worker):
    with qtbot.captureExceptions() as exceptions:
        answers_to(qtbot, worker, (Job.ODDS, DEFAULT_RULES, "not a state"))
    assert exceptions[0][0] is WorkerError
    assert "AttributeError" in str(exceptions[0][1])


def test_the_worker_imports_no_qt_and_ends_with_its_input_even_when_busy():
    command = [sys.executable, "-X", "importtime", "-m", "goodthirteen_gui.analysis.worker.server"]
    request = encode(Request(Job.SOLUTION, 0, SLOW))
    worker = subprocess.run(command, input=request, capture_output=True, cwd=ROOT, timeout=60)
    assert (worker.returncode, worker.stdout) == (0, b"")
    assert b"analysis.solvers" in worker.stderr
    assert b"PySide6" not in worker.stderr
