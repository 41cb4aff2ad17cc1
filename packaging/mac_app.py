"""Build the macOS application as a zip file."""

import platform
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import bundle
from goodthirteen_gui import __version__


def main() -> None:
    output = bundle.output_folder(__doc__)
    path = output / f"goodthirteen-{__version__}-macos-{platform.machine()}.zip"
    with TemporaryDirectory() as work:
        app = bundle.build(Path(work)) / "Good Thirteen.app"
        # Unlike zipfile, ditto keeps the links and attributes that the signature covers.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", app, path], check=True)
    print(path)


if __name__ == "__main__":
    main()
