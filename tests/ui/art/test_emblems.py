"""The medals and portraits, by their pixels. A Qt warning fails any of these tests."""

import math
import re
from itertools import combinations, product

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, qGray

from goodthirteen_gui.assets import resource_path
from goodthirteen_gui.engine.medals import Medal
from goodthirteen_gui.engine.race import Rival
from goodthirteen_gui.ui.art.emblems import RIBBON_HEIGHT, face_icon, medal_icon, paint_award
from goodthirteen_gui.ui.table.pixmaps import transparent_pixmap

PLAYERS = [*Rival, None]


def picture(icon, size):
    return icon.pixmap(size).toImage()


def outline(image):
    pixels = product(range(image.width()), range(image.height()))
    return {pixel for pixel in pixels if image.pixelColor(*pixel).alpha() > 127}


def test_the_medals_differ_in_outline_at_20_pixels():
    outlines = [outline(picture(medal_icon(medal), 20)) for medal in Medal]
    assert all(len(first ^ second) >= 20 for first, second in combinations(outlines, 2))


def test_the_faces_differ_in_grey_at_32_pixels():
    faces = [picture(face_icon(player), 32) for player in PLAYERS]
    for first, second in combinations(faces, 2):
        steps = [abs(qGray(first.pixel(*at)) - qGray(second.pixel(*at))) for at in outline(first)]
        assert sum(step > 50 for step in steps) > len(steps) / 4


@pytest.mark.parametrize("player", PLAYERS, ids=str)
def test_a_face_fills_its_round_frame_and_no_more(player):
    shown = outline(picture(face_icon(player), 100))
    for x, y in product(range(100), repeat=2):
        radius = math.hypot(x - 49.5, y - 49.5)
        assert 49 < radius < 50.5 or ((x, y) in shown) == (radius <= 49)


@pytest.mark.parametrize("medal", Medal, ids=str)
def test_a_ribbon_hangs_behind_its_medal_and_is_not_cut(medal):
    pixmap = transparent_pixmap(100, 150)
    with QPainter(pixmap) as painter:
        paint_award(painter, QRectF(0, 0, 100, 100), medal)
    award, bare = pixmap.toImage(), picture(medal_icon(medal), 100)
    assert award.copy(30, 30, 40, 48) == bare.copy(30, 30, 40, 48)
    assert 120 < max(y for _, y in outline(award)) < 100 * RIBBON_HEIGHT


def test_no_emblem_needs_a_font_a_bitmap_or_an_effect():
    sources = [path.read_text(encoding="utf-8") for path in resource_path("emblems").iterdir()]
    assert sources
    assert not re.findall("<(?:text|image|filter|mask|clipPath)", "".join(sources))
