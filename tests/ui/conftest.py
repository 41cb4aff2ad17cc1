import pytest

from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.ui.theme import apply_theme
from player import Player


@pytest.fixture(scope="session", autouse=True)
def themed(qapp):
    apply_theme(qapp)


@pytest.fixture
def sit_down(qtbot):
    """Open a window on a deal number or a record, and return the player at it."""
    players = []

    def open_window(game=4, rules=DEFAULT_RULES, size=(900, 640)):
        record = game if isinstance(game, Record) else Record.of_deal(rules, game)
        players.append(Player(qtbot, record, size))
        return players[-1]

    yield open_window
    for player in players:
        player.leave()


@pytest.fixture
def player(sit_down):
    """Deal 4, which can be won: KS QC 3D JS 5D over KD 6S 3S 2C AC, then KH 8C AH 9D 6C."""
    return sit_down()
