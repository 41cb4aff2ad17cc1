"""The script that the bundle starts. PyInstaller cannot start a package's `__main__`."""

import sys

from goodthirteen_gui.__main__ import main

sys.exit(main())
