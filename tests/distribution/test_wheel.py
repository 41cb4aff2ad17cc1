"""The wheel, installed in an environment of its own and run from another folder."""

import os
import sys
from pathlib import Path

import pytest

from command import output, run
from reference import DEAL_4, ROOT


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    output(run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder))
    output(run(sys.executable, "-m", "venv", "--without-pip", folder / "venv"))
    pip = [sys.executable, "-m", "pip", "--python", folder / "venv"]
    output(run(*pip, "install", "--no-index", "--no-deps", *folder.glob("*.whl")))
    return folder / "venv" / ("Scripts" if os.name == "nt" else "bin")


@pytest.mark.parametrize("command", [["goodthirteen"], ["python", "-m", "goodthirteen_gui"]])
def test_it_runs_from_any_folder(command, programs, tmp_path):
    result = run(programs / command[0], *command[1:], "deal", "--deal", 4, cwd=tmp_path)
    assert output(result) == DEAL_4


def test_it_finds_its_own_copy_of_every_resource(programs, tmp_path):
    code = "from goodthirteen_gui.assets import resource_path; print(resource_path(''))"
    installed = Path(output(run(programs / "python", "-c", code, cwd=tmp_path)))
    assert installed.is_relative_to(programs.parent.resolve())

    def files(folder):
        return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}

    assert files(installed) == files(ROOT / "resources") != set()
