"""A Wine prefix in which Windows' Python and Qt run. None of its repairs enters the bundle."""

import os
import re
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

BINUTILS = "x86_64-w64-mingw32-"
PYTHON = "drive_c/python/python.exe"
PYTHON_VERSION = "3.12"

_COLOUR_FUNCTIONS = (
    "CloseColorProfile",
    "GetColorProfileFromHandle",
    "OpenColorProfileW",
    "WcsCreateIccProfile",
)


def wine(prefix: Path, *command: str | Path, **variables: str) -> None:
    # The host's settings for these name files and servers that Windows programs cannot use.
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("PIP_", "PYTHON", "QT_", "CONDA_"))
    }
    own = {
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        # No offer to download Mono or Gecko, and no entries in the user's menus.
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
    }
    # Under Wine, Python cannot start if a standard stream is a file, so all three are pipes.
    with subprocess.Popen(
        ["wine", *command],
        env=inherited | own | variables,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    ) as process:
        for line in process.stdout or ():
            print(line, end="", flush=True)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, process.args)


def prepare(prefix: Path) -> None:
    # Written last, so that an interrupted set-up is done again.
    stamp = prefix / "prepared"
    if stamp.exists():
        return
    prefix.mkdir(parents=True, exist_ok=True)
    wine(prefix, "winecfg", "-v", "win10")
    _install_python((prefix / PYTHON).parent)
    system = prefix / "drive_c/windows/system32"
    _install_icu(system)
    _install_colour_stub(system)
    overrides = r"HKCU\Software\Wine\DllOverrides"
    wine(prefix, "reg", "add", overrides, "/v", "mscms", "/d", "native", "/f")
    stamp.touch()


def _install_python(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    _install_from_conda_forge(f"python={PYTHON_VERSION}", folder)
    # micromamba puts pip where Linux has it, and Wine would confuse that folder with Lib.
    shutil.rmtree(folder / "lib", ignore_errors=True)
    # The platform module would call it, and Wine cannot answer.
    (folder / "DLLs/_wmi.pyd").unlink()
    # Wine 8 aborts in this call, and shutil manages without.
    (folder / "Lib/sitecustomize.py").write_text("import _winapi\ndel _winapi.CopyFile2\n")
    # Windows 10 has its own C runtime, so the bundle needs no copy.
    for library in [*folder.rglob("api-ms-win-*.dll"), *folder.rglob("ucrtbase.dll")]:
        library.unlink()


def _install_icu(system: Path) -> None:
    """Qt calls the ICU of Windows, whose names lack the version that conda-forge's end in."""
    with TemporaryDirectory() as scratch:
        _install_from_conda_forge("icu", Path(scratch, "icu"))
        libraries = Path(scratch, "icu/Library/bin")
        (common,) = libraries.glob("icuuc[0-9]*.dll")
        (data,) = libraries.glob("icudt[0-9]*.dll")
        shutil.copy(common, system)
        shutil.copy(data, system)
        listing = subprocess.check_output([BINUTILS + "objdump", "-p", common], text=True)
    names = sorted(set(re.findall(r"\b(ucnv_\w+)_\d+$", listing, re.IGNORECASE | re.MULTILINE)))
    version = common.stem.removeprefix("icuuc")
    _link(system / "icuuc.dll", [f"{name} = {common.stem}.{name}_{version}" for name in names])


def _install_colour_stub(system: Path) -> None:
    """Wine 8 lacks a call that Qt makes for the screen's colour profile. Report that none is."""
    _link(system / "mscms.dll", [f"{name} = fail" for name in _COLOUR_FUNCTIONS])


def _link(library: Path, exports: list[str]) -> None:
    """Make a DLL whose only code is `fail`, a function that returns zero."""
    with TemporaryDirectory() as scratch:
        Path(scratch, "fail.s").write_text(".globl fail\nfail: xor %eax, %eax\nret\n")
        Path(scratch, "exports.def").write_text("\n".join(["EXPORTS", *exports, ""]))
        subprocess.run([BINUTILS + "as", "-o", "fail.o", "fail.s"], cwd=scratch, check=True)
        link = [BINUTILS + "ld", "--shared", "--entry=0", "-o", str(library)]
        subprocess.run([*link, "fail.o", "exports.def"], cwd=scratch, check=True)


def _install_from_conda_forge(package: str, folder: Path) -> None:
    command = ["micromamba", "create", "--yes", "--quiet", "--always-copy", "--platform=win-64"]
    subprocess.run(
        [*command, "--override-channels", "--channel=conda-forge", "--prefix", folder, package],
        env=os.environ | {"CONDA_OVERRIDE_WIN": "10"},
        check=True,
    )
