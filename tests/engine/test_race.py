import pytest

from goodthirteen_gui.engine.race import Race, Rival, next_rival

BEGINNER, REGULAR, COACH = Rival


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
