import pytest
from PySide6.QtCore import QPointF, Qt

from goodthirteen_gui.engine.rules import DISCARDS, STOCK
from goodthirteen_gui.ui.table.marks import Mark
from tests.support.player import Key, stacked

FELT = QPointF(4, 4)


def test_a_click_selects_and_marks_partners_and_a_second_lets_go(player):
    player.click("JS")
    assert (player.marked(Mark.SELECTED), player.marked(Mark.PARTNER)) == ({"JS"}, {"2C"})
    assert player.message == "A Jack pairs with a 2."
    player.click("JS")
    assert player.selected is None


def test_partner_marks_can_be_turned_off(player):
    player.click("JS")
    player.session.preferences.partner_marks = False
    assert player.marked(Mark.PARTNER) == set()


def test_clicking_a_mismatch_says_why_and_selects_it(player):
    player.click("5D")
    player.click("3D")
    assert player.message == "5 + 3 = 8. A 5 pairs with an 8."
    assert (player.played, player.selected) == ("", "3D")


def test_a_refused_drop_glides_home_and_says_why(sit_down):
    player = sit_down(stacked("9H 5S KD"))
    home = player.item("9H").pose
    player.drag("9H", "5S")
    assert player.message == "9 + 5 = 14. A 9 pairs with a 4."
    assert player.item("9H").is_flying
    player.wait_until_settled()
    assert (player.played, player.item("9H").pose) == ("", home)


@pytest.mark.parametrize(("share", "partner"), [(0.4, "4S"), (0.6, "4H")])
def test_the_card_overlapped_most_takes_the_drop_and_shows_it_first(sit_down, share, partner):
    player = sit_down(stacked("9H 2C 4S 4H"))
    between = player.at("4S") * (1 - share) + player.at("4H") * share
    player.drag("9H", between, let_go=False)
    assert player.marked(Mark.TARGET) == {partner}
    assert player.message == "4 + 9 = 13  ·  chain ×1"
    player.release(between)
    assert player.played == f"{partner}+9H"


def test_overlap_decides_and_not_the_pointer(sit_down):
    player = sit_down(stacked("9H 2C 4S 5H"))
    reach = QPointF(0.48 * player.item("9H").pose.width, 0)
    over_the_five = player.at("5H") - reach
    player.drag(player.at("9H") + reach, over_the_five)
    assert player.played == "4S+9H"


def test_only_a_king_is_taken_by_the_discards(player):
    player.drag("JS", DISCARDS)
    assert (player.played, player.message) == ("", "A Jack pairs with a 2.")
    player.drag("KS", "JS")
    assert player.message == "13 + 11 = 24. A King goes alone."
    player.drag("KS", DISCARDS)
    assert player.played == "KS"


def test_an_unsteady_click_is_still_a_click(player):
    player.drag("KS", player.at("KS") + QPointF(7, 6))
    assert player.played == "KS"


@pytest.mark.parametrize(
    ("last", "reason"),
    [
        (None, "The band holds no card."),
        ("2S", "A 2 pairs with a Jack."),
        ("3S", "2 + 3 = 5. A 2 pairs with a Jack."),
        ("4S", "No two of those cards total 13, and none is a King."),
        ("KS", "Those cards hold 2 removals. Draw the band round just one."),
    ],
)
def test_a_band_without_exactly_one_removal_says_why(sit_down, last, reason):
    player = sit_down(stacked("2S 3S 4S 9S KS"))
    player.drag(FELT, last or QPointF(10, 200))
    assert (player.played, player.message) == ("", reason)


def test_a_band_shows_what_it_holds(sit_down):
    player = sit_down(stacked("4S 3S 9S"))
    player.drag(FELT, "9S", let_go=False)
    assert player.scene.band.isVisible()
    assert player.marked(Mark.SELECTED) == {"4S", "3S", "9S"}
    player.release("9S")
    assert player.played == "4S+9S"


@pytest.mark.parametrize("times", [2, 3, 4])
def test_a_burst_of_clicks_on_a_king_leaves_its_replacement(player, times):
    player.click(0, times=times)
    assert (player.played, player.selected) == ("KS", None)
    player.click(0)
    assert player.played == "KS KH"


def test_a_double_click_on_a_partner_leaves_its_replacement(player):
    player.click("AC")
    player.click("QC", times=2)
    assert (player.played, player.selected) == ("AC+QC", None)


def test_a_double_click_selects(player):
    player.click("JS", times=2)
    assert player.selected == "JS"


@pytest.mark.parametrize("button", [Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton])
@pytest.mark.parametrize("times", [1, 2, 3])
@pytest.mark.parametrize("moves", [0, 25])
def test_no_click_on_any_slot_loses_a_card(player, button, times, moves):
    for _ in range(moves):
        player.by_typing(player.legal_moves()[0])
    for slot in range(len(player.state.piles)):
        before = player.controller.history.index()
        player.click(slot, button, times)
        assert player.controller.history.index() - before <= (button == Qt.MouseButton.LeftButton)
        player.scene.settle()
        player.assert_scene_is_as_if_fresh()


def test_a_departing_card_takes_no_input_and_its_refill_does_at_once(sit_down):
    player = sit_down(stacked("KS 2C 3C 4C 5C 6C 2D 3D 4D 5D JH"))
    player.type("k")
    assert player.item("KS").pose.rect.contains(player.at(0))
    player.click(0)
    assert (player.played, player.selected) == ("KS", "JH")


def test_a_click_on_the_stock_explains_it(player):
    player.click(STOCK)
    assert (player.played, player.message) == ("", "The stock refills the gaps by itself.")


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda player: player.key(Key.Key_Escape),
        lambda player: player.shortcut("Ctrl+Z"),
        lambda player: player.shortcut("Ctrl+R"),
        lambda player: player.window.resize(700, 500),
        lambda player: player.click("JS", Qt.MouseButton.RightButton),
    ],
)
def test_an_interrupted_drag_plays_nothing(player, interrupt):
    player.type("k")
    player.drag("JS", "2C", let_go=False)
    interrupt(player)
    player.release("2C")
    assert "JS" not in player.played
    player.scene.settle()
    player.assert_scene_is_as_if_fresh()
