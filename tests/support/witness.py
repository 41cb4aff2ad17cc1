"""An account of what a player saw and earned, kept from outside the history."""

from collections import defaultdict
from dataclasses import dataclass, field

from goodthirteen_gui.engine.rules import Status
from goodthirteen_gui.models.table.board import Role
from goodthirteen_gui.models.table.change import Cause


@dataclass
class Sight:
    """The cards that lay face up, and the most moves that stood."""

    cards: set = field(default_factory=set)
    moves: int = 0
    was_coached: bool = False
    was_solved: bool = False

    def look(self, player):
        board, record = player.session.board, player.controller.record
        self.cards |= {board.index(row).data(Role.CARD) for row in range(board.rowCount())}
        self.moves = max(self.moves, record.from_deal.cursor)

    def goes_beyond(self, other):
        return self.moves > other.moves or bool(other.moves and self.cards - other.cards - {None})


@dataclass
class Game:
    """One game that counts."""

    sight: Sight = field(default_factory=Sight)
    line: tuple = ()
    status: str = Status.PLAYING
    had_help: bool = False
    is_own: bool = True
    counts: bool = True


class Witness:
    """Watches every session's table, and knows nothing of what is stored but a game's id."""

    def __init__(self):
        self.deals = defaultdict(Sight)
        self.puzzles = set()
        self._by_entry = {}

    @property
    def games(self):
        """By id. A game that is stored again after the history was cleared gets another."""
        return {entry.id: game for entry, game in self._by_entry.items()}

    def watch(self, player):
        player.session.changed.connect(lambda change: self._see(player, change))

    def _see(self, player, change):
        record, activity = player.controller.record, player.activity
        deal = self.deals[record.rules.name, record.deck]
        if change and activity.counts:
            self._follow_game(player, change, deal)
        deal.look(player)
        deal.was_coached |= bool(player.session.coach.hinted_move) or not activity.is_playable
        if not player.puzzle:
            deal.was_solved |= bool(player.session.line_player.solution)
        elif player.controller.status is Status.WON and not player.session.line_player.solution:
            self.puzzles.add(player.puzzle.id)

    def _follow_game(self, player, change, deal):
        entry, record = player.activity.entry, player.controller.record
        game = self._by_entry.get(entry) or self.games.get(entry.id) or Game()
        self._by_entry[entry] = game
        if game.status != Status.PLAYING and record.moves == game.line:
            return  # Only looking back.
        if change.move:
            is_rehearsed = deal.goes_beyond(game.sight) or game.status != Status.PLAYING
            game.had_help |= is_rehearsed or deal.was_coached or deal.was_solved
            game.is_own = not deal.was_solved
            game.counts = game.counts if game.line else game.is_own
        game.had_help |= change.cause in (Cause.TOOK_BACK, Cause.JUMPED)
        game.line, game.status = record.moves, player.controller.status
        game.sight.look(player)
