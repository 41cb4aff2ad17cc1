import pytest

from goodthirteen_gui.analysis.search import Budget, Verdict
from goodthirteen_gui.analysis.solvers import solve
from goodthirteen_gui.analysis.tidy import without_needless_moves
from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.cards import parse_card
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.errors import IllegalMoveError
from goodthirteen_gui.engine.games import DEFAULT_RULES, GAMES
from goodthirteen_gui.engine.moves import parse_moves
from goodthirteen_gui.engine.pyramid import WASTE, Pyramid, RelaxedPyramid
from goodthirteen_gui.engine.rules import STOCK, State
from tests.support.random_play import after


def tidied(rules, piles, line):
    """`piles` maps slots to their cards, top card last."""
    cards = {slot: tuple(map(parse_card, pile.split())) for slot, pile in piles.items()}
    state = State(((),) * len(rules.slots)).with_piles(cards)
    assert wins(rules, state, parse_moves(line))
    return " ".join(map(str, without_needless_moves(rules, state, parse_moves(line))))


def wins(rules, state, line):
    try:
        return rules.is_won(after(rules, state, line))
    except IllegalMoveError:
        return False


def test_idle_moves_to_gaps_go_and_the_needed_one_stays():
    piles = {0: "6C 7C", 1: "2C JC", 2: "2D", 3: "JD"}
    assert tidied(Baroness(), piles, "JC@5 2D+JC 2C+JD 7C@2 6C+7C") == "2D+JC 2C+JD 7C@2 6C+7C"


def test_a_card_that_goes_there_and_back_stays_put():
    piles = {0: "KC", STOCK: "KD 6D 7D 6H 7H 6S 7S"}
    line = "KC draw KD 6D+7D 6H+7H 6S+7S"
    assert tidied(Baroness(), piles, f"KC@2 KC@1 {line}") == line


def test_an_idle_lap_goes():
    piles = {0: "2C", STOCK: "KC JC"}
    assert tidied(Pyramid(), piles, "draw draw recycle 2C+JC draw KC") == "2C+JC KC"


def test_only_relaxed_pyramid_leaves_cards_behind():
    piles = {0: "2C", WASTE: "KC", STOCK: "JC"}
    assert tidied(RelaxedPyramid(), piles, "KC 2C+JC") == "2C+JC"
    assert tidied(Pyramid(), piles, "KC 2C+JC") == "KC 2C+JC"


def test_a_removal_that_digs_out_a_wanted_card_stays():
    assert tidied(RelaxedPyramid(1), {0: "2C", WASTE: "JC KC"}, "KC 2C+JC") == "KC 2C+JC"


@pytest.mark.parametrize("deal", [1, 4])
def test_a_line_to_par_is_left_alone_won_or_lost(deal):
    start = DEFAULT_RULES.start(deck_for(deal))
    line = solve(DEFAULT_RULES, start, Budget()).line
    assert without_needless_moves(DEFAULT_RULES, start, line) == list(line) != []


@pytest.mark.parametrize("game", ["baroness", "pyramid", "relaxed-pyramid"])
def test_a_tidied_solution_wins_and_has_no_move_to_spare(game):
    rules = GAMES[game]()
    starts = [rules.start(deck_for(deal)) for deal in range(1, 9)]
    solved = [(start, solve(rules, start, Budget())) for start in starts]
    won = [(start, found.line) for start, found in solved if found.verdict is Verdict.WINNABLE]
    assert won
    for start, line in won:
        tidy = without_needless_moves(rules, start, line)
        assert wins(rules, start, tidy)
        assert len(tidy) <= len(line)
        assert not any(wins(rules, start, tidy[:i] + tidy[i + 1 :]) for i in range(len(tidy)))
