"""Whatever the player does, results stay true and no game is lost."""

from random import Random

import pytest

from goodthirteen_gui.analysis.good_thirteen.par import is_winnable
from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.moves import Shift
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.storage.listing import Query, matching_ids, summaries
from goodthirteen_gui.storage.statistics import statistics_of

GAMES = (DEFAULT_RULES, Baroness())
WINNABLE = [n for n in range(4, 30) if is_winnable(Record.of_deal(DEFAULT_RULES, n).state())]
STEPS_A_DEAL = 12


def cards(record):
    return record.rules.name, record.deck


class Evening:
    """Keeps its own account of what was shown and played, from the outside."""

    def __init__(self, sit_down, chance):
        self.sit_down, self.chance, self.pick = sit_down, chance, chance.choice
        self.reached = set()
        self.shown = set()  # The cards whose solution was seen.
        self.own_wins = set()  # The lines that were won before that.
        self.games = {}  # Each stored game's moves, as last seen.
        self.arrive(sit_down(4))

    def step(self):
        ways = [self.command, self.undo_everything, self.retry, self.open_deal, self.switch_game]
        ways += [self.open_deal, self.relaunch, *[self.use_history] * 2 * bool(self.games)]
        if self.controller.is_in_play:
            ways += [self.play] * 7 + [self.show_me]
        self.pick(ways)()

    def arrive(self, player):
        self.player, self.session, self.controller = player, player.session, player.controller
        self.store = player.session.archive.store
        self.session.preferences.motion_percent = 0
        self.session.dealer.chance.seed(self.chance.random())

    def listed(self):
        return summaries(self.store.database, matching_ids(self.store.database, Query()))

    def note_win(self):
        record = self.controller.record
        is_won = record.rules.is_won(self.controller.state)
        if is_won and self.player.activity.counts and cards(record) not in self.shown:
            self.own_wins.add((cards(record), record.moves))

    def play(self):
        for _ in range(self.pick([1, 3, 60, 60])):
            if legal := self.player.legal_moves():
                plain = [move for move in legal if not isinstance(move, Shift)]
                self.controller.play((plain or legal)[0])
        self.note_win()

    def show_me(self):
        self.player.window.commands.show_me.trigger()
        self.player.window.commands.accept_solution.trigger()
        self.player.wait_for(Job.SOLUTION)
        if self.session.line_player.is_active:
            self.shown.add(cards(self.controller.record))
        for _ in range(self.pick([0, 2, 99])):
            self.player.window.commands.step.trigger()
        self.player.window.commands.stop.trigger()

    def command(self):
        self.player.shortcut(self.pick(["Ctrl+Z", "Ctrl+Y", "Ctrl+R", "Ctrl+N", "R", "Esc"]))
        self.note_win()

    def undo_everything(self):
        self.controller.go_back_to(0)
        self.perhaps_peek()

    def retry(self):
        for keys in ("R", *["Ctrl+Z"] * self.pick([1, 5]), "Ctrl+Return"):
            self.player.shortcut(keys)
        self.perhaps_peek()

    def perhaps_peek(self):
        if self.controller.is_in_play and self.pick([True, False]):
            self.show_me()

    def open_deal(self):
        self.session.open_record(self.deal)

    def switch_game(self):
        self.session.switch_to(self.pick(GAMES))

    def use_history(self):
        listed, button = self.listed(), self.pick(["resume", "resume", "review", "replay"])
        playing = [game for game in listed if game.status == "playing"]
        game = self.pick(playing if playing and button == "resume" else listed)
        entry = self.store.load(game.id)
        self.player.choose_in_history(button, listed.index(game))
        if button == "resume" and game.status == "playing":
            assert (self.player.activity.counts, self.controller.record) == (True, entry.record)
            self.reached.add("resumed")
        elif button == "review":
            assert self.session.reviewer.moves == entry.record.played

    def relaunch(self):
        record = self.pick([None, self.deal])
        rules = self.session.preferences.last_game
        waiting = [g for g in self.listed() if (g.status, g.rules.name) == ("playing", rules)]
        self.player.leave()
        self.arrive(self.sit_down(record, record and record.rules))
        assert record or not waiting or self.controller.record.moves

    def only_the_players_wins_count(self):
        listed = self.listed()
        own = [self.store.load(game.id).record for game in listed if game.result == "won"]
        assert {(cards(record), record.moves) for record in own} == self.own_wins
        figures = [statistics_of(self.store.database, rules) for rules in GAMES]
        assert sum(each.total.wins for each in figures) == len(own)
        self.reached.update(game.result for game in listed)

    def every_game_can_be_reached(self):
        before = self.games
        self.games = {game.id: self.store.load(game.id).record for game in self.listed()}
        assert all(cards(self.games[key]) == cards(before[key]) for key in before)
        record = self.controller.record
        if self.player.activity.counts and record.moves:
            lines = [(cards(each), each.moves) for each in self.games.values()]
            assert (cards(record), record.moves) in lines
        elif self.player.activity.is_playable and not self.player.activity.counts:
            assert self.games == before
            self.reached.add("practice")


@pytest.mark.parametrize("seed", [1, 2])
def test_no_solvers_move_is_the_players_and_every_game_can_be_reached(sit_down, seed):
    evening = Evening(sit_down, Random(seed))
    for number in WINNABLE[:10]:
        # The same cards keep coming back, and then others that nobody has seen.
        evening.deal = Record.of_deal(DEFAULT_RULES, number)
        evening.open_deal()
        for _ in range(STEPS_A_DEAL):
            evening.step()
            evening.only_the_players_wins_count()
            evening.every_game_can_be_reached()
    assert evening.reached >= {"won", "solved", "abandoned", "playing", "resumed", "practice"}
