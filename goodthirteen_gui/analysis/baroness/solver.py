"""Depth-first search over the ranks on the table."""

from collections.abc import Iterator
from itertools import combinations

from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.engine.baroness import PILES, Baroness
from goodthirteen_gui.engine.cards import THIRTEEN
from goodthirteen_gui.engine.moves import Move, Remove, Shift, Turn
from goodthirteen_gui.engine.rules import STOCK, State

Piles = tuple[bytes, ...]
Step = tuple[str, int, int]
Node = tuple[Piles, int]


def winning_line(rules: Baroness, state: State, budget: Budget) -> list[Move] | None:
    """Moves that win, or None if there are none. Raises OutOfBudgetError."""
    stock = bytes(card.rank for card in reversed(state.stock))
    rows = [stock[start : start + PILES] for start in range(0, len(stock) - 7, PILES)]
    rows += [stock[-7:]] if stock else []
    for index, row in enumerate(rows):
        # A row with no removal lies intact under the next, and must be dug through.
        if not any(_removals(tuple(row[n : n + 1] for n in range(len(row))))):
            floor = tuple(bytes([0, rank]) for rank in row) + (b"",) * (7 - len(row))
            if _search(floor, rows[index + 1 :], False, budget, True) is None:
                return None
    piles = tuple(bytes(card.rank for card in pile) for pile in state.piles[:STOCK])
    steps = _search(piles, rows, rules.gaps, budget, False)
    if steps is None:
        return None
    line: list[Move] = []
    for kind, a, b in steps:
        if kind == "draw":
            line.append(Turn.DRAW)
        elif kind == "shift":
            line.append(Shift(state.piles[a][-1], b + 1))
        else:
            line.append(Remove(*{state.piles[a][-1], state.piles[b][-1]}))
        state = rules.apply(state, line[-1])
    return line


def _removals(piles: Piles) -> list[Step]:
    tops = [(n, pile[-1]) for n, pile in enumerate(piles) if pile]
    kings = [("remove", n, n) for n, rank in tops if rank == THIRTEEN]
    pairs = [("remove", a, b) for (a, x), (b, y) in combinations(tops, 2) if x + y == THIRTEEN]
    return kings[:1] or pairs


def _children(node: Node, rows: list[bytes], gaps: bool) -> Iterator[tuple[Step, Node]]:
    piles, drawn = node
    for step in _removals(piles):
        yield step, (tuple(p[:-1] if n in step else p for n, p in enumerate(piles)), drawn)
        if step[1] == step[2]:
            return
    shifts = [(a, b) for b in range(PILES) if gaps and not piles[b] for a in range(PILES)]
    for a, b in shifts:
        if len(piles[a]) > 1:
            yield ("shift", a, b), (_shifted(piles, a, b), drawn)
    if drawn < len(rows):
        yield (
            ("draw", 0, 0),
            (
                tuple(pile + rows[drawn][n : n + 1] for n, pile in enumerate(piles)),
                drawn + 1,
            ),
        )
        for a, b in shifts:
            if len(piles[a]) == 1:
                yield ("shift", a, b), (_shifted(piles, a, b), drawn)


def _shifted(piles: Piles, source: int, gap: int) -> Piles:
    result = list(piles)
    result[source], result[gap] = piles[source][:-1], piles[source][-1:]
    return tuple(result)


def _search(
    piles: Piles, rows: list[bytes], gaps: bool, budget: Budget, dig: bool
) -> list[Step] | None:
    seen: set[bytes] = set()
    steps: list[Step] = []
    pending = [iter([(("start", 0, 0), (piles, 0))])]
    while pending:
        for step, node in pending[-1]:
            key = b"/".join(node[0]) + bytes([node[1]])
            if key in seen:
                continue
            if len(seen) % 256 == 0:
                budget.check(len(seen))
            seen.add(key)
            steps.append(step)
            if b"\0" in node[0] if dig else node[1] == len(rows) and not any(node[0]):
                return steps[1:]
            pending.append(_children(node, rows, gaps))
            break
        else:
            pending.pop()
            del steps[-1:]
    return None
