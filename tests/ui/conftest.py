from dataclasses import replace

import pytest

from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.models.preferences import Preferences
from goodthirteen_gui.ui.app import open_window
from goodthirteen_gui.ui.theme import apply_theme
from tests.support.player import Player


@pytest.fixture(autouse=True)
def themed(qapp, home):
    apply_theme(Preferences())


@pytest.fixture
def sit_down(qtbot):
    """The player at a new window: on a deal number, a record, or None for a plain launch."""
    players = []

    def launch(game=4, rules=DEFAULT_RULES, size=(900, 640), daily=False):
        record = Record.of_deal(rules, game) if isinstance(game, int) else game
        if record and record.moves:
            window = open_window(record.rules, replace(record, moves=(), cursor=0), daily)
            for move in record.moves:
                window.session.controller.play(move)
        else:
            window = open_window(record.rules if record else rules, record, daily)
        players.append(Player(qtbot, window, size))
        return players[-1]

    yield launch
    for player in players:
        player.leave()


@pytest.fixture
def player(sit_down):
    """Deal 4, which can be won: KS QC 3D JS 5D over KD 6S 3S 2C AC, then KH 8C AH 9D 6C."""
    return sit_down()
