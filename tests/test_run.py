"""`run.py` in a copy of the checkout whose pins are empty, so that nothing is downloaded."""

import os
import shutil
import sys
from pathlib import Path

import pytest
import webencodings

import run as script
from goodthirteen_gui.cli.commands import COMMANDS
from goodthirteen_gui.system_libraries import Need
from tests.support.command import output, run
from tests.support.reference import DEAL_4, ROOT

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="installs packages on Linux only")


@pytest.fixture
def checkout(tmp_path):
    root = tmp_path / "my checkout"
    shutil.copytree(ROOT / "goodthirteen_gui", root / "goodthirteen_gui")
    shutil.copytree(Path(webencodings.__file__).parent, root / "webencodings")
    shutil.copy(ROOT / "run.py", root)
    (root / "requirements").mkdir()
    (root / "requirements/play.txt").write_text("# play\n")
    (root / "requirements/dev.txt").write_text("# dev\n")
    return root


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """A folder that is the whole PATH, with stand-ins for apt-get and sudo that keep a log."""
    for name, body in [("apt-get", ""), ("sudo", 'exec "$@"')]:
        (tmp_path / name).write_text(f'#!/bin/sh\necho {name} "$1" >> "{tmp_path}/log"\n{body}\n')
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    return tmp_path


def launch_after(setup, checkout):
    code = f"import runpy, sys; {setup}; runpy.run_path('run.py', run_name='__main__')"
    return run(sys.executable, "-c", code, "--version", cwd=checkout, PATH="")


def test_the_environment_is_built_once_and_again_only_when_it_must_be(checkout, tmp_path):
    def deal():
        command = [sys.executable, checkout / "run.py", "deal", "--deck", "-"]
        return run(*command, cwd=tmp_path, stdin=DEAL_4, PIP_NO_INDEX="1")

    first, second = deal(), deal()
    assert output(first) == output(second) == DEAL_4
    assert "Creating a virtual environment" in first.stderr
    assert second.stderr == ""

    (tmp_path / "mine.txt").write_text("KS")
    refused = run(sys.executable, checkout / "run.py", "deal", "--deck", "mine.txt", cwd=tmp_path)
    assert refused.returncode == 2
    assert "There is 1 card" in refused.stderr

    (checkout / "requirements/play.txt").write_text("./absent.whl\n")
    broken = deal()
    assert broken.returncode == 1
    assert "could not be installed" in broken.stderr

    # The pins are as they were, but the build that stopped halfway is not trusted.
    (checkout / "requirements/play.txt").write_text("# play\n")
    mended = deal()
    assert output(mended) == DEAL_4
    assert "Creating a virtual environment" in mended.stderr


def test_an_old_python_is_told_what_is_needed(checkout):
    result = launch_after("sys.version_info = (3, 10, 0)", checkout)
    assert result.returncode == 1
    assert result.stderr.startswith("Good Thirteen needs Python 3.11 or later")


def test_a_python_without_ensurepip_is_told_the_package(checkout):
    result = launch_after("sys.modules['ensurepip'] = None", checkout)
    assert result.returncode == 1
    assert f"python{script.PYTHON_VERSION}-venv" in result.stderr
    assert not (checkout / ".venv").exists()


@linux_only
@pytest.mark.parametrize(
    ("user", "at_terminal", "calls"),
    [
        (0, False, ["apt-get update", "apt-get install"]),
        (1000, True, ["sudo apt-get", "apt-get update", "sudo apt-get", "apt-get install"]),
    ],
)
def test_missing_packages_are_installed(user, at_terminal, calls, machine, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: user)
    monkeypatch.setattr(os, "isatty", lambda _: at_terminal)
    script.provide(lambda: [] if (machine / "log").exists() else [Need("tool", "a", "b", "c")])
    assert (machine / "log").read_text().splitlines() == calls


@linux_only
def test_packages_are_only_named_where_nobody_can_give_a_password(machine, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    monkeypatch.setattr(os, "isatty", lambda _: False)
    with pytest.raises(script.SetupError, match=r"sudo apt-get install .* tool-bin"):
        script.provide(lambda: [Need("tool", "tool-bin", "b", "c")])
    assert not (machine / "log").exists()


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ([], True),
        (["--deal", "4"], True),
        (["game.thirteen"], True),
        (["saves/game"], True),
        (["deal", "--deal", "4"], False),
        (["--help"], False),
        *(([name], False) for name in COMMANDS),
    ],
)
def test_only_the_window_needs_system_libraries(arguments, expected):
    assert script.opens_window(arguments) is expected


def test_development_pins_include_those_for_playing():
    play, dev = (set(script.pin_file(pins).read_text().splitlines()) for pins in ("play", "dev"))
    assert play <= dev
    assert all("==" in line for line in dev)


def test_a_tool_runs_by_its_name_from_any_folder(tmp_path):
    def tool(*arguments):
        return run(sys.executable, ROOT / "run.py", "tool", *arguments, cwd=tmp_path)

    output(tool("contact_sheet", 20, "deck.png"))
    assert (tmp_path / "deck.png").read_bytes().startswith(b"\x89PNG")
    unknown = tool("hammer")
    assert unknown.returncode == 1
    assert "bench_frames" in unknown.stderr
