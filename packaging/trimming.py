"""Which of the files that PyInstaller finds belong in a bundle."""

import re
from pathlib import Path, PurePath

ROOT = Path(__file__).resolve().parents[1]

# A file's place in the bundle, its source, and PyInstaller's word for its kind.
Entry = tuple[str, str, str]

UNUSED_MODULES = [
    "PySide6.QtNetwork",
    "_hashlib",
    "_ssl",
    "bz2",
    "numpy",
    "readline",
    "setuptools",
    "ssl",
    "tkinter",
]
# The game paints in software, draws only SVG and opens no connection. One library is called
# libQt6Pdf.so.6, Qt6Pdf.dll or QtPdf.framework, and one plug-in libqpdf.so, qpdf.dll or
# libqpdf.dylib.
UNUSED_FILES = re.compile(
    r"""
    Qt6?(Network|Pdf|Qml|Quick|VirtualKeyboard|EglF[Ss]|WlShell)
    | opengl32sw
    | /plugins/(egldeviceintegrations|generic|networkinformation|tls)/
    | /platforms/(lib)?q(direct2d|eglfs|linuxfb|minimal|vkkhrdisplay|vnc)
    | /imageformats/(lib)?q(gif|icns|macheif|macjp2|pdf|tga|tiff|wbmp|webp)
    | /wayland-shell-integration/(?!libxdg-shell)
    | qgtk3
    | qtvirtualkeyboard
    | /translations/qt
    """,
    re.VERBOSE,
)
# Qt's own words, in its standard buttons and file dialogs, for the languages that the game has.
QT_TRANSLATIONS = {f"qtbase_{po.stem}.qm" for po in ROOT.glob("resources/translations/*.po")}
# A Linux desktop may lack these. It has the rest, and older copies would break its own drivers,
# input methods and font settings.
CARRIED_LIBRARIES = re.compile(
    r"lib(python|ffi|lzma|sqlite3|xcb-(cursor|icccm|image|keysyms|render-util|util))"
)


def used(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if is_used(PurePath(entry[0]), entry[2])]


def is_used(path: PurePath, kind: str) -> bool:
    if kind == "BINARY" and path.match("lib*.so*") and len(path.parts) == 1:
        return bool(CARRIED_LIBRARIES.match(path.name))
    return path.name in QT_TRANSLATIONS or not UNUSED_FILES.search(path.as_posix())
