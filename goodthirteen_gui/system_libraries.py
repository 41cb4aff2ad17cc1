"""What Qt needs from a Linux system, and how to get what is missing.

Qt aborts with misleading advice when a library or the display is absent, so this is checked
first. `run.py` imports this module before anything is installed: standard library only.
"""

import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from goodthirteen_gui.i18n import _


class Need(NamedTuple):
    """A file that the system must provide, and its package for each package manager."""

    name: str
    apt: str
    dnf: str
    pacman: str


QT_LIBRARIES = (
    Need("libGL.so.1", "libgl1", "libglvnd-glx", "libglvnd"),
    Need("libEGL.so.1", "libegl1", "libglvnd-egl", "libglvnd"),
    Need("libglib-2.0.so.0", "libglib2.0-0", "glib2", "glib2"),
    Need("libgthread-2.0.so.0", "libglib2.0-0", "glib2", "glib2"),
    Need("libdbus-1.so.3", "libdbus-1-3", "dbus-libs", "dbus"),
    Need("libfontconfig.so.1", "libfontconfig1", "fontconfig", "fontconfig"),
    Need("libfreetype.so.6", "libfreetype6", "freetype", "freetype2"),
    Need("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon", "libxkbcommon"),
    Need("libX11.so.6", "libx11-6", "libX11", "libx11"),
    Need("libzstd.so.1", "libzstd1", "libzstd", "zstd"),
)
X11_LIBRARIES = (
    Need("libX11-xcb.so.1", "libx11-xcb1", "libX11-xcb", "libx11"),
    Need("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    Need("libxcb.so.1", "libxcb1", "libxcb", "libxcb"),
    Need("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    Need("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    Need("libxcb-image.so.0", "libxcb-image0", "xcb-util-image", "xcb-util-image"),
    Need("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    Need("libxcb-randr.so.0", "libxcb-randr0", "libxcb", "libxcb"),
    Need("libxcb-render.so.0", "libxcb-render0", "libxcb", "libxcb"),
    Need(
        "libxcb-render-util.so.0",
        "libxcb-render-util0",
        "xcb-util-renderutil",
        "xcb-util-renderutil",
    ),
    Need("libxcb-shape.so.0", "libxcb-shape0", "libxcb", "libxcb"),
    Need("libxcb-shm.so.0", "libxcb-shm0", "libxcb", "libxcb"),
    Need("libxcb-sync.so.1", "libxcb-sync1", "libxcb", "libxcb"),
    Need("libxcb-util.so.1", "libxcb-util1", "xcb-util", "xcb-util"),
    Need("libxcb-xfixes.so.0", "libxcb-xfixes0", "libxcb", "libxcb"),
    Need("libxcb-xkb.so.1", "libxcb-xkb1", "libxcb", "libxcb"),
)
WAYLAND_LIBRARIES = (
    Need("libwayland-client.so.0", "libwayland-client0", "libwayland-client", "wayland"),
    Need("libwayland-cursor.so.0", "libwayland-cursor0", "libwayland-cursor", "wayland"),
)
_PLATFORM_LIBRARIES = {"xcb": X11_LIBRARIES, "wayland": WAYLAND_LIBRARIES}

_INSTALL = {
    "apt": ["apt-get", "install", "-y", "--no-install-recommends"],
    "dnf": ["dnf", "install", "-y"],
    "pacman": ["pacman", "-S", "--needed", "--noconfirm"],
}


def why_no_window() -> str | None:
    """Why Qt could not open a window here, with the remedy; None if it can."""
    if sys.platform != "linux":
        return None
    if missing := missing_libraries(window_libraries()):
        return advice(missing)
    platform, display = _qt_platform(), os.environ.get("DISPLAY")
    if platform == "wayland" and not _wayland_answers():
        text = _("The display {name!r}, named by WAYLAND_DISPLAY, cannot be opened.")
        return text.format(name=_wayland_display())
    if platform != "xcb":
        return None
    if not display:
        return _(
            "There is no display to open the window on (DISPLAY is not set). "
            "Start the game from a desktop, or see --help for the commands that need none."
        )
    if not _x_server_answers():
        return _("The display {name!r}, named by DISPLAY, cannot be opened.").format(name=display)
    return None


def window_libraries() -> tuple[Need, ...]:
    """The libraries that a window needs in this session."""
    return QT_LIBRARIES + _PLATFORM_LIBRARIES.get(_qt_platform(), ())


def missing_libraries(needs: Iterable[Need]) -> list[Need]:
    """Try each library. That costs a launch little, as Qt is about to load the same ones."""
    if sys.platform != "linux":
        return []
    return [need for need in needs if not _loads(need.name)]


def package_manager() -> str | None:
    import shutil

    return next((name for name, command in _INSTALL.items() if shutil.which(command[0])), None)


def install_command(manager: str, needs: Iterable[Need]) -> list[str]:
    return _INSTALL[manager] + sorted({getattr(need, manager) for need in needs})


def advice(missing: list[Need]) -> str:
    """Name what is missing, with the command for this system or else for each known one."""
    manager = package_manager()
    commands = [install_command(name, missing) for name in ([manager] if manager else _INSTALL)]
    names = ", ".join(need.name for need in missing)
    lines = [_("This system lacks {names}. To install:").format(names=names)]
    return "\n".join(lines + ["    sudo " + " ".join(command) for command in commands])


def _qt_platform() -> str:
    chosen = os.environ.get("QT_QPA_PLATFORM", "")
    # With a list such as "wayland;xcb", Qt takes whichever the session offers.
    if chosen and ";" not in chosen:
        return chosen.partition(":")[0]
    if not os.environ.get("WAYLAND_DISPLAY"):
        return "xcb"
    # Qt falls back to X11 if the compositor is gone.
    return "xcb" if os.environ.get("DISPLAY") and not _wayland_answers() else "wayland"


def _wayland_display() -> str:
    return os.environ.get("WAYLAND_DISPLAY", "wayland-0")


def _wayland_answers() -> bool:
    import socket

    if "WAYLAND_SOCKET" in os.environ:  # The compositor has handed over a connection.
        return True
    path = Path(os.environ.get("XDG_RUNTIME_DIR", ""), _wayland_display())
    with socket.socket(socket.AF_UNIX) as connection:
        try:
            connection.connect(str(path))
        except OSError:
            return False
    return True


def _loads(library: str) -> bool:
    import ctypes

    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _x_server_answers() -> bool:
    import ctypes

    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open: an X server resets when its last client leaves, and would refuse Qt meanwhile.
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    return not xcb.xcb_connection_has_error(connection)
