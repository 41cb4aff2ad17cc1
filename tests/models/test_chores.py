"""Chores wait their turn, and none is lost or done twice."""

from functools import partial

import pytest
from PySide6.QtCore import QTimer

from goodthirteen_gui.models.chores import Chores


@pytest.fixture
def chores(qapp):
    return Chores()


def test_chores_are_done_later_in_order_and_once(qtbot, chores):
    done = []
    first, second = partial(done.append, 1), partial(done.append, 2)
    for chore in (first, second, first):
        chores.add(chore)
    assert done == []
    qtbot.waitUntil(lambda: chores.are_done)
    assert done == [1, 2]


def test_a_chore_that_fails_does_not_hold_up_the_next(qtbot, chores):
    done = []
    chores.add(lambda: 1 / 0)
    chores.add(partial(done.append, 1))
    with qtbot.captureExceptions() as exceptions:
        qtbot.waitUntil(lambda: chores.are_done)
    assert (done, [kind for kind, *_ in exceptions]) == ([1], [ZeroDivisionError])


def test_nothing_is_done_after_closing(qtbot, chores):
    done = []
    chores.add(partial(done.append, 1))
    chores.close()
    chores.add(partial(done.append, 2))
    qtbot.wait(100)
    assert done == []


def test_a_held_key_cannot_put_chores_off_for_ever(qtbot, chores):
    chores.add(lambda: None)
    key_repeat = QTimer(interval=5, timeout=chores.make_way)
    key_repeat.start()
    qtbot.waitUntil(lambda: chores.are_done)
