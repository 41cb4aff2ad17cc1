import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from goodthirteen_gui.engine.pyramid import Pyramid
from goodthirteen_gui.ui.table.marks import Mark
from tests.support.player import Key, stacked


@pytest.mark.parametrize(
    ("keys", "move"),
    [
        ("94", "4C+9C"),
        ("k", "KC"),
        ("K", "KC"),
        ("t3", "3C+TC"),
        ("30", "3C+TC"),
        ("103", "3C+TC"),
        ("aq", "AC+QC"),
        ("q1", "AC+QC"),
        ("J2", "2C+JC"),
    ],
)
def test_typed_ranks(sit_down, keys, move):
    player = sit_down(stacked("9C 4C KC TC 3C AC QC JC 2C 5C"))
    player.type(keys)
    assert player.played == move


def test_a_typed_rank_takes_a_fresh_card_then_each_of_the_others(sit_down):
    player = sit_down(stacked("9C 4C 9D KC 2C 2D 2H 3C 3D 3H 9S"))
    player.type("k")
    assert player.marked(Mark.FRESH) == {"9S"}
    seen = []
    for _ in range(4):
        player.type("9")
        seen.append(player.selected)
    assert seen == ["9S", "9C", "9D", "9S"]
    player.type("94")
    assert player.played == "KC 4C+9C"


def test_an_absent_rank_is_named_and_keeps_the_selection(player):
    player.type("67")
    assert (player.message, player.selected) == ("No Seven is free.", "6S")
    player.key(Key.Key_Escape)
    assert player.selected is None


def test_arrows_move_the_focus_round_the_table(player):
    assert player.scene.pointing.focus is None
    for key, slot in [
        (Key.Key_Right, 0),
        (Key.Key_Right, 1),
        (Key.Key_Down, 6),
        (Key.Key_Left, 5),
        (Key.Key_Left, 4),
        (Key.Key_Up, 9),
        (Key.Key_Right, 0),
    ]:
        player.key(key)
        assert [n for n in range(10) if player.has_focus_mark(n)] == [slot]


def test_the_focus_stays_on_a_refilled_slot(player):
    player.key(Key.Key_Space, Key.Key_Space, Key.Key_Enter)
    assert player.played == "KS KH"


@pytest.mark.parametrize("redo", ["Ctrl+Shift+Z", "Ctrl+Y"])
def test_undo_and_redo_are_animated(player, redo):
    start = player.state
    player.type("aq")
    after = player.state
    player.scene.settle()
    player.shortcut("Ctrl+Z")
    assert player.state == start
    assert player.item("QC").is_flying
    player.scene.settle()
    player.shortcut(redo)
    assert player.state == after
    assert player.item("QC").is_flying


def test_the_number_pad_plays_every_rank_and_draws(sit_down):
    def press(player, signs):
        for sign in signs:
            QTest.keyClick(player.window.windowHandle(), sign, Qt.KeyboardModifier.KeypadModifier)

    press(player := sit_down(), "-2/*1")
    assert player.played == "KS 2C+JS AH+QC"
    player.leave()
    press(player := sit_down(3, Pyramid()), "+")
    assert player.played == "draw"


def test_german_letters_pick_the_jack_and_the_queen_but_d_still_draws(sit_down):
    player = sit_down()
    player.type("b")
    assert player.selected is None
    player.session.preferences.language = "de"
    player.type("b2da")
    assert player.played == "2C+JS AC+QC"
    player.leave()
    player = sit_down(3, Pyramid())
    player.type("d")
    assert player.played == "draw"


def test_no_focus_in_the_window_is_deaf_to_ranks(sit_down):
    player = sit_down(size=(1200, 800))
    player.key("s")
    player.key(Key.Key_Tab)
    assert player.felt.footer.offers.buttons[0].hasFocus()
    player.key("k")
    assert (player.played, player.view.hasFocus()) == ("KS", True)
    player.key("s")
    player.key(Key.Key_Tab)
    player.shortcut("Ctrl+N")
    assert player.view.hasFocus()
