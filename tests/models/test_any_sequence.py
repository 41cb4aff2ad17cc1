"""Whatever the player does, results stay true and nothing is lost."""

from datetime import date
from random import Random

import pytest

from goodthirteen_gui.analysis.good_thirteen.par import is_winnable
from goodthirteen_gui.analysis.puzzle_book import puzzles
from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.moves import Shift, parse_moves
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Status
from goodthirteen_gui.engine.sharing import result_text
from goodthirteen_gui.models.activities.drill import begin_next_drill
from goodthirteen_gui.models.activities.puzzle import begin_puzzle
from goodthirteen_gui.models.messages import Command
from goodthirteen_gui.models.session import Session
from goodthirteen_gui.storage.statistics import statistics_of
from tests.support.session_player import SessionPlayer, settle_in
from tests.support.witness import Witness

GAMES = (DEFAULT_RULES, Baroness())
WINNABLE = [n for n in range(4, 60) if is_winnable(Record.of_deal(DEFAULT_RULES, n).state())]
PUZZLES = list(puzzles().values())[:8]
DAY = date(2026, 12, 25)
STEPS_A_DEAL = 14
WAYS_OUT = (Command.CLOSE_REVIEW, Command.LEAVE_PRACTICE, Command.LEAVE_GUIDE)
PLAIN_COMMANDS = (
    *(Command.UNDO, Command.REDO, Command.RESTART, Command.NEW_DEAL, Command.TAKE_BACK),
    *(Command.REVIEW, Command.TUTORIAL, Command.NEXT_PUZZLE),
)


class Evening:
    """A player at one or two windows, who does anything at all."""

    def __init__(self, qtbot, chance):
        self.qtbot, self.chance, self.pick = qtbot, chance, chance.choice
        self.witness, self.players, self.reached = Witness(), [], set()
        self.kept = set()  # The games that the history listed, last time.
        settle_in()
        self.launch(Record.of_deal(DEFAULT_RULES, 1))

    @property
    def player(self):
        return self.players[-1]

    @property
    def session(self):
        return self.player.session

    def launch(self, record=None):
        self.players.append(SessionPlayer(self.qtbot, Session()))
        self.witness.watch(self.player)
        self.session.start(record and record.rules, record)

    def step(self):
        ways = [self.command] * 3 + [self.leave] * 3 + [self.retry, self.paste, self.switch_game]
        ways += [self.relaunch, self.change_window, self.puzzle, self.drill, self.daily]
        ways += [self.use_history, self.use_history, self.clear] * bool(self.kept)
        if self.player.controller.is_in_play:
            ways += [self.play] * 10 + [self.show_me, self.hint]
        (way := self.pick(ways))()
        self.reached |= {way.__name__, type(self.player.activity).__name__}

    def play(self):
        player = self.player
        if player.puzzle and not player.played and self.pick([True, False]):
            player.play(*parse_moves(player.puzzle.solution))
        for _ in range(self.pick([1, 3, 60, 60])):
            if legal := player.legal_moves():
                player.play(self.pick([m for m in legal if not isinstance(m, Shift)] or legal))
        player.wait_for(Job.CORRECTION) if hasattr(player.activity, "drill") else None

    def show_me(self):
        if self.player.can(Command.SHOW_ME):
            self.player.show_me()
            for _ in range(self.pick([0, 2, 99])):
                self.session.run(Command.STEP)
            self.session.run(Command.STOP if not self.player.puzzle else Command.RETRY_PUZZLE)

    def hint(self):
        self.session.run(Command.HINT)
        self.player.wait_for(Job.HINT, Job.GOAL)

    def command(self):
        self.player.run(self.pick(list(filter(self.player.can, PLAIN_COMMANDS))))

    def leave(self):
        *waiting, _on_table = self.player.controller.activities
        as_left = [(each, each.record) for each in waiting[-1:]]
        self.player.run(*filter(self.player.can, WAYS_OUT))
        assert as_left in ([], [(self.player.activity, self.player.controller.record)])

    def retry(self):
        for command in (Command.REVIEW, *[Command.UNDO] * self.pick([0, 5]), Command.RETRY):
            self.session.run(command)

    def paste(self):
        assert self.session.open_text(result_text(self.deal, "", ""))

    def switch_game(self):
        self.session.switch_to(self.pick(GAMES))

    def daily(self):
        self.session.open_daily(DEFAULT_RULES.name, DAY)
        self.player.wait_for(Job.DAILY_DEAL)
        assert self.player.controller.notes.daily == DAY

    def puzzle(self):
        begin_puzzle(self.session, self.pick(PUZZLES))

    def drill(self):
        for player in self.players:
            player.wait_for(Job.JUDGE_GAME)
        begin_next_drill(self.session)

    def use_history(self):
        listed, button = self.player.history(), self.pick(["resume", "resume", "review", "replay"])
        elsewhere = [each.session.game.entry.id for each in self.players[:-1]]
        free = [game for game in listed if game.id not in elsewhere]
        playing = [game for game in free if game.status == "playing"]
        if not (game := self.pick((playing if button == "resume" else free) or [None])):
            return
        entry, behind = self.player.store.load(game.id), self.player.controller.activities
        self.player.news.clear()
        self.player.choose_in_history(button, listed.index(game))
        if self.player.news:  # A game stays with the window that last played it, until that closes.
            assert self.players[:-1]
        elif button == "resume":
            assert (self.player.activity.counts, self.player.activity.record) == (
                True,
                entry.record,
            )
            self.reached.add("resumed")
        elif button == "review":
            assert self.session.controller.record.moves == entry.record.played
            if game.status != "playing":
                waiting = [each for each in behind if each.is_playable]
                assert self.player.controller.activities[:-1] == waiting

    def clear(self):
        self.player.store.clear()
        self.kept = {key for key in self.kept if key in self.in_progress}

    def change_window(self):
        if len(self.players) == 1:
            self.launch(self.pick([None, self.deal]))
        elif self.pick([True, True, False]):
            self.players.reverse()
        else:
            self.players.pop().leave()

    def relaunch(self):
        record, is_alone = self.pick([None, self.deal]), len(self.players) == 1
        rules = self.session.preferences.last_rules
        waiting = [g for g in self.player.history() if (g.status, g.rules) == ("playing", rules)]
        unsolved = [
            (each.puzzle, each.record.played)
            for each in self.player.controller.activities
            if hasattr(each, "puzzle") and each.record.status() is Status.PLAYING
        ]
        self.players.pop().leave()
        self.launch(record)
        if is_alone and not record:
            assert not waiting or self.session.game.record.moves
            assert unsolved in ([], [(self.player.puzzle, self.player.controller.record.played)])

    def check_results(self):
        """No result is credited that was not earned, and none that was earned is lost."""
        games, counted, wins = self.witness.games, 0, 0
        for row in self.player.history():
            game = games[row.id]
            assert self.player.store.load(row.id).record.moves == game.line
            if game.status == Status.PLAYING:
                assert row.status in ("playing", "abandoned")
            else:
                assert (row.status, bool(row.help)) == (game.status, game.had_help)
            assert (row.result == "won") == (game.status == Status.WON and game.is_own)
            counted += game.counts and row.status != "playing"
            wins += row.result == "won"
            self.reached |= {row.result, f"{row.result}, unaided" if not row.help else ""}
        totals = [statistics_of(self.player.store.database, rules).total for rules in GAMES]
        assert (sum(t.games for t in totals), sum(t.wins for t in totals)) == (counted, wins)
        assert self.session.archive.solved_puzzles() == self.witness.puzzles

    def check_that_nothing_is_lost(self):
        listed = self.player.history()
        self.in_progress = {row.id for row in listed if row.status == "playing"}
        before, self.kept = self.kept, {row.id for row in listed}
        assert self.kept >= before
        for player in self.players:
            game = player.session.game
            assert game.has_ended or not game.record.moves or game.entry.id in self.in_progress


@pytest.mark.parametrize("seed", [1, 2])
def test_each_result_is_earned_and_every_game_and_puzzle_can_be_reached(qtbot, seed):
    evening = Evening(qtbot, Random(seed))
    try:
        for number in WINNABLE[:20]:
            # The same cards keep coming back, and then others that nobody has seen.
            evening.deal = Record.of_deal(DEFAULT_RULES, number)
            for act in (evening.paste, *[evening.step] * STEPS_A_DEAL):
                act()
                evening.check_results()
                evening.check_that_nothing_is_lost()
    finally:
        for player in evening.players:
            player.leave()
    kinds = ("Play", "Review", "Retry", "Guide", "Puzzle", "Drill")
    assert evening.reached >= {f"{kind}Activity" for kind in kinds}
    assert evening.reached >= {"won", "won, unaided", "solved", "abandoned", "playing", "resumed"}
    assert evening.reached >= {"clear", "change_window", "relaunch", "daily"}
    assert evening.witness.puzzles
