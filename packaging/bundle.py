"""Builds the one-folder bundle, for the scripts that wrap it in a package."""

import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

from trimming import ROOT


def output_folder(description: str | None) -> Path:
    """Where the command line asks for the package to go."""
    parser = ArgumentParser(description=description)
    parser.add_argument("--output", type=Path, default=ROOT / "dist", help="default: dist/")
    folder: Path = parser.parse_args().output.resolve()
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def build(work: Path) -> Path:
    """Return the folder that PyInstaller wrote its results to."""
    places = ["--distpath", str(work / "dist"), "--workpath", str(work / "build")]
    spec = ROOT / "packaging" / "goodthirteen.spec"
    subprocess.run([sys.executable, "-m", "PyInstaller", *places, str(spec)], check=True)
    return work / "dist"


def size_of(folder: Path) -> int:
    """In bytes. Links are not followed, so each library counts once."""
    return sum(path.lstat().st_size for path in folder.rglob("*"))
