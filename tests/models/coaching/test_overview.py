from goodthirteen_gui.engine.moves import parse_move
from goodthirteen_gui.models.coaching.overview import choices_of


def listed(played, **values):
    worth = {parse_move(move.strip("_").replace("_", "+")): value for move, value in values.items()}
    return [tuple(choice) for choice in choices_of(worth, parse_move(played))]


def test_each_choice_is_listed_once_suits_aside():
    assert listed("AC+QS", KD=90, KS=90, AC_QC=80, AC_QS=80, _2S_JS=95) == [
        ("J + 2", 95, False),
        ("K", 90, False),
        ("Q + A", 80, True),
    ]


def test_suits_are_named_where_they_change_the_value():
    assert listed("KD", KD=70, KS=90) == [("K♠", 90, False), ("K♦", 70, True)]
