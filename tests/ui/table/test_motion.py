"""However motion is interrupted, the table settles to exactly the model's state."""

from collections import Counter

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule, run_state_machine_as_test
from PySide6.QtCore import QEvent, QObject, QPointF, QRectF
from PySide6.QtGui import QRegion

from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.games import DEFAULT_RULES, GAMES, RULE_SETS
from goodthirteen_gui.engine.moves import Remove
from goodthirteen_gui.engine.pyramid import Pyramid
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.ui.table import card_item, card_painting
from tests.support.player import Key, played_greedily


def flights(scene):
    return [item.flight for item in scene.cards if item.is_flying]


def advance(scene, milliseconds):
    """Move every flight on, as the frames of that much time would."""
    for flight in flights(scene):
        flight.setCurrentTime(flight.currentTime() + milliseconds)


def test_the_deal_slides_from_the_stock_face_down(player):
    player.shortcut("Ctrl+R")
    stock = player.scene.layout.spots[-2].rect
    dealt = player.scene.cards[:10]
    assert all(item.pose.face == 0 and stock.contains(item.pose.rect.center()) for item in dealt)
    player.wait_until_settled()
    assert [item.pose.face for item in player.scene.cards] == [1] * 10 + [0] * 42


def test_a_pair_meets_before_it_leaves_and_all_settles_within_400_ms(player):
    player.type("aq")
    assert len(flights(player.scene)) >= 4
    advance(player.scene, 150)
    assert player.item("AC").pose.rect.intersects(player.item("QC").pose.rect)
    assert player.scene.layout.grid.stage.contains(player.item("AC").pose.rect.center())
    assert player.item("KH").pose.face > player.item("8C").pose.face
    advance(player.scene, 250)
    assert player.scene.is_settled
    player.assert_scene_is_as_if_fresh()


def test_fifty_undo_and_redo_presses_10_ms_apart(player, qtbot):
    for _ in range(28):
        player.by_typing(player.legal_moves()[0])
    for press in range(50):
        player.shortcut("Ctrl+Y" if press % 5 in (1, 4) else "Ctrl+Z")
        qtbot.wait(10)
    player.wait_until_settled()
    assert player.controller.history.index() == 18
    player.assert_scene_is_as_if_fresh()


@pytest.mark.parametrize("interruption", ["Ctrl+N", "Ctrl+R", "Ctrl+Z", "resize"])
def test_an_interruption_on_any_frame(player, interruption):
    for frame in range(26):
        player.session.play(Record.of_deal(DEFAULT_RULES, 4))
        player.scene.settle()
        player.type("aq")
        advance(player.scene, 16 * frame)
        if interruption == "resize":
            player.window.resize(700 + 9 * frame, 500 + 5 * frame)
        else:
            player.shortcut(interruption)
        advance(player.scene, 1000)
        assert player.scene.is_settled
        player.assert_scene_is_as_if_fresh()


def test_an_idle_table_does_not_repaint(player, qtbot):
    class PaintCounter(QObject):
        count = 0

        def eventFilter(self, watched, event):
            self.count += event.type() == QEvent.Type.Paint
            return False

    counter = PaintCounter()
    player.view.viewport().installEventFilter(counter)
    player.type("k")
    player.wait_until_settled()
    qtbot.waitUntil(lambda: not player.felt.rising.isVisible())
    qtbot.wait(100)
    assert counter.count > 0
    counter.count = 0
    with qtbot.waitSignal(player.session.clock.ticked):
        pass
    qtbot.wait(50)
    assert counter.count == 0


def test_any_mix_of_moves_undo_deals_and_resizes(sit_down):
    player = sit_down()
    points = st.builds(QPointF, st.integers(1, 630), st.integers(1, 300))

    class Table(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            player.session.dealer.chance.seed(13)
            player.window.resize(900, 640)
            player.session.play(Record.of_deal(DEFAULT_RULES, 4))

        @precondition(lambda self: player.legal_moves())
        @rule(
            method=st.sampled_from(["by_clicks", "by_dragging", "by_arrows", "by_typing"]),
            choice=st.integers(0, 20),
            count=st.sampled_from([1, 1, 2, 14]),
        )
        def move(self, method, choice, count):
            for _ in range(count):
                if moves := player.legal_moves():
                    player.key(Key.Key_Escape)
                    getattr(player, method)(moves[choice % len(moves)])

        @rule(keys=st.sampled_from(["Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+N", "Ctrl+R"]))
        def command(self, keys):
            player.shortcut(keys)

        @rule(rules=st.sampled_from(RULE_SETS), deal=st.integers(1, 50))
        def switch_game(self, rules, deal):
            player.session.play(Record.of_deal(rules, deal))

        @rule(start=points, end=points)
        def stray_drag(self, start, end):
            player.drag(start, end)

        @rule(width=st.integers(640, 1100), height=st.integers(480, 800))
        def resize(self, width, height):
            player.window.resize(width, height)

        @rule(milliseconds=st.integers(1, 300))
        def frames_pass(self, milliseconds):
            advance(player.scene, milliseconds)
            player.view.viewport().repaint()

        @rule()
        def settle(self):
            advance(player.scene, 3000)
            assert player.scene.is_settled
            player.assert_scene_is_as_if_fresh()

        def teardown(self):
            self.settle()

    run_state_machine_as_test(Table, settings=settings(max_examples=30, stateful_step_count=25))


def test_the_end_panel_coming_and_going_leaves_a_deal_its_rhythm(sit_down):
    player = sit_down(played_greedily(Record.of_deal(Pyramid(), 1)))
    player.shortcut("Ctrl+R")
    advance(player.scene, 400)
    faces = [item.pose.face for item in player.scene.cards[:28]]
    assert (faces[0], faces[-1]) == (1, 0)


def test_a_cached_card_looks_like_a_freshly_painted_one(sit_down):
    player = sit_down(4, Pyramid())
    for keys in ("58", "d", "aq", "7"):
        player.type(keys)
        while not player.scene.is_settled:
            advance(player.scene, 37)
            player.view.viewport().repaint()
    player.session.preferences.four_colours = True
    cached = player.view.viewport().grab().toImage()
    player.scene.repaint_all()
    assert player.view.viewport().grab().toImage() == cached


def test_a_deal_after_a_win_starts_from_the_stock_at_its_full_size(sit_down):
    player = sit_down(played_greedily(Record.of_deal(DEFAULT_RULES, 4)), size=(640, 480))
    player.shortcut("Ctrl+N")
    stock = player.scene.layout.spots[-2].rect
    assert all(item.pose.rect.center() == stock.center() for item in player.scene.cards[:10])


def test_a_card_that_only_moves_is_not_painted_again(sit_down, monkeypatch):
    player = sit_down(played_greedily(Record.of_deal(DEFAULT_RULES, 4)))
    player.shortcut("Ctrl+Z")
    player.scene.settle()
    player.shortcut("Ctrl+Y")
    painted = []
    monkeypatch.setattr(
        card_item, "paint_card", lambda painter, card, *pose: painted.append(card) or QRectF()
    )
    while not player.scene.is_settled:
        advance(player.scene, 16)
        player.view.viewport().repaint()
    # Where it lay, as it sets off, for the cache, and on landing.
    assert 0 < max(Counter(filter(None, painted)).values()) <= 4


@pytest.mark.parametrize("rules", GAMES.values())
def test_a_removal_needs_no_art_of_another_size(sit_down, monkeypatch, rules):
    player = sit_down(4, rules())
    while not (removals := [move for move in player.legal_moves() if isinstance(move, Remove)]):
        player.type("d")
    player.scene.settle()
    sizes, render = set(), card_painting.card_pixmap
    monkeypatch.setattr(
        card_painting,
        "card_pixmap",
        lambda card, pixels, *rest, **more: (
            (card and sizes.add(pixels)) or render(card, pixels, *rest, **more)
        ),
    )
    player.by_typing(removals[0])
    while not player.scene.is_settled:
        advance(player.scene, 16)
        player.view.viewport().repaint()
    assert sizes == {round(player.scene.layout.card_width)}


def test_the_whole_felt_is_repainted_when_its_outlines_change(sit_down):
    class PaintWatcher(QObject):
        painted = QRegion()

        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                self.painted = self.painted.united(event.region())
            return False

    player = sit_down(played_greedily(Record.of_deal(DEFAULT_RULES, 4)))
    player.wait_for(Job.REVIEW, Job.RIVAL)
    player.settle()
    player.qtbot.wait(20)
    felt = player.view.viewport()
    felt.installEventFilter(watcher := PaintWatcher())
    player.click_on(player.window.toolbar.buttons[1])
    player.qtbot.wait(20)
    assert player.controller.is_in_play
    assert QRegion(felt.rect()).subtracted(watcher.painted).isEmpty()
