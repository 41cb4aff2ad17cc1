import pytest

from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.models.session import Session
from tests.support.session_player import SessionPlayer, settle_in


@pytest.fixture
def sit_down(qtbot):
    """The player at a new session: on a deal number, a record, or None for a plain launch.

    A record's moves are made by the player. `asked` is opened as it is, like a saved game.
    """
    players = []

    def launch(game=4, rules=DEFAULT_RULES, daily=False, *, is_new=False, asked=None):
        if not is_new:
            settle_in()
        record = Record.of_deal(rules, game) if isinstance(game, int) else game
        players.append(player := SessionPlayer(qtbot, Session()))
        asked = record.unplayed if record else asked
        player.session.start(record.rules if record else rules, asked, daily)
        player.play(*record.moves if record else ())
        return player

    yield launch
    for player in players:
        player.leave()
