import csv
import gc
from itertools import count

import pytest

from goodthirteen_gui.analysis.pyramid import winning_line
from goodthirteen_gui.analysis.pyramid.planner import Planner
from goodthirteen_gui.analysis.search import Budget, OutOfBudgetError
from goodthirteen_gui.engine.cards import parse_card
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.games import make_rules
from goodthirteen_gui.engine.pyramid import PYRAMID_SIZE, Pyramid, RelaxedPyramid
from goodthirteen_gui.engine.rules import State
from tests.support.reference import ROOT, rows, rules_named
from tools.compare_pyramid import PYRAMIDS, compare, solver_wins

PUBLISHED = ROOT.parent / "shared" / "data" / "published-pyramid-decks.tsv"
VERDICTS = [row for row in rows("verdicts.tsv") if "pyramid" in row["game"]]
HARD_DEAL = Pyramid(2).start(deck_for(102))

every_rule_set = pytest.mark.parametrize("rules", PYRAMIDS, ids=lambda rules: rules.key)


def cards(text):
    return tuple(map(parse_card, text.split()))


def position(pyramid="", waste="", stock="", recycles=0):
    """The waste and the stock are both given in the order they are drawn."""
    slots = [(card,) for card in cards(pyramid)]
    slots += [()] * (PYRAMID_SIZE - len(slots))
    return State((*slots, cards(waste), cards(stock)[::-1], ()), recycles=recycles)


def spelled(rules, state):
    line = winning_line(rules, state, Budget())
    return None if line is None else " ".join(map(str, line))


@pytest.mark.parametrize("game", sorted({row["game"] for row in VERDICTS}))
def test_reference_verdicts(game):
    name, _, passes = game.partition(" --passes ")
    rules = make_rules(name, **({"passes": int(passes)} if passes else {}))
    for row in VERDICTS:
        if row["game"] == game:
            state = rules.start(deck_for(int(row["deal"])))
            assert solver_wins(rules, state) == (row["winnable"] == "1"), row


def test_house_rule_verdicts():
    for row in rows("house-rules.tsv"):
        rules = rules_named(row["game"])
        state = rules.start(deck_for(int(row["deal"])))
        assert solver_wins(rules, state) == (row["shortest"] != "0"), row


@pytest.mark.skipif(not PUBLISHED.exists(), reason="the published decks are not distributed")
def test_published_decks():
    rules = RelaxedPyramid(3)
    with PUBLISHED.open(encoding="utf-8", newline="") as file:
        decks = list(csv.DictReader(file, delimiter="\t"))
    assert len(decks) == 1000
    for row in decks:
        assert solver_wins(rules, rules.start(cards(row["deck"]))) == (row["winnable"] == "1"), row


@every_rule_set
def test_agrees_with_plain_search(rules):
    positions, least = (40, 2) if rules.has_house_rules else (150, 15)
    counts = compare(rules, positions, best_lines=20)
    assert (
        min(counts["won"], counts["lost"], counts["with waste"], counts["with best lines"]) >= least
    )
    assert rules.passes == 1 or counts["later pass"] >= least


@every_rule_set
def test_every_position_on_a_winning_line_is_winnable(rules):
    state = next(s for n in count(1) if solver_wins(rules, s := rules.start(deck_for(n))))
    for move in winning_line(rules, state, Budget()):
        state = rules.apply(state, move)
        assert solver_wins(rules, state)
    assert winning_line(rules, state, Budget()) == []


def test_partners_already_on_the_waste_need_another_pass():
    state = position(waste="6C 7C")
    assert spelled(Pyramid(1), state) is None
    assert spelled(Pyramid(2), state) == "recycle draw 6C+7C"


def test_the_stock_digs_into_the_waste():
    state = position(pyramid="AC", waste="QC 6C KC", stock="7C")
    assert spelled(RelaxedPyramid(1), state) == "KC 6C+7C AC+QC"


def test_a_relaxed_line_leaves_the_talon_alone():
    assert spelled(RelaxedPyramid(), position(pyramid="KC", stock="KD 6C 7C")) == "KC"


def test_the_same_position_gives_the_same_line():
    state = Pyramid(2).start(deck_for(7))
    assert spelled(Pyramid(2), state) == spelled(Pyramid(2), state) is not None


@pytest.mark.parametrize("limit", [{"seconds": 0}, {"most_positions": 1000}])
def test_a_limit_raises(limit):
    with pytest.raises(OutOfBudgetError):
        winning_line(Pyramid(2), HARD_DEAL, Budget(**limit))


def test_cancelling_stops_a_search_under_way():
    checks = count()
    with pytest.raises(OutOfBudgetError):
        winning_line(Pyramid(2), HARD_DEAL, Budget(is_cancelled=lambda: next(checks) == 20))


def test_a_search_keeps_nothing():
    winning_line(Pyramid(2), Pyramid(2).start(deck_for(7)), Budget())
    gc.collect()
    assert not any(type(thing) is Planner for thing in gc.get_objects())
