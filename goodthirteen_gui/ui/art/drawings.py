"""Loads the SVG drawings of `resources/cards/`, each once and only when first needed."""

from functools import cache

from PySide6.QtCore import QByteArray, QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from goodthirteen_gui.assets import resource_path

PARTS = "parts.svg"


def paint_drawing(painter: QPainter, name: str, ink: str) -> None:
    """Paint a whole file at its own size from the origin, with `ink` as its `currentColor`."""
    renderer = _renderer(name, ink)
    renderer.render(painter, QRectF(QPointF(), renderer.viewBoxF().size()))


def paint_shape(painter: QPainter, name: str, shape: str, ink: str) -> None:
    """Paint one element of a file, ignoring the group that places it on the sheet."""
    renderer = _renderer(name, ink)
    renderer.render(painter, shape, renderer.boundsOnElement(shape))


def shape_width(name: str, shape: str, ink: str) -> float:
    return _renderer(name, ink).boundsOnElement(shape).width()


@cache
def _renderer(name: str, ink: str) -> QSvgRenderer:
    source = _with_parts(_read(name)).replace("currentColor", ink)
    renderer = QSvgRenderer(QByteArray(source.encode()))
    if not renderer.isValid():
        raise ValueError(f"The installation is damaged: cards/{name} is not valid SVG.")
    return renderer


def _with_parts(source: str) -> str:
    """Copy in the shared definitions, because Qt follows no reference to another file."""
    if f'href="{PARTS}#' not in source:
        return source
    definitions = _read(PARTS).partition("<defs>")[2].partition("</defs>")[0]
    source = source.replace(f'href="{PARTS}#', 'href="#')
    return source.replace("<defs>", "<defs>" + definitions, 1)


def _read(name: str) -> str:
    return resource_path(f"cards/{name}").read_text(encoding="utf-8")
