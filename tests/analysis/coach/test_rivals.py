import pytest

from goodthirteen_gui.analysis.coach.drills import correction
from goodthirteen_gui.analysis.coach.hints import coach_line
from goodthirteen_gui.analysis.coach.review import judgement, review
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.games import DEFAULT_RULES, RULE_SETS
from goodthirteen_gui.engine.race import Rival
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Status
from tests.support.casual_player import casual_game
from tests.support.reference import HOUSE_SAMPLE
from tests.support.rival_games import game_of


@pytest.mark.parametrize("rules", [*RULE_SETS, *HOUSE_SAMPLE], ids=lambda rules: rules.key)
@pytest.mark.parametrize("rival", [Rival.BEGINNER, Rival.REGULAR])
def test_a_rival_plays_to_the_end_and_alike_until_a_hidden_card_differs(rules, rival):
    game = game_of(rival, Record.of_deal(rules, 4))
    assert game.status() is not Status.PLAYING
    other = game_of(rival, Record(rules, (*game.deck[:42], *reversed(game.deck[42:]))))
    hidden = [len(rules.unseen_cards(state)) >= 10 for state in game.states()]
    shared = sum(hidden)
    assert shared > 3
    assert other.moves[:shared] == game.moves[:shared]


@pytest.mark.parametrize("rules", [DEFAULT_RULES, Baroness()], ids=str)
def test_each_rival_scores_more_than_the_last(rules):
    games = [Record.of_deal(rules, deal) for deal in range(1, 41)]
    totals = [sum(rules.points(game_of(r, game).state()) for game in games) for r in Rival]
    assert totals[0] < totals[1] < totals[2]


def test_the_coach_is_hint():
    start = Record.of_deal(Baroness(), 4)
    hinted, _end = coach_line(Baroness(), start.state(), Budget())
    assert list(game_of(Rival.COACH, start).moves) == hinted


def test_a_judgement_agrees_with_the_review_and_drills_its_biggest_mistakes():
    game = casual_game(DEFAULT_RULES, 4)
    found, kept = review(game, Budget()), judgement(game, Budget())
    assert (kept.merit, kept.mistakes) == (found.merit, found.mistakes)
    assert list(kept.drills) == found.stops[:2]


@pytest.mark.parametrize("rules", [DEFAULT_RULES, Baroness()], ids=str)
def test_a_drill_fails_the_old_move_and_passes_the_best_with_a_reason(rules):
    games = (casual_game(rules, deal) for deal in range(1, 20))
    game, number = next((g, n) for g in games for n in judgement(g, Budget()).drills)
    position = Record(rules, game.deck, game.deal, game.moves, number - 1)
    again = correction(position, game.moves[number - 1], Budget())
    right = correction(position, again.best, Budget())
    assert (again.passes, right.passes) == (False, True)
    assert again.reason
    assert right.reason
