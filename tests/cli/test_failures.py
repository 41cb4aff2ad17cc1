import errno
import os
import signal
import subprocess
import sys

import pytest

from goodthirteen_gui.cli import console
from tests.support.command import GOODTHIRTEEN, environment, goodthirteen, run
from tests.support.reference import DATA, DECKS, ROOT

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and pipes")


def start(*arguments, **streams):
    command = [*GOODTHIRTEEN, *arguments]
    return subprocess.Popen(command, cwd=ROOT, env=environment(), stderr=subprocess.PIPE, **streams)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["deal"], "--deal --deck is required"),
        (["deal", "--deal", "0"], "'0' is not a deal number"),
        (["deal", "--deal", "4", "--deck", "-"], "not allowed with"),
        (["deal", "--deck", "absent.txt"], "Cannot read absent.txt"),
        (["deal", "--deck", DECKS], "Cannot read"),
        (["deal", "--deck", ""], "needs a file name"),
        (["deal", "--deck", "-"], "standard input: There are no cards"),
        (["deal", "--deck", DECKS / "bad-duplicate.txt"], "JS appears twice"),
        (["deal", "--deck", DATA / "decks-3/bad-long-row-number.txt"], "in doubt"),
        (["deal", "--game", "pyramid", "--deck", DATA / "decks-3/bad-six-rows.txt"], "6 rows"),
        (["deal", "--deck", DECKS / "bad-short.txt"], "AD and 4S are missing"),
        (["deal", "--deck", DECKS / "bad-word.txt"], "bad-word.txt: 'Joker' on line 1"),
        (["replay", "--deal", "4", "--moves", "KS K"], "'K' is not a move"),
        (["replay", "--deal", "4", "--moves", "KS 3D+5D"], "Move 2 (3D+5D) is illegal. 3 + 5 = 8"),
        (["replay", "--deal", "4", "--game", "poker"], "good-thirteen"),
        (["--deal", "four"], "'four' is not a deal number"),
        (["--deal", "4", "replay"], "must come before the options"),
        (["--json"], "'--json' is not an option"),
        (["shuffle"], "'shuffle' is not a command"),
    ],
)
def test_bad_input_gets_one_message_and_status_2(arguments, cause):
    result = goodthirteen(*arguments)
    assert (result.returncode, result.stdout) == (2, "")
    (message,) = result.stderr.splitlines()
    assert cause in message


def test_a_console_that_is_not_utf_8_still_gets_the_message():
    result = goodthirteen("deal", "--deal", "4♠", PYTHONIOENCODING="ascii")
    assert result.returncode == 2
    assert r"'4\u2660' is not a deal number" in result.stderr


def test_a_huge_deck_is_refused_before_its_end():
    with start("deal", "--deck", "-", stdin=subprocess.PIPE) as process:
        process.stdin.write(b" " * (2**20 + 1))
        process.stdin.flush()
        assert process.wait(timeout=60) == 2
        assert b"over 1 MiB" in process.stderr.read()


@posix_only
@pytest.mark.parametrize("arguments", [["deal", "--deal", "4"], ["--help"]])
def test_a_closed_pipe_ends_quietly(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    with start(*arguments, stdout=writer) as process:
        os.close(writer)
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@posix_only
@pytest.mark.parametrize(
    ("closed", "arguments", "status"),
    [("2>&-", ["deal", "--deal", "0"], 2), (">&-", ["history", "--csv"], 0)],
)
def test_a_missing_stream_spills_nothing_into_the_other(closed, arguments, status):
    result = run("sh", "-c", f'exec "$@" {closed}', "sh", *GOODTHIRTEEN, *arguments)
    assert (result.returncode, result.stdout, result.stderr) == (status, "", "")


@posix_only
def test_ctrl_c_ends_quietly():
    # A shell starts background jobs with SIGINT ignored, and children would inherit that.
    def as_in_a_terminal():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with start(
        "deal", "--deck", "-", stdin=subprocess.PIPE, preexec_fn=as_in_a_terminal
    ) as process:
        # More than a pipe holds, so this returns only once the program is reading.
        process.stdin.write(b" " * 2**19)
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        _, errors = process.communicate(timeout=60)
        assert (errors, process.returncode) == (b"", 130)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize(
    ("variables", "cause"), [({}, "no display"), ({"DISPLAY": "nonsense"}, "cannot be opened")]
)
def test_without_a_display_the_window_says_so(variables, cause):
    result = goodthirteen(**variables)
    assert result.returncode == 1
    (message,) = result.stderr.splitlines()
    assert cause in message


@pytest.mark.parametrize(("system", "status"), [("win32", 141), ("linux", 1)])
def test_only_on_windows_is_an_invalid_argument_a_closed_pipe(system, status, monkeypatch, capfd):
    def write():
        raise OSError(errno.EINVAL, "Invalid argument")

    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        patch.setattr(sys, "stdout", None)
        assert console.run(write) == status
    assert ("Invalid argument" in capfd.readouterr().err) == (status == 1)
