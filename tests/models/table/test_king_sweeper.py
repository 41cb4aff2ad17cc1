"""Kings that go by themselves."""

from PySide6.QtCore import QTimer

from goodthirteen_gui.models.messages import Command


def test_kings_go_by_themselves_only_when_asked_and_undo_gets_past_them(player, qtbot):
    pause = player.session.sweeper.findChild(QTimer)
    player.type("k")
    assert not pause.isActive()
    player.session.preferences.auto_kings = True
    qtbot.waitUntil(lambda: not pause.isActive())
    assert (player.played, player.state.score) == ("KS KH KD", 4)
    player.run(Command.UNDO)
    assert not pause.isActive()
    player.run(Command.RESTART)
    assert not pause.isActive()
