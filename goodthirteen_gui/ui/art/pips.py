"""The classic arrangements of pips, from the Two to the Ten."""

from goodthirteen_gui.engine.cards import Rank

# A place is (x, y), each from -1 to 1 across the field of pips, with y growing downwards.
Place = tuple[float, float]


def _sides(*rows: float) -> tuple[Place, ...]:
    return tuple((x, y) for y in rows for x in (-1, 1))


def _middle(*rows: float) -> tuple[Place, ...]:
    return tuple((0, y) for y in rows)


ARRANGEMENTS: dict[Rank, tuple[Place, ...]] = {
    Rank.TWO: _middle(-1, 1),
    Rank.THREE: _middle(-1, 0, 1),
    Rank.FOUR: _sides(-1, 1),
    Rank.FIVE: _sides(-1, 1) + _middle(0),
    Rank.SIX: _sides(-1, 0, 1),
    Rank.SEVEN: _sides(-1, 0, 1) + _middle(-1 / 2),
    Rank.EIGHT: _sides(-1, 0, 1) + _middle(-1 / 2, 1 / 2),
    Rank.NINE: _sides(-1, -1 / 3, 1 / 3, 1) + _middle(0),
    Rank.TEN: _sides(-1, -1 / 3, 1 / 3, 1) + _middle(-2 / 3, 2 / 3),
}
