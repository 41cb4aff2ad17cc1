"""The one-folder bundle, built by `python3 run.py bundle`. One file would start a second later."""

from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis

HERE = Path(SPECPATH)  # noqa: F821 - PyInstaller defines it.
ROOT = HERE.parent

# Parts of file names. The game paints in software, draws only SVG and opens no connection.
UNUSED = (
    "Qt6Network",
    "Qt6Pdf",
    "Qt6Qml",
    "Qt6Quick",
    "Qt6VirtualKeyboard",
    "Qt6EglFS",
    "Qt6EglFs",
    "opengl32sw",
    "plugins/egldeviceintegrations/",
    "plugins/generic/",
    "plugins/networkinformation/",
    "plugins/tls/",
    "qeglfs",
    "qlinuxfb",
    "qminimal",
    "qpdf",
    "qtiff",
    "qtvirtualkeyboard",
    "qvkkhrdisplay",
    "qvnc",
    "qwebp",
    "/translations/qt",
)
# Qt's own words, in its standard buttons and file dialogs, for the languages that the game has.
QT_TRANSLATIONS = {f"qtbase_{po.stem}.qm" for po in ROOT.glob("resources/translations/*.po")}


def used(files):
    return [file for file in files if is_used(Path(file[0]))]


def is_used(path):
    return path.name in QT_TRANSLATIONS or not any(part in path.as_posix() for part in UNUSED)


analysis = Analysis(
    [str(HERE / "launcher.py")],
    pathex=[str(ROOT)],
    datas=[(str(ROOT / "resources"), "goodthirteen_gui/resources"), (str(ROOT / "LICENSE"), ".")],
    excludes=["PySide6.QtNetwork", "_hashlib", "_ssl", "ssl", "tkinter"],
)
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="goodthirteen")
COLLECT(program, used(analysis.binaries), used(analysis.datas), name="goodthirteen")
