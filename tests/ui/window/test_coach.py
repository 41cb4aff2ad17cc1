"""The coach in the window, with the real worker process behind it."""

import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtWidgets import QApplication

from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.cards import Rank
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.moves import Remove, cards_of
from goodthirteen_gui.engine.pyramid import RelaxedPyramid
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.ui import theme
from goodthirteen_gui.ui.table.marks import Mark
from tests.support.player import Key, played_greedily, stacked

WIDE = (1200, 800)


def test_the_felt_shows_exact_odds_and_the_tracker(sit_down):
    player = sit_down(size=WIDE)
    player.wait_for(Job.ODDS)
    assert player.felt.score.chance.text() == "67% chance to win"
    assert player.session.coach.odds == pytest.approx(0.665171464393)
    assert player.felt.tracker.unseen[Rank.KING] == 2
    player.type("kaq")
    assert player.felt.tracker.unseen == {
        rank: sum(card.rank is rank for card in player.state.stock) for rank in Rank
    }


def test_a_hint_lights_the_unseen_cards_that_its_reason_counts(sit_down):
    player = sit_down(9)
    player.type("h")
    player.wait_for(Job.HINT)
    tracker = player.felt.tracker
    assert "26 of the 42 unseen cards" in player.message
    assert sum(tracker.unseen[rank] for rank in tracker.lit) == 26
    assert not any(row.lit for row in player.scene.tableau.rows)
    player.by_clicks(player.session.coach.hinted_move)
    assert not tracker.lit


def test_the_order_of_unseen_cards_changes_nothing_shown(sit_down):
    def shown(record):
        player = sit_down(record, size=WIDE)
        player.type("h")
        player.wait_for(Job.HINT, Job.ODDS)
        chance, tracker = player.felt.score.chance.text(), player.felt.tracker
        assert player.session.coach.odds
        assert player.marked(Mark.HINTED)
        return chance, tracker.unseen, tracker.lit, player.message, player.marked(Mark.HINTED)

    deck = Record.of_deal(DEFAULT_RULES, 4).deck
    reordered = (*deck[:10], *reversed(deck[10:]))
    assert shown(Record(DEFAULT_RULES, deck)) == shown(Record(DEFAULT_RULES, reordered))


def test_a_hovered_or_selected_removal_shows_what_it_does_to_the_chain(sit_down):
    player = sit_down(size=WIDE)
    player.type("kk")
    label = player.felt.score.chain
    player.move("KD")
    assert label.text() == "×2 → ×1"
    player.click("5D")
    player.move("8C")
    assert label.text() == "×2 → ×3"
    player.click("8C")
    assert label.text() == "chain ×3"


def test_a_hint_does_not_take_a_dragged_card_away(player):
    with player.answers_held_back():
        player.type("h")
        player.drag("JS", "2C", let_go=False)
    player.wait_for(Job.HINT)
    player.release("2C")
    assert player.played == "2C+JS"


def test_show_me_pauses_steps_and_reaches_par(player, qtbot):
    player.type("ss")
    player.wait_for(Job.SOLUTION)
    player.type("p")
    page = player.window.play.panel.solution_page
    assert [b.text() for b in page.buttons.values()] == ["Back", "Forward", "Play", "Copy", "Close"]
    made = player.controller.history.index()
    page.buttons[player.window.commands.step].click()
    assert player.controller.history.index() == made + 1
    player.type("p")
    qtbot.waitUntil(lambda: player.controller.history.index() > made + 1)
    player.type("." * 28)
    player.wait_for(Job.REVIEW)
    assert "260 points" in player.felt.result.notes.text()
    assert "with Show me" in player.felt.result.ending.detail


def test_escape_stops_show_me(player):
    player.type("ss")
    player.wait_for(Job.SOLUTION)
    player.key(Key.Key_Escape)
    assert not player.session.line_player.is_active


def test_no_further_pass_is_named_once_no_removal_can_be_reached(sit_down):
    player = sit_down(played_greedily(Record.of_deal(RelaxedPyramid(), 953217335)))
    assert player.controller.rules.legal_moves(player.state)
    assert not any("pass" in slot.caption.text for slot in player.scene.slot_items)


def test_a_pyramid_shows_its_points_and_a_row_s_bonus_as_it_is_earned(sit_down):
    record = played_greedily(Record.of_deal(RelaxedPyramid(), 4))
    player, shown = sit_down(record.unplayed, size=(640, 480)), []
    for move in record.moves:
        before = player.felt.score.points.text()
        player.controller.play(move)
        player.felt.score.settle()
        if player.felt.rising.words[1] and isinstance(move, Remove):
            gain = int(player.felt.score.points.text()) - int(before)
            shown.append((*player.felt.rising.words, gain))
    assert shown[:2] == [("+30", "Row cleared", 30), ("+55", "Row cleared", 55)]


@pytest.mark.parametrize("gesture", ["drag", "click"])
def test_a_card_put_on_an_empty_reserve_is_refused_in_words(sit_down, gesture):
    player = sit_down(158, Baroness())
    if gesture == "drag":
        player.drag("4H", 5)
    else:
        player.click("4H")
        player.click(5)
    assert player.message.startswith("No card can move to the reserve.")


@pytest.mark.parametrize("rules", [DEFAULT_RULES, Baroness(), RelaxedPyramid()], ids=str)
def test_a_lost_game_s_buttons_stay_put_when_the_verdict_arrives(sit_down, rules):
    games = (played_greedily(Record.of_deal(rules, deal)) for deal in range(1, 30))
    player = sit_down(next(game for game in games if not rules.is_won(game.state())))
    player.wait_for(Job.REVIEW)
    player.shortcut("Ctrl+Z")

    def places():
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        row = player.felt.result.steps.buttons
        return [(button.text(), button.mapTo(player.window, QPoint())) for button in row]

    with player.answers_held_back():
        player.shortcut("Ctrl+Y")
        before = places()
        assert player.session.coach.review is None
    player.wait_for(Job.REVIEW)
    assert places() == before
    why = "no removal can be reached" if rules.legal_moves(player.state) else rules.why_lost()
    assert why in player.felt.result.ending.detail


def test_left_and_right_step_a_review_and_a_retry_says_what_it_is(player):
    player.type("kkkr")
    player.wait_for(Job.REVIEW)
    player.session.reviewer.scrub(2)
    for key, position in (("Left", 1), ("Left", 0), ("Right", 1)):
        player.shortcut(key)
        assert player.session.reviewer.position == position
    player.click_button(player.window.play.panel.review_page.steps, "Retry from here")
    assert "This is practice" in player.felt.footer.message.text()


def test_winnable_deals_are_announced_and_named(sit_down, qtbot):
    player = sit_down(size=WIDE)
    player.choose("deals", "winnable")
    assert player.felt.footer.message.text() == "New deals of Good Thirteen will be winnable."
    player.shortcut("Ctrl+N")
    qtbot.waitUntil(lambda: player.window.windowTitle().endswith(", winnable"))
    player.wait_for(Job.ODDS)
    assert not player.felt.score.chance.isVisible()


def test_the_panel_and_its_text_grow_with_the_cards(player):
    panel, sizes = player.window.play.panel, []
    assert not panel.isVisible()
    player.shortcut("R")
    for size in ((1200, 700), (1920, 1080), (3840, 2160), (1200, 700)):
        player.window.resize(*size)
        QApplication.processEvents()
        sizes.append((panel.width(), panel.review_page.text.fontInfo().pixelSize()))
    for usual, large, huge, again in zip(*sizes, strict=True):
        assert again == usual < 0.8 * large < 0.8 * 0.6 * huge


def test_a_hint_to_draw_colours_the_draw_button(sit_down):
    player = sit_down(stacked("AC 2C 3C 4C 5C", Baroness()))

    def colour():
        picture = player.felt.draw_button.grab().toImage()
        return picture.pixelColor(4, picture.height() // 2)

    plain = colour()
    player.shortcut("H")
    player.wait_for(Job.HINT)
    assert colour() == theme.TABLE.hint != plain
    player.type("d")
    assert colour() == plain


def test_a_hint_is_marked_on_its_cards_until_they_are_played(player):
    player.type("h")
    player.wait_for(Job.HINT)
    move = player.session.coach.hinted_move
    assert player.scene.tableau.hinted_slots == set(player.slots_of(move))
    assert player.marked(Mark.HINTED) == set(map(str, cards_of(move)))
    player.by_clicks(move)
    assert player.marked(Mark.HINTED) == set()


def test_the_live_verdict_is_switched_on_by_its_key_where_a_move_can_lose(sit_down):
    player = sit_down(3, Baroness())
    player.type("d")
    with player.answers_held_back():
        player.shortcut("Ctrl+L")
        assert player.message == "Checking…"
    player.wait_for(Job.VERDICT)
    assert player.message.startswith("Still winnable.")
    player.session.play(Record.of_deal(DEFAULT_RULES, 4))
    assert not player.window.commands.live_verdict.isVisible()


def test_enter_answers_the_question_of_show_me(player):
    player.type("s")
    player.key(Key.Key_Return)
    player.wait_for(Job.SOLUTION)
    assert player.session.line_player.solution
