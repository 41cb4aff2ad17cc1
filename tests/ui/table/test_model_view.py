"""The item model is how the views see the table."""

from PySide6.QtCore import QIdentityProxyModel, Qt
from PySide6.QtGui import QAccessible

from goodthirteen_gui.engine.cards import Suit
from goodthirteen_gui.engine.pyramid import Pyramid
from goodthirteen_gui.models.table.board import Role, TableRole
from goodthirteen_gui.ui.table.marks import Mark


class Changing(QIdentityProxyModel):
    """Changes what one role returns."""

    def __init__(self, player, role, change):
        super().__init__(player.view)
        self._role, self._change = role, change
        self.setSourceModel(player.session.board)
        player.view.set_model(self)

    def data(self, index, role=Qt.ItemDataRole.DisplayRole):
        value = super().data(index, role)
        return self._change(value) if role == self._role else value

    def headerData(self, section, orientation, role=Qt.ItemDataRole.DisplayRole):
        value = super().headerData(section, orientation, role)
        return self._change(value) if role == self._role else value


def test_a_whole_game_is_shown_through_a_proxy_that_turns_every_card_into_a_heart(player):
    spades = player.view.viewport().grab().toImage()
    Changing(player, Role.CARD, lambda card: card and card[0] + "H")
    player.scene.settle()
    assert player.view.viewport().grab().toImage() != spades
    while True:
        shown = [item.card for item in player.scene.cards if item.pose.face]
        in_view = [card for card in player.controller.record.deck if card not in player.state.stock]
        assert shown == [card._replace(suit=Suit.HEARTS) for card in in_view]
        if not player.legal_moves():
            break
        player.by_clicks(player.legal_moves()[0])
        player.scene.settle()
    assert player.felt.result.title.text() == "You won!"


def test_marks_and_captions_come_from_roles(sit_down):
    player = sit_down(4, Pyramid())
    Changing(player, Role.HINTED, lambda hinted: True)
    assert len(player.marked(Mark.HINTED)) == 8
    Changing(player, TableRole.RECYCLES_LEFT, lambda left: 7)
    player.type("d")
    assert player.marked(Mark.HINTED) == set()
    assert player.scene.slot_items[-3].caption.text == "7 more passes"


def test_the_accessible_tree_reads_roles(player):
    Changing(player, Qt.ItemDataRole.AccessibleTextRole, str.upper)
    first = QAccessible.queryAccessibleInterface(player.view).child(0)
    assert first.text(QAccessible.Text.Name) == "KING OF SPADES"
