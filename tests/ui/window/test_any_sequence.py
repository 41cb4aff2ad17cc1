"""Whatever the player does, results stay true and no game is lost."""

import os
from itertools import count

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.moves import Shift
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.models.table.change import Mode
from goodthirteen_gui.storage.listing import Query, matching_ids, summaries
from goodthirteen_gui.storage.statistics import statistics_of

GAMES = (DEFAULT_RULES, Baroness())
# Few, so that the same cards keep coming back.
deals = st.builds(Record.of_deal, st.sampled_from(GAMES), st.sampled_from([4, 158]))


def test_no_solvers_move_is_the_players_and_every_game_can_be_reached(sit_down, home):
    folders, reached = count(), set()

    class Evening(RuleBasedStateMachine):
        """Keeps its own account of what was shown and played, from the outside."""

        def __init__(self):
            super().__init__()
            os.environ["GOODTHIRTEEN_HOME"] = str(home / str(next(folders)))
            self.shown = set()  # The cards whose solution was seen.
            self.own_wins = set()  # The lines that were won before that.
            self.games = {}  # Each stored game's moves, as last seen.
            self.arrive(sit_down(4))

        def arrive(self, player):
            self.player, self.session, self.controller = player, player.session, player.controller
            self.store = player.session.archive.store
            self.session.preferences.motion_percent = 0
            self.session.dealer.chance.seed(len(self.games))

        def listed(self):
            return summaries(self.store.database, matching_ids(self.store.database, Query()))

        def note_win(self):
            record = self.controller.record
            is_won = record.rules.is_won(self.controller.state)
            if is_won and self.controller.mode is Mode.PLAY and cards(record) not in self.shown:
                self.own_wins.add((cards(record), record.moves))

        @precondition(lambda self: self.controller.is_in_play)
        @rule(moves=st.sampled_from([1, 3, 60]), choice=st.sampled_from([0, -1]))
        def play(self, moves, choice):
            for _ in range(moves):
                if legal := self.player.legal_moves():
                    plain = [move for move in legal if not isinstance(move, Shift)]
                    self.controller.play((plain or legal)[choice])
            self.note_win()

        @precondition(lambda self: self.controller.is_in_play)
        @rule(steps=st.sampled_from([0, 2, 99]))
        def show_me(self, steps):
            self.player.window.commands.show_me.trigger()
            self.player.window.commands.accept_solution.trigger()
            self.player.wait_for(Job.SOLUTION)
            if self.session.line_player.is_active:
                self.shown.add(cards(self.controller.record))
            for _ in range(steps):
                self.player.window.commands.step.trigger()
            self.player.window.commands.stop.trigger()

        @rule(keys=st.sampled_from(["Ctrl+Z", "Ctrl+Y", "Ctrl+R", "Ctrl+N", "R", "Esc"]))
        def command(self, keys):
            self.player.shortcut(keys)
            self.note_win()

        @precondition(lambda self: self.controller.record.cursor)
        @rule()
        def undo_everything(self):
            self.controller.go_back_to(0)

        @rule(back=st.sampled_from([1, 5]))
        def retry(self, back):
            for keys in ("R", *["Ctrl+Z"] * back, "Ctrl+Return"):
                self.player.shortcut(keys)

        @rule(record=deals)
        def open_deal(self, record):
            self.session.open_record(record)

        @rule(rules=st.sampled_from(GAMES))
        def switch_game(self, rules):
            self.session.switch_to(rules)

        @precondition(lambda self: self.games)
        @rule(button=st.sampled_from(["resume", "review", "replay"]), row=st.integers(0, 9))
        def use_history(self, button, row):
            game = self.listed()[row % len(self.games)]
            entry = self.store.load(game.id)
            self.player.choose_in_history(button, row % len(self.games))
            if button == "resume" and game.status == "playing":
                assert (self.controller.mode, self.controller.record) == (Mode.PLAY, entry.record)
                reached.add("resumed")
            elif button == "review":
                assert self.session.reviewer.moves == entry.record.played

        @rule(record=st.none() | deals)
        def relaunch(self, record):
            rules = self.session.preferences.last_game
            waiting = [g for g in self.listed() if (g.status, g.rules.name) == ("playing", rules)]
            self.player.leave()
            self.arrive(sit_down(record, record and record.rules))
            assert record or not waiting or self.controller.record.moves

        @invariant()
        def only_the_players_wins_count(self):
            listed = self.listed()
            own = [self.store.load(game.id).record for game in listed if game.result == "won"]
            assert {(cards(record), record.moves) for record in own} == self.own_wins
            figures = [statistics_of(self.store.database, rules) for rules in GAMES]
            assert sum(each.total.wins for each in figures) == len(own)
            assert figures[0].best_score != 260  # Par, which only the solver reaches.
            reached.update(game.result for game in listed)

        @invariant()
        def every_game_can_be_reached(self):
            before = self.games
            self.games = {game.id: self.store.load(game.id).record for game in self.listed()}
            assert all(cards(self.games[key]) == cards(before[key]) for key in before)
            record = self.controller.record
            if self.controller.mode is Mode.PLAY and record.moves:
                lines = [(cards(each), each.moves) for each in self.games.values()]
                assert (cards(record), record.moves) in lines
            elif self.controller.mode is Mode.PRACTICE:
                assert self.games == before
                reached.add("practice")

        def teardown(self):
            self.player.leave()

    limits = settings(
        max_examples=20, stateful_step_count=25, suppress_health_check=list(HealthCheck)
    )
    run_state_machine_as_test(Evening, settings=limits)
    assert reached >= {"won", "solved", "abandoned", "playing", "resumed", "practice"}


def cards(record):
    return record.rules.name, record.deck
