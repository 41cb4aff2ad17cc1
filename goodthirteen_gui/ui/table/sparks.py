"""A burst of stars, for a long chain and for a result worth cheering."""

import math

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

from goodthirteen_gui.ui import theme

_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))  # It spreads any number of them evenly.
_STAR = QPolygonF(
    [
        QPointF(math.cos(point * math.pi / 4), math.sin(point * math.pi / 4)) * (1, 0.36)[point % 2]
        for point in range(8)
    ]
)


def paint_sparks(
    painter: QPainter, centre: QPointF, reach: float, count: int, progress: float
) -> None:
    """Paint stars that fly out from a centre and dwindle, as `progress` goes from 0 to 1."""
    if not 0 < progress < 1:
        return
    for spark in range(count):
        angle, share = spark * _GOLDEN_ANGLE, 0.62 + 0.38 * (spark * 0.41 % 1)
        distance = reach * share * (1 - (1 - progress) ** 3)
        size = reach * (0.26 - 0.13 * share) * math.sin(math.pi * progress**0.6)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(centre + QPointF(math.cos(angle), math.sin(angle)) * distance)
        painter.scale(size, size)
        painter.setPen(QPen(theme.TABLE.mark.darker(170), 0.08, j=Qt.PenJoinStyle.RoundJoin))
        painter.setBrush(theme.TABLE.mark)
        painter.drawPolygon(_STAR)
        painter.restore()
