"""The cloth and the outlines on it."""

import pytest
from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QImage, QPainter

from goodthirteen_gui.ui.table.felt import Felt

SIZE = QSizeF(300, 200)
FIRST = [QRectF(10.3, 20.7, 60, 84), QRectF(40, 50, 60, 84), QRectF(-20, 150, 60, 84)]
SECOND = [QRectF(55.5, 33.2, 71, 99)]


def painted(felt, outlines, ratio):
    image = QImage((SIZE * ratio).toSize(), QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    felt.outlines = outlines
    with QPainter(image) as painter:
        felt.paint(painter, SIZE)
    return image


@pytest.mark.parametrize("ratio", [1, 1.25, 1.5, 1.75, 2])
def test_the_outlines_of_the_last_game_leave_no_trace(qapp, ratio):
    felt = Felt()
    first = painted(felt, FIRST, ratio)
    assert painted(felt, SECOND, ratio) == painted(Felt(), SECOND, ratio) != first
    assert painted(felt, FIRST, ratio) == first
