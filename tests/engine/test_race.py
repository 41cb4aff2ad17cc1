import pytest

from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.pyramid import RelaxedPyramid
from goodthirteen_gui.engine.race import Ladder, Race, Rival, next_rival, race_margin
from tests.support.careful_player import careful_game
from tests.support.stored_games import played

BEGINNER, REGULAR, COACH = Rival


@pytest.mark.parametrize(
    ("ladder", "raced", "margin", "after"),
    [
        (Ladder(), BEGINNER, 1, Ladder(BEGINNER, 1)),
        (Ladder(BEGINNER, 1), BEGINNER, 0, Ladder(BEGINNER, 1)),
        (Ladder(BEGINNER, 1), BEGINNER, 1, Ladder(REGULAR)),
        (Ladder(), BEGINNER, -1, Ladder()),
        (Ladder(REGULAR, -1), REGULAR, -1, Ladder(BEGINNER)),
        (Ladder(REGULAR, 1), COACH, 1, Ladder(REGULAR, 1)),
        (Ladder(COACH, -1), COACH, 0, Ladder(COACH)),
        (Ladder(COACH, 1), COACH, 1, Ladder(COACH, 1)),
    ],
)
def test_the_ladder_moves_by_races_against_its_own_rival(ladder, raced, margin, after):
    assert ladder.after(raced, margin) == after


def test_good_thirteen_is_raced_on_points_and_a_jam_has_no_race():
    low, high = played(4, 99).state(), careful_game(DEFAULT_RULES, 4).state()
    low, high = sorted((low, high), key=DEFAULT_RULES.points)
    margins = [race_margin(DEFAULT_RULES, *ends) for ends in ((high, low), (low, low), (low, high))]
    assert margins == [1, 0, -1]
    jam = played(1, 99).state()
    assert race_margin(DEFAULT_RULES, jam, jam) is None


def test_elsewhere_a_win_beats_a_loss_two_wins_tie_and_points_part_two_losses():
    rules = RelaxedPyramid()
    ends = sorted((careful_game(rules, deal).state() for deal in range(1, 20)), key=rules.points)
    wins, losses = ([end for end in ends if rules.is_won(end) == won] for won in (True, False))
    assert rules.points(wins[0]) < rules.points(wins[-1])
    assert race_margin(rules, wins[0], wins[-1]) == 0
    assert race_margin(rules, wins[0], losses[-1]) == 1
    assert race_margin(rules, losses[-1], wins[0]) == -1
    assert race_margin(rules, losses[-1], losses[0]) == 1


# What release a89a770 offered to scripts.


@pytest.mark.parametrize(
    ("races", "expected"),
    [
        ([], BEGINNER),
        ([(BEGINNER, 5)], BEGINNER),
        ([(BEGINNER, 5), (BEGINNER, 0), (BEGINNER, 1)], REGULAR),
        ([(BEGINNER, 5), (BEGINNER, -90), (BEGINNER, 1)], BEGINNER),
        ([(BEGINNER, -1)] * 5, BEGINNER),
        ([(REGULAR, -1)] * 2, BEGINNER),
        ([(BEGINNER, 5), (REGULAR, 5)], REGULAR),
        ([(COACH, 1)] * 4, COACH),
    ],
)
def test_a_lead_of_two_races_moves_the_rival_up_or_down(races, expected):
    assert next_rival(races) is expected


def test_the_medal_is_that_of_the_strongest_rival_matched():
    race = Race((80, 150, 140))
    assert list(map(race.medal, (79, 80, 139, 140))) == [None, BEGINNER, BEGINNER, COACH]
