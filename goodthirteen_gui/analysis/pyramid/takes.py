"""Every removal as a step of its own, for the searches that count moves or points.

Unlike the planner's, this talon keeps its Kings, and each cancel is made when it is met.
"""

from collections.abc import Iterator, Mapping, Sequence

from goodthirteen_gui.analysis.pyramid.matching import ONE
from goodthirteen_gui.engine.cards import THIRTEEN, Rank
from goodthirteen_gui.engine.moves import Move, Remove, Turn
from goodthirteen_gui.engine.pyramid import WASTE, Pyramid
from goodthirteen_gui.engine.rules import ENDLESS, STOCK, State

# Shape, talon, cursor and recycles left. Plain tuples, since there are very many.
Position = tuple[int, bytes, int, int]
# The draws and recycles before a removal, and the slots of its cards.
Take = tuple[int, tuple[int, ...]]
# With the position after it, and the supply that it uses.
Step = tuple[Take, Position, int]
# The way to a position: its last take, and the way to the position before.
Trail = tuple[Take, "Trail"] | None


def position_of(rules: Pyramid, state: State, shape: int) -> Position:
    waste = state.piles[WASTE]
    talon = bytes(card.rank for card in waste + state.stock[::-1])
    return shape, talon, len(waste), rules.recycles_left(state)


def steps(
    position: Position,
    pairs: Sequence[tuple[int, int, int]],
    wanted: Mapping[int, Sequence[tuple[int, int]]],
    face_down: bool,
) -> Iterator[Step]:
    """Each removal that turning the stock leads to, by the fewest turns."""
    shape, talon, cursor, recycles = position
    for slot, other, left in pairs:
        yield (0, (slot, other)), (left, talon, cursor, recycles), 0
    size, source = len(talon), WASTE if face_down else STOCK
    # Each run of places, with the turns that reach place 0 and the slot that a card is taken from.
    runs = [(range(max(0, cursor - 1), cursor), 1 - cursor, WASTE, recycles)]
    runs.append((range(cursor, size), face_down - cursor, source, recycles))
    if recycles and cursor:
        fewer = recycles if recycles == ENDLESS else recycles - 1
        runs.append((range(cursor), size - cursor + 1 + face_down, source, fewer))
    for places, turns, pile, recycles in runs:
        for place in places:
            rank = talon[place]
            if rank in wanted:
                rest = talon[:place] + talon[place + 1 :]
                for slot, left in wanted[rank]:
                    yield (turns + place, (slot, pile)), (left, rest, place, recycles), ONE[rank]
            elif rank == THIRTEEN:
                rest = talon[:place] + talon[place + 1 :]
                yield (turns + place, (pile,)), (shape, rest, place, recycles), 0
                if pile == STOCK:
                    return  # Taking it is as quick as drawing it, and hides nothing.
            if pile == STOCK and place and rank + talon[place - 1] == THIRTEEN:
                rest = talon[: place - 1] + talon[place + 1 :]
                used = ONE[rank] + ONE[THIRTEEN - rank]
                yield (turns + place, (WASTE, STOCK)), (shape, rest, place - 1, recycles), used


def line_along(rules: Pyramid, state: State, trail: Trail) -> list[Move]:
    """The pyramid's Kings go as they come free, but one at the apex waits: it may end the game."""
    takes: list[Take] = []
    while trail:
        take, trail = trail
        takes.append(take)
    line: list[Move] = []

    def play(move: Move) -> None:
        nonlocal state
        line.append(move)
        state = rules.apply(state, move)

    def take_kings(slots: range) -> None:
        for slot in slots:
            for card in state.piles[slot]:
                if card.rank is Rank.KING and card in rules.free_cards(state):
                    play(Remove(card))

    for turns, slots in reversed(takes):
        take_kings(range(WASTE - 1, 0, -1))
        for _turn in range(turns):
            play(Turn.DRAW if state.stock else Turn.RECYCLE)
        play(Remove(*(state.piles[slot][-1] for slot in slots)))
    take_kings(range(WASTE - 1, -1, -1))
    return line
