"""Build the Windows bundle and zip it into dist/. On Linux, run under_wine.py instead."""

import runpy
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DIST = ROOT / "dist"


def main() -> int:
    if sys.platform != "win32":
        sys.exit("This needs Windows. On Linux, run packaging/windows/under_wine.py.")
    if status := subprocess.call([sys.executable, ROOT / "run.py", "bundle"]):
        return status
    version = runpy.run_path(str(ROOT / "goodthirteen_gui/__init__.py"))["__version__"]
    machine = sysconfig.get_platform().removeprefix("win-")
    archive = DIST / f"goodthirteen-{version}-windows-{machine}"
    print(shutil.make_archive(str(archive), "zip", DIST, "goodthirteen"))
    return 0


if __name__ == "__main__":
    sys.exit(main())
