"""The drawings of `resources/emblems/`: the medals, and the faces of the other players."""

from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QIcon, QPainter
from PySide6.QtSvg import QSvgRenderer

from goodthirteen_gui.assets import resource_path
from goodthirteen_gui.engine.medals import Medal
from goodthirteen_gui.engine.race import Rival

RIBBON_HEIGHT = 1.3  # Of a medal with its ribbon, in the medal's widths.


def medal_icon(medal: Medal) -> QIcon:
    return _icon(medal.name.lower())


def face_icon(rival: Rival | None) -> QIcon:
    """A rival's face, or else a friend's."""
    return _icon(rival.name.lower() if rival else "friend")


def paint_award(painter: QPainter, square: QRectF, medal: Medal) -> None:
    """Paint a medal in a square, with its ribbon hanging below."""
    whole = QRectF(square.x(), square.y(), square.width(), RIBBON_HEIGHT * square.width())
    _renderer("ribbon").render(painter, whole)
    _renderer(medal.name.lower()).render(painter, square)


@cache
def _icon(name: str) -> QIcon:
    return QIcon(str(resource_path(f"emblems/{name}.svg")))


@cache
def _renderer(name: str) -> QSvgRenderer:
    return QSvgRenderer(str(resource_path(f"emblems/{name}.svg")))
