"""The icon file of Windows. Qt's own writer would store only one size."""

import struct

from app_icon import png

# What Explorer and the taskbar ask for at the usual display scales.
SIZES = (16, 20, 24, 32, 40, 48, 64, 256)
_HEADER = struct.Struct("<2xHH")
_ENTRY = struct.Struct("<BB2xHHII")
_ICON_TYPE, _PLANES, _BITS_A_PIXEL = 1, 1, 32


def ico() -> bytes:
    pictures = [png(size) for size in SIZES]
    directory = _HEADER.pack(_ICON_TYPE, len(SIZES))
    offset = _HEADER.size + len(SIZES) * _ENTRY.size
    for size, picture in zip(SIZES, pictures, strict=True):
        side = size % 256  # One byte, in which 0 stands for 256.
        directory += _ENTRY.pack(side, side, _PLANES, _BITS_A_PIXEL, len(picture), offset)
        offset += len(picture)
    return directory + b"".join(pictures)
