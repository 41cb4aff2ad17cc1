import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from goodthirteen_gui.cli.pool import work_through
from goodthirteen_gui.engine.deals import LAST_DEAL
from goodthirteen_gui.engine.errors import InputError
from tests.support.command import GOODTHIRTEEN, environment, goodthirteen, output
from tests.support.reference import ROOT, rows

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")


@pytest.fixture
def endless_survey():
    """Its workers share its standard error, so reading that to the end waits for them all."""
    with subprocess.Popen(
        [*GOODTHIRTEEN, "survey", "--game", "pyramid", "--deal", f"1-{LAST_DEAL}"],
        cwd=ROOT,
        env=environment(),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        # A shell starts background jobs with SIGINT ignored, and children would inherit that.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        yield process
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)


def first_worker(process):
    while process.poll() is None:
        for child in Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split():
            if b"spawn_main" in Path(f"/proc/{child}/cmdline").read_bytes():
                return int(child)
    pytest.fail("the survey ended")


def wait_for_progress(process):
    shown = b""
    while b"deals/s" not in shown:
        more = process.stderr.read1()
        assert more
        shown += more


@pytest.mark.parametrize("jobs", [[], ["--jobs", 1]])
def test_the_counts_match_the_reference(jobs):
    known = [row for row in rows("verdicts.tsv") if row["game"] == "baroness"][:25]
    deals = ",".join(row["deal"] for row in known)
    won = sum(row["winnable"] == "1" for row in known)
    result = goodthirteen("survey", "--game", "baroness", "--deal", deals, "--json", *jobs)
    fields = json.loads(output(result))
    low, high = fields.pop("interval")
    assert low < fields.pop("rate") == won / 25 < high
    assert fields == {"deals": 25, "winnable": won, "unwinnable": 25 - won, "unknown": 0}
    assert result.stderr == ""


def test_for_people(printed):
    assert printed("survey", "--deal", "1-7") == [
        "Good Thirteen, 7 deals",
        "Winnable 2   Unwinnable 5   Unknown 0",
        "Win rate 28.6% with perfect play (95% interval: 8.2% to 64.1%)",
    ]


def test_unknown_deals_are_counted_apart(printed):
    lines = printed("survey", "--game", "pyramid", "--deal", 3, "--time-limit", 0)
    assert lines[1] == "Winnable 0   Unwinnable 0   Unknown 1"
    assert "0.0% to 100.0%" in lines[2]


@pytest.mark.parametrize("jobs", ["0", "-1", "many"])
def test_a_bad_job_count_is_refused(printed, jobs):
    with pytest.raises(InputError, match="is not a whole number from 1"):
        printed("survey", "--deal", 1, "--jobs", jobs)


@linux_only
@pytest.mark.parametrize("wait", [first_worker, wait_for_progress])
def test_ctrl_c_ends_every_process_quietly(endless_survey, wait):
    wait(endless_survey)
    os.killpg(endless_survey.pid, signal.SIGINT)
    answer, errors = endless_survey.communicate(timeout=60)
    assert (endless_survey.returncode, answer) == (130, b"")
    assert b"\n" not in errors


@linux_only
def test_the_workers_do_not_outlive_a_killed_command(endless_survey):
    wait_for_progress(endless_survey)
    endless_survey.kill()
    assert b"\n" not in endless_survey.communicate(timeout=60)[1]


@linux_only
def test_a_killed_worker_is_reported(endless_survey):
    wait_for_progress(endless_survey)
    os.kill(first_worker(endless_survey), signal.SIGKILL)
    _, errors = endless_survey.communicate(timeout=60)
    assert (endless_survey.returncode, errors.count(b"\n")) == (1, 1)
    assert b"A worker process was stopped" in errors


def test_answers_keep_the_order_of_their_tasks():
    answers = []
    work_through(str, range(2000), 2, answers.append)
    assert answers == list(map(str, range(2000)))
