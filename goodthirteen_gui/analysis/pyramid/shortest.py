"""The win in the fewest moves, by A*. docs/maintainers/pyramid-solver.md argues for its bound."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from goodthirteen_gui.analysis.pyramid.matching import Matching, supply_of
from goodthirteen_gui.analysis.pyramid.shapes import Shapes
from goodthirteen_gui.analysis.pyramid.takes import Position, Trail, line_along, position_of, steps
from goodthirteen_gui.analysis.pyramid.talon import start_of
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.engine.cards import RANK_PAIRS, THIRTEEN
from goodthirteen_gui.engine.moves import Move
from goodthirteen_gui.engine.pyramid import PYRAMID_SIZE, Pyramid, RelaxedPyramid
from goodthirteen_gui.engine.rules import State

# A position, with its place in the queue, takes about this many times what the budget allows.
_POSITION_WEIGHT = 4
# Past this many positions, one is held only once its turn is near. That trades time for memory.
_ROOMY = 60_000
_RANKS = frozenset(range(1, THIRTEEN + 1))


class _Demand(NamedTuple):
    """What a shape asks of the talon."""

    removals: int  # At the least, Kings aside.
    needs: list[tuple[int, int]]  # A rank, and the fewest copies.
    needed: int
    unneeded: bytes  # Ranks.
    useless: bytes
    removable: bytes  # Without the help of another card of the talon.


def shorter(
    rules: Pyramid, state: State, line: Sequence[Move], budget: Budget
) -> Iterator[list[Move]]:
    """Raises OutOfBudgetError."""
    shapes = Shapes(rules, state)
    kings = shapes.kings.bit_count()  # Every win takes them, so the search does not count them.
    if not shapes.start and isinstance(rules, RelaxedPyramid):
        yield line_along(rules, state, None)
    elif trail := _Search(rules, shapes, budget).trail(state, len(line) - kings):
        yield line_along(rules, state, trail)


class _Search:
    def __init__(self, rules: Pyramid, shapes: Shapes, budget: Budget) -> None:
        self._rules, self._shapes, self._budget = rules, shapes, budget
        self._clears_talon = not isinstance(rules, RelaxedPyramid)
        self._matching = Matching(shapes, budget)
        self._demands: dict[int, _Demand] = {}

    def trail(self, state: State, to_beat: int) -> Trail:
        """The shortest win, if it takes fewer moves than `to_beat`."""
        matching, face_down = self._matching, self._rules.face_down
        start = position_of(self._rules, state, self._shapes.start)
        fewest = {start: 0}
        # By the least length of a win through them. The last in is the first out.
        queues: defaultdict[int, list[tuple[Position, int, int, Trail]]] = defaultdict(list)
        queues[0].append((start, 0, supply_of(start_of(state)[0]), None))
        for visits in count():
            if not queues:
                break
            position, made, supply, trail = queues[least := min(queues)].pop()
            if not queues[least]:
                del queues[least]
            if not visits % 64:
                self._budget.check(_POSITION_WEIGHT * len(fewest) + matching.size)
            if not (position[0] or (self._clears_talon and position[1])):
                return trail
            pairs, wanted = matching.options(position[0], supply)
            if made > fewest[position] or (position[0] and not (pairs or wanted)):
                continue
            horizon, later = to_beat if len(fewest) < _ROOMY else least + 1, to_beat
            for take, after, used in steps(position, pairs, wanted, face_down):
                moves = made + take[0] + 1
                if moves < fewest.get(after, to_beat):
                    if (length := moves + self._moves_to_go(after)) > horizon:
                        later = min(later, length)
                        continue
                    fewest[after] = moves
                    if length < to_beat:
                        queues[length].append((after, moves, supply - used, (take, trail)))
            if later < to_beat:
                queues[later].append((position, made, supply, trail))
        return None

    def _moves_to_go(self, position: Position) -> int:
        """At the least: the removals, and the moves that only bring a needed card nearer."""
        shape, talon, cursor, _recycles = position
        demand = self._demands.get(shape) or self._demand_of(shape)
        removals, needs, needed, unneeded, useless, _removable = demand
        if self._rules.face_down:
            return removals + _face_down_turns(talon, cursor, demand)
        end = len(talon) if self._clears_talon else cursor
        for rank, copies in needs:
            place = talon.find(rank)
            for _copy in range(1, copies):
                place = talon.find(rank, place + 1)
            if place >= end:
                end = place + 1
        passed = talon[cursor:end]
        useful = len(passed.translate(None, useless))
        essential = min(needed, len(passed.translate(None, unneeded)))
        moves = removals + max(0, end - cursor - (useful + essential) // 2)
        if self._clears_talon:
            cards = (shape & ~self._shapes.kings).bit_count() + len(talon) + talon.count(THIRTEEN)
            return max(moves, cards // 2)
        return moves

    def _demand_of(self, shape: int) -> _Demand:
        slots = defaultdict(list)
        for slot in range(PYRAMID_SIZE):
            if shape >> slot & 1:
                slots[self._shapes.ranks[slot]].append(slot)
        removals, needs = 0, []
        for low, high in RANK_PAIRS:
            pairs = _most_pairs(
                tuple(
                    frozenset(other for other in slots[high] if self._shapes.can_meet(slot, other))
                    for slot in slots[low]
                )
            )
            removals += len(slots[low]) + len(slots[high]) - pairs
            needs += [(int(high), len(slots[low]) - pairs), (int(low), len(slots[high]) - pairs)]
        needs = [need for need in needs if need[1]]
        demand = self._demands[shape] = _Demand(
            removals,
            needs,
            sum(copies for _rank, copies in needs),
            bytes(_RANKS - {rank for rank, _copies in needs}),
            bytes(rank for rank in _RANKS if not slots[THIRTEEN - rank]),
            bytes(rank for rank in _RANKS if slots[THIRTEEN - rank] or rank == THIRTEEN),
        )
        return demand


def _face_down_turns(talon: bytes, cursor: int, demand: _Demand) -> int:
    """At the least. A card that can never go buries those under it until the next recycle."""
    floor = len(talon[:cursor].rstrip(demand.removable))
    turns = 0
    for rank, copies in demand.needs:
        buried = copies - talon.count(rank, floor)
        place, before = (-1, len(talon) - cursor + 1) if buried > 0 else (floor - 1, -cursor)
        for _copy in range(buried if buried > 0 else copies):
            place = talon.find(rank, place + 1)
        turns = max(turns, before + place + 1)
    return turns


def _most_pairs(partners: Sequence[frozenset[int]]) -> int:
    """Given each card's possible partners."""
    if not partners:
        return 0
    first, *rest = partners
    paired = (1 + _most_pairs([each - {partner} for each in rest]) for partner in first)
    return max([_most_pairs(rest), *paired])
