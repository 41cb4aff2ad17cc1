"""Write the whole deck and the emblems to one PNG, to judge the art at a given size."""

import argparse
import os

from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPainter

from goodthirteen_gui.engine.cards import FULL_DECK, Rank, Suit
from goodthirteen_gui.engine.medals import Medal
from goodthirteen_gui.engine.race import Rival
from goodthirteen_gui.ui.art.choice import Look, choose_look
from goodthirteen_gui.ui.art.deck import CARD_HEIGHT, CARD_WIDTH
from goodthirteen_gui.ui.art.emblems import face_icon, paint_award
from goodthirteen_gui.ui.art.style import BACK_INKS, Style

FELT = "#17603f"


def contact_sheet(card_width: int, look: Look) -> QImage:
    """Lay out one suit a row, with the back after the first, and then a row of emblems."""
    scale = card_width / CARD_WIDTH
    gap = max(2, card_width // 12)
    across, down = card_width + gap, round(CARD_HEIGHT * scale) + gap
    sheet = QImage(
        (len(Rank) + 1) * across + gap, (len(Suit) + 1) * down + gap, QImage.Format.Format_RGB32
    )
    sheet.fill(QColor(FELT))
    with QPainter(sheet) as painter:

        def move_to(column: int, row: int) -> None:
            painter.resetTransform()
            painter.translate(gap + column * across, gap + row * down)
            painter.scale(scale, scale)

        for card in FULL_DECK:
            move_to(card.rank - 1, list(Suit).index(card.suit))
            look.paint(painter, card)
        move_to(len(Rank), 0)
        look.paint(painter, None)
        painter.resetTransform()
        square = QRect(gap, gap + len(Suit) * down, card_width, card_width)
        for medal in Medal:
            paint_award(painter, QRectF(square), medal)
            square.translate(across, 0)
        for rival in (*Rival, None):
            face_icon(rival).paint(painter, square)
            square.translate(across, 0)
    return sheet


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("width", type=int, help="the width of a card, in pixels")
    parser.add_argument("output", help="the PNG file to write")
    parser.add_argument("--deck", default="classic", help="or large, or kpat/svg-standard, say")
    parser.add_argument("--back", default="crimson", choices=BACK_INKS)
    for switch in ("--four-colours", "--values", "--high-contrast"):
        parser.add_argument(switch, action="store_true")
    arguments = parser.parse_args()
    if not 10 <= arguments.width <= 1000:
        parser.error("the width must be from 10 to 1000")
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    QGuiApplication([])
    style = Style(
        four_colours=arguments.four_colours,
        values=arguments.values,
        high_contrast=arguments.high_contrast,
        back=arguments.back,
    )
    look, problem = choose_look(arguments.deck, style)
    if problem:
        parser.error(problem)
    if not contact_sheet(arguments.width, look).save(arguments.output):
        parser.error(f"cannot write {arguments.output}")


if __name__ == "__main__":
    main()
