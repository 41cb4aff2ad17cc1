"""Gathers the licence notices of what a bundle holds."""

import platform
import re
import shutil
import sys
import sysconfig
from importlib import metadata
from pathlib import Path, PurePath

from trimming import ROOT, Entry

TEXTS = ROOT / "packaging" / "licences"
# Their wheels hold no licence text.
QT_PACKAGES = {"pyside6", "pyside6_essentials", "pyside6_addons", "shiboken6"}
QT_TEXTS = ["qt.txt", "LGPL-3.txt", "GPL-3.txt"]
# Each text, and the names of the files that need it. A Python may link the library into its module.
LIBRARY_TEXTS = {
    "expat.txt": r"(lib|py)expat",
    "icu.txt": r"(lib)?icu",
    "libffi.txt": r"(lib)?ffi|_ctypes|_cffi_backend",
    "microsoft.txt": r"vcruntime|msvcp|ucrtbase|api-ms-win-",
    "mpdecimal.txt": r"(lib)?mpdec|_decimal",
    "sqlite.txt": r"(lib|_)?sqlite3",
    "xcb-util.txt": r"libxcb-",
    "xz.txt": r"(lib|_)lzma",
    "zlib.txt": r"zlib|libz\.|python3\d+\.dll",
}


def write_notices(folder: Path, modules: list[Entry], binaries: list[Entry]) -> None:
    """Fill `folder` with the texts, and a README.txt that says what each covers."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    shutil.copyfile(ROOT / "LICENSE", folder / "goodthirteen.txt")
    shutil.copyfile(python_licence(), folder / "python.txt")
    lines = ["Good Thirteen: goodthirteen.txt", f"Python {platform.python_version()}: python.txt"]
    for name in packages(modules + binaries):
        texts = write_package_texts(folder, name)
        lines.append(f"{name} {metadata.version(name)}: {', '.join(texts)}")
    file_names = sorted({PurePath(entry[0]).name for entry in binaries})
    for text, pattern in LIBRARY_TEXTS.items():
        if covered := [name for name in file_names if re.match(pattern, name, re.IGNORECASE)]:
            shutil.copyfile(TEXTS / text, folder / text)
            lines.append(f"{', '.join(covered)}: {text}")
    heading = "What this program contains, and where its licence is.\n\n"
    (folder / "README.txt").write_text(heading + "\n".join(lines) + "\n", "utf-8")


def python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        # conda calls it LICENSE_PYTHON.txt on Windows.
        for name in ("LICENSE.txt", "LICENSE_PYTHON.txt"):
            if (path := Path(folder, name)).exists():
                return path
    raise SystemExit(f"The Python in {sys.base_prefix} has no LICENSE.txt to put in the bundle.")


def packages(entries: list[Entry]) -> list[str]:
    """The installed packages that these modules and libraries come from."""
    providers = metadata.packages_distributions()
    top_levels = {re.split(r"[./\\]", entry[0])[0] for entry in entries}
    names = {name for top_level in top_levels for name in providers.get(top_level, [])}
    # The program that starts Python is PyInstaller's.
    return sorted((names | {"pyinstaller"}) - {"goodthirteen"}, key=str.lower)


def write_package_texts(folder: Path, name: str) -> list[str]:
    if name.lower().replace("-", "_") in QT_PACKAGES:
        for text in QT_TEXTS:
            shutil.copyfile(TEXTS / text, folder / text)
        return QT_TEXTS
    texts = [
        file.read_text("utf-8")
        for file in metadata.files(name) or []
        if file.parts[0].endswith(".dist-info") and re.match("LICEN[CS]E|COPYING|NOTICE", file.name)
    ]
    if not texts:
        raise SystemExit(f"The package {name} has no licence text to put in the bundle.")
    (folder / f"{name}.txt").write_text("\n\n".join(texts), "utf-8")
    return [f"{name}.txt"]
