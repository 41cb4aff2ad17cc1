import re
import socket
import sys
from pathlib import Path

import PySide6
import pytest

from goodthirteen_gui import system_libraries as system
from tests.support.command import output, run

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux lacks libraries")

ABSENT = system.Need("libabsent.so.0", "absent0", "absent-libs", "absent")
# Python itself does not start, or pip does not work, without these.
ALWAYS_THERE = re.compile(r"ld-linux|lib(c|m|z|dl|pthread|gcc_s|stdc\+\+)\.so")


@pytest.mark.parametrize(
    ("program", "command"),
    [
        ("apt-get", "sudo apt-get install -y --no-install-recommends absent0"),
        ("dnf", "sudo dnf install -y absent-libs"),
        ("pacman", "sudo pacman -S --needed --noconfirm absent"),
    ],
)
def test_a_missing_library_is_named_with_its_command(program, command, monkeypatch, tmp_path):
    monkeypatch.setattr(system, "QT_LIBRARIES", (*system.QT_LIBRARIES, ABSENT))
    monkeypatch.setenv("PATH", str(tmp_path))
    assert command in system.why_no_window()
    (tmp_path / program).touch(0o755)
    assert system.why_no_window() == f"This system lacks libabsent.so.0. To install:\n    {command}"


@pytest.mark.parametrize(
    "variables", [{"QT_QPA_PLATFORM": "offscreen"}, {"WAYLAND_DISPLAY": "wayland-0"}]
)
def test_other_platforms_need_nothing_of_x11(variables, monkeypatch):
    monkeypatch.delenv("QT_QPA_PLATFORM", raising=False)
    monkeypatch.delenv("DISPLAY", raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    assert set(system.X11_LIBRARIES).isdisjoint(system.window_libraries())


def test_the_lists_cover_what_the_pinned_qt_links_to():
    qt = Path(PySide6.__file__).parent / "Qt"
    parts = ["Core", "DBus", "Gui", "Svg", "Widgets", "XcbQpa"]
    files = [qt / "lib" / f"libQt6{part}.so.6" for part in parts]
    headers = output(run("objdump", "-p", qt / "plugins/platforms/libqxcb.so", *files))
    linked = {
        name
        for name in re.findall(r"NEEDED\s+(\S+)", headers)
        if not (qt / "lib" / name).exists() and not ALWAYS_THERE.match(name)
    }
    assert "libxcb-cursor.so.0" in linked
    assert linked <= {need.name for need in system.QT_LIBRARIES + system.X11_LIBRARIES}


def test_a_stale_wayland_display_is_named_unless_x11_can_stand_in(tmp_path, monkeypatch):
    for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_SOCKET"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(system, "_PLATFORM_LIBRARIES", {})
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    monkeypatch.setenv("WAYLAND_DISPLAY", "gone")
    assert "'gone', named by WAYLAND_DISPLAY" in system.why_no_window()
    with socket.socket(socket.AF_UNIX) as compositor:
        compositor.bind(str(tmp_path / "w"))
        compositor.listen()
        monkeypatch.setenv("WAYLAND_DISPLAY", "w")
        assert system.why_no_window() is None
    monkeypatch.setenv("DISPLAY", "not a display")
    assert "named by DISPLAY" in system.why_no_window()
