"""The paths that cards take, so that motion explains each move."""

import math
from typing import NamedTuple

from goodthirteen_gui.ui.table.poses import Pose

SETTLE_MS = 390
_MEET_MS = 130
_TOGETHER_MS = 40
_SLIDE_MS = 250
_NUDGE_MS = 110
_DEAL_STAGGER_MS = 40
_LONGEST_DEAL_MS = 1200
_VICTORY_MS = 2100


class Leg(NamedTuple):
    """Reach `pose` over `duration` milliseconds."""

    pose: Pose
    duration: int


Route = list[Leg]


def glide(start: Pose, end: Pose) -> Route:
    return [Leg(end, _NUDGE_MS if start.is_near(end) and start.face == end.face else _SLIDE_MS)]


def slide(start: Pose, end: Pose, turn: int, count: int) -> Route:
    """One of `count` cards that change slots together, slightly staggered."""
    delay = (SETTLE_MS - _SLIDE_MS) * (turn + 1) // count if count > 1 else 0
    return [Leg(start, delay), Leg(end, _SLIDE_MS)]


def deal(start: Pose, end: Pose, turn: int, count: int) -> Route:
    return [
        Leg(start, min(_DEAL_STAGGER_MS, _LONGEST_DEAL_MS // count) * turn),
        Leg(end, _SLIDE_MS),
    ]


def celebrate(start: Pose, end: Pose, turn: int, count: int) -> Route:
    """Each card takes its last size and tilt at once: many turning together would drop frames."""
    flight = 320
    delay = 150 + (_VICTORY_MS - flight) * turn // count
    return [Leg(start, delay), Leg(end._replace(x=start.x, y=start.y), 0), Leg(end, flight)]


def meeting(first: Pose, second: Pose) -> tuple[Pose, Pose]:
    """Side by side, halfway between the two, each on its own side."""
    middle = first.toward(second, 0.5)._replace(lift=1.0, face=1.0)
    side = -1 if first.x <= second.x else 1
    return (
        middle._replace(x=middle.x + side * 0.2 * middle.width, angle=side * 5.0),
        middle._replace(x=middle.x - side * 0.2 * middle.width, angle=-side * 5.0),
    )


def clear_pair(together: Pose, end: Pose) -> Route:
    away = SETTLE_MS - _MEET_MS - _TOGETHER_MS
    return [Leg(together, _MEET_MS), Leg(together, _TOGETHER_MS), Leg(end, away)]


def restore_pair(together: Pose, end: Pose) -> Route:
    """`clear_pair` backwards."""
    back = SETTLE_MS - _MEET_MS - _TOGETHER_MS
    return [Leg(together, back), Leg(together, _TOGETHER_MS), Leg(end, _MEET_MS)]


def diverted(route: Route, start: Pose, end: Pose) -> Route:
    """The same route and timing to another end, for a table that was laid out anew."""
    *on_the_way, last = route
    resized = (
        leg if leg.pose == start else Leg(leg.pose._replace(width=end.width), leg.duration)
        for leg in on_the_way
    )
    return [*resized, Leg(end, last.duration)]


def paced(route: Route, percent: int) -> Route:
    return [Leg(leg.pose, leg.duration * percent // 100) for leg in route]


def pose_along(start: Pose, route: Route, elapsed: float) -> Pose:
    for leg in route:
        if elapsed < leg.duration:
            return start.toward(leg.pose, _ease(elapsed / leg.duration))
        start, elapsed = leg.pose, elapsed - leg.duration
    return start


def _ease(progress: float) -> float:
    """Quick off the mark and soft to land."""
    return 1 - math.pow(1 - progress, 2.4)
