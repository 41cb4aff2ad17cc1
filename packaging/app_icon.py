"""The application's icon as a picture of any size."""

from PySide6.QtCore import QBuffer, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

from trimming import ROOT

SVG = ROOT / "resources" / "icons" / "app.svg"


def png(size: int) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter)
    file = QBuffer()
    QImageWriter(file, b"png").write(image)
    return bytes(file.data().data())


def icns() -> bytes:
    """The icon file of macOS: a PNG for each size, under that size's tag."""
    sizes = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
    return _chunk(b"icns", b"".join(_chunk(tag, png(size)) for tag, size in sizes.items()))


def _chunk(tag: bytes, content: bytes) -> bytes:
    return tag + (8 + len(content)).to_bytes(4, "big") + content
