"""Checks and paints the faces of another program's deck."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QByteArray, QRectF, Qt, qInstallMessageHandler
from PySide6.QtGui import QBrush, QImage, QPainter, QTransform
from PySide6.QtSvg import QSvgRenderer

from goodthirteen_gui.engine.cards import FULL_DECK, Card, Rank
from goodthirteen_gui.i18n import _
from goodthirteen_gui.ui.art.deck import CARD_HEIGHT, CARD_WIDTH, CORNER_RADIUS, paint_stock
from goodthirteen_gui.ui.art.deck_files import DeckError, DeckFile, read_svg
from goodthirteen_gui.ui.art.style import Style

_PROOF_SIZE = (30, 42)


class InstalledDeck:
    """Raises DeckError unless every card can be shown."""

    def __init__(self, file: DeckFile) -> None:
        self._suit_comes_first = file.program == "Aisleriot"
        source = read_svg(file.path)
        with _quiet():
            self._renderer = QSvgRenderer(QByteArray(source))
        if not self._renderer.isValid():
            raise DeckError(_("Its file is not valid SVG."))
        if not all(self._renderer.elementExists(self._element(card)) for card in FULL_DECK):
            raise DeckError(_("Some of its cards are missing."))
        if not self._draws_well():
            raise DeckError(_("This program cannot draw its cards correctly."))

    def paint(self, painter: QPainter, card: Card, style: Style) -> None:
        """Lay the face on our stock, so that shadows and marks fit its outline."""
        paint_stock(painter, style)
        edge = style.edge[1]
        inside = QRectF(0, 0, CARD_WIDTH, CARD_HEIGHT).adjusted(edge, edge, -edge, -edge)
        pixels = painter.transform().mapRect(inside).toAlignedRect()
        # A brush, because a clip path has jagged corners.
        brush = QBrush(self._image(card, pixels.width(), pixels.height()))
        from_pixels = painter.transform().inverted()[0]
        brush.setTransform(QTransform.fromTranslate(pixels.x(), pixels.y()) * from_pixels)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(brush)
        painter.drawRoundedRect(inside, CORNER_RADIUS - edge, CORNER_RADIUS - edge)
        painter.restore()

    def _element(self, card: Card) -> str:
        rank = card.rank.name.lower() if card.rank > Rank.TEN else str(card.rank.value)
        suit = card.suit.name.lower().removesuffix("s")
        return f"{suit}_{rank}" if self._suit_comes_first else f"{rank}_{suit}"

    def _image(self, card: Card, width: int, height: int) -> QImage:
        image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with _quiet(), QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            self._renderer.render(painter, self._element(card), QRectF(image.rect()))
        return image

    def _draws_well(self) -> bool:
        """Qt gives no sign of what it leaves out, so look: cards must be filled, and differ."""
        proofs = [bytes(self._image(card, *_PROOF_SIZE).constBits()) for card in FULL_DECK]
        are_filled = all(proof[3::4].count(0) < len(proof) / 4 * 0.15 for proof in proofs)
        return are_filled and len(set(proofs)) == len(FULL_DECK)


@contextmanager
def _quiet() -> Iterator[None]:
    """Qt warns of harmless details in most decks, and a player can mend none of them."""
    previous = qInstallMessageHandler(lambda *message: None)
    try:
        yield
    finally:
        qInstallMessageHandler(previous)
