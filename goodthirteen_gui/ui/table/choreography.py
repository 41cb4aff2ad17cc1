"""Chooses each card's route by comparing where it was with where it now belongs."""

from collections.abc import Callable, Sequence

from goodthirteen_gui.engine.rules import Status
from goodthirteen_gui.ui.table import routes
from goodthirteen_gui.ui.table.poses import Pose
from goodthirteen_gui.ui.table.routes import Route
from goodthirteen_gui.ui.table.tableau import Row, Tableau

Staggered = Callable[[Pose, Pose, int, int], Route]


def plan_routes(
    tableau: Tableau,
    before: Sequence[Row] | None,
    starts: Sequence[Pose],
    ends: Sequence[Pose],
) -> dict[int, Route]:
    """Routes for the rows that changed slot. `before` is None for a fresh deal."""

    def in_turn(style: Staggered, rows: list[int]) -> dict[int, Route]:
        return {
            row: style(starts[row], ends[row], turn, len(rows)) for turn, row in enumerate(rows)
        }

    now = tableau.rows
    discards = len(tableau.slots) - 1
    if before is None:
        dealt = [row for row, place in enumerate(now) if place.card and place.slot != discards]
        return in_turn(routes.deal, sorted(dealt, key=lambda row: now[row].slot))

    moved = [row for row, place in enumerate(now) if place.slot != before[row].slot]
    if moved and tableau.status is Status.WON:
        from_the_top = sorted(range(len(now)), key=lambda row: (now[row].slot, -now[row].depth))
        return in_turn(routes.celebrate, from_the_top)

    cleared = [row for row in moved if now[row].slot == discards]
    restored = [row for row in moved if before[row].slot == discards]
    others = [row for row in moved if row not in cleared and row not in restored]
    others.sort(key=lambda row: (now[row].slot, now[row].depth))
    # Refills wait for the removal to make room; undone, they leave first.
    plan = {} if restored else in_turn(routes.slide, others)
    for rows, on_table, route in (
        (cleared, starts, routes.clear_pair),
        (restored, ends, routes.restore_pair),
    ):
        if len(rows) == 2:
            together = routes.meeting(on_table[rows[0]], on_table[rows[1]])
            plan |= {row: route(pose, ends[row]) for row, pose in zip(rows, together, strict=True)}
    return plan
