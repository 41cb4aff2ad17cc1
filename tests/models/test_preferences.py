"""The settings file."""

from PySide6.QtCore import QCoreApplication

from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.pyramid import Pyramid
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.models.preferences import Preferences, Setting


def test_a_move_does_not_rewrite_the_settings(player, home):
    settings = player.session.preferences.file
    settings.sync()
    before = (home / "settings.ini").stat()
    player.type("k")
    settings.sync()
    after = (home / "settings.ini").stat()
    assert (after.st_ino, after.st_mtime_ns) == (before.st_ino, before.st_mtime_ns)


def test_a_change_of_game_reaches_the_settings_file_at_once(player, home):
    for rules in (Pyramid(), DEFAULT_RULES):
        player.session.open_record(Record.of_deal(rules, 6))
        QCoreApplication.processEvents()
        assert f"last_game={rules.name}\n" in (home / "settings.ini").read_text()


def test_a_settings_file_full_of_nonsense_gives_the_defaults(sit_down, home):
    names = [name for name, value in vars(Preferences).items() if isinstance(value, Setting)]
    home.mkdir(exist_ok=True)
    lines = (f"{name}=a, -b" for name in names)
    (home / "settings.ini").write_text("\n".join(["[General]", *lines]))
    player = sit_down()
    assert (player.session.preferences.motion_percent, player.session.preferences.sound) == (
        100,
        False,
    )
    player.type("k")
    assert player.played == "KS"
