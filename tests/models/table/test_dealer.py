"""New deals: any, winnable or graded."""

import random

from goodthirteen_gui.analysis.coach.hints import coach_line
from goodthirteen_gui.analysis.grades import Grade, is_suitable
from goodthirteen_gui.analysis.search import Budget, Verdict
from goodthirteen_gui.analysis.solvers import verdict
from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.pyramid import UNLIMITED, RelaxedPyramid
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.models.messages import Command
from tests.support.player import played_greedily


def test_new_deal_skips_deals_with_no_opening_move(player):
    def is_dead(number):
        return not DEFAULT_RULES.legal_moves(DEFAULT_RULES.start(deck_for(number)))

    seed = next(n for n in range(10_000) if is_dead(random.Random(n).randint(1, 999_999_999)))
    player.session.dealer.chance.seed(seed)
    player.run(Command.NEW_DEAL)
    assert player.controller.record.deal != 4
    assert player.legal_moves()


def test_winnable_deals_are_offered_after_a_jam_and_prepared_ahead(sit_down):
    player = sit_down(played_greedily(Record.of_deal(DEFAULT_RULES, 1)))
    player.wait_for(Job.REVIEW)
    player.accept(Command.DEAL_WINNABLE)
    for _ in range(5):
        player.wait_for(Job.NEXT_DEAL)
        assert verdict(DEFAULT_RULES, player.state, Budget()) is Verdict.WINNABLE
        assert player.controller.notes.known_winnable
        prepared = player.session.dealer.prepared_deal(DEFAULT_RULES)
        player.run(Command.NEW_DEAL)
        assert player.controller.record.deal == prepared


def test_a_prepared_deal_waits_for_the_next_launch_and_no_crash_can_repeat_it(sit_down, home):
    player, file = sit_down(4, Baroness()), home / "settings.ini"
    player.choose_deals("winnable")
    player.wait_for(Job.NEXT_DEAL)
    deal = player.session.dealer.prepared_deal(Baroness())
    player.leave()
    assert f"[prepared]\nbaroness%20gaps%3D1={deal}\n" in file.read_text()
    again = sit_down(4, Baroness())
    again.session.run(Command.NEW_DEAL)
    assert str(deal) not in file.read_text()
    assert again.controller.record.deal == deal


def test_a_graded_deal_has_its_grade(sit_down):
    player = sit_down(4, Baroness())
    player.choose_deals("hard")
    player.run(Command.NEW_DEAL)
    assert player.message == "Looking for a winnable deal…"
    player.wait_for(Job.NEXT_DEAL)
    assert is_suitable(Baroness(), player.controller.record.deal, Grade.HARD, Budget())


def test_a_deal_found_late_does_not_replace_a_game_that_went_on(player):
    player.wait_for(Job.ODDS, Job.RIVAL)
    player.choose_deals("winnable")
    player.run(Command.NEW_DEAL)
    player.type("k")
    player.wait_for(Job.NEXT_DEAL)
    assert (player.controller.record.deal, player.played) == (4, "KS")


def test_a_graded_deal_under_house_rules_can_be_won_and_hints_win_it(sit_down):
    rules = RelaxedPyramid(UNLIMITED, cover_pairs=True, face_down=True)
    player = sit_down(4, rules)
    player.session.dealer.chance.seed(13)  # Hints do not peek, so they may lose some deals.
    player.choose_deals("hard")
    player.wait_for(Job.NEXT_DEAL)
    player.run(Command.NEW_DEAL)
    assert is_suitable(rules, player.controller.record.deal, Grade.HARD, Budget())
    assert rules.is_won(coach_line(rules, player.state, Budget())[1])
