"""The choice of decks, by their pixels. A Qt warning fails any of these tests."""

import gzip
from itertools import combinations, product

import pytest
from PySide6.QtCore import qWarning
from PySide6.QtGui import QColor, QImage

from goodthirteen_gui.engine.cards import FULL_DECK, Card, Rank, Suit, parse_card
from goodthirteen_gui.models.preferences import Preferences
from goodthirteen_gui.ui.art import choice, deck_files
from goodthirteen_gui.ui.art.choice import apply_deck, back_choices, deck_choices
from goodthirteen_gui.ui.art.style import Style
from goodthirteen_gui.ui.table.pixmaps import card_pixmap

RANKS = [*map(str, range(1, 11)), "jack", "queen", "king"]
SUITS = ["club", "diamond", "heart", "spade"]


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setattr(deck_files, "data_folders", lambda: [tmp_path])
    monkeypatch.setattr(choice, "_look", choice.Look())
    return tmp_path


def choose(**settings):
    preferences = Preferences()
    for name, value in settings.items():
        setattr(preferences, name, value)
    return apply_deck(preferences)


def picture(card, width=100):
    return card_pixmap(card and parse_card(str(card)), width).toImage()


def dark(image):
    pixels = product(range(image.width()), range(image.height()))
    return frozenset(
        pixel
        for pixel in pixels
        if (colour := image.pixelColor(*pixel)).alpha() == 255 and colour.green() < 140
    )


def svg(name="{suit}_{rank}", ranks=RANKS, shape='<rect width="50" height="70" fill="{fill}"/>'):
    """Each card is one colour, which tells its rank by the red and its suit by the green."""
    cards = [
        f'<g id="{name}">{shape}</g>'.format(suit=suit, rank=rank, fill=f"#{red:02x}{green:02x}ff")
        for (red, rank), (green, suit) in product(enumerate(ranks, 1), enumerate(SUITS))
    ]
    flaw = '<use href="#nothing"/><path d="M0 0L?"/>'  # Qt warns of these.
    return f'<svg xmlns="http://www.w3.org/2000/svg">{flaw}{"".join(cards)}</svg>'.encode()


def install_aisleriot(data, content):
    (data / "aisleriot/cards").mkdir(parents=True)
    (data / "aisleriot/cards/my_own.svgz").write_bytes(content)
    return "aisleriot/my_own"


def install_kpatience(data, content, index="[KDE Backdeck]\nName=100% Mine\nSVG=mine.svg\n"):
    folder = data / "carddecks/svg-mine"
    folder.mkdir(parents=True)
    (folder / "index.desktop").write_text(index)
    if content:
        (folder / "mine.svg").write_bytes(content)
    return "kpat/svg-mine"


def luminance(colour):
    parts = QColor(colour).getRgbF()[:3]
    linear = [
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("four_colours", [False, True])
@pytest.mark.parametrize(("high_contrast", "least"), [(False, 4.5), (True, 7)])
def test_every_ink_meets_wcag_on_its_stock(four_colours, high_contrast, least):
    style = Style(four_colours=four_colours, high_contrast=high_contrast)
    for suit, stock in product(Suit, style.stock):
        assert (luminance(stock) + 0.05) / (luminance(style.ink(suit)) + 0.05) >= least


@pytest.mark.parametrize(("four_colours", "inks"), [(False, 2), (True, 4)])
def test_the_suits_have_two_inks_or_four(four_colours, inks):
    choose(four_colours=four_colours)
    assert len({picture("3" + suit).pixel(50, 75) for suit in Suit}) == inks


def test_high_contrast_has_white_stock_and_a_black_edge():
    choose(scheme="contrast")
    assert [picture("2H").pixelColor(x, 70).name() for x in (1, 10)] == ["#000000", "#ffffff"]


@pytest.mark.parametrize("rank", Rank, ids=lambda rank: rank.name)
def test_the_large_index_is_bolder_and_ends_within_the_strip(rank):
    card = rank.letter + "S"
    classic = dark(picture(card).copy(0, 0, 30, 31))
    choose(deck="large")
    assert len(dark(picture(card).copy(0, 0, 68, 31))) > 1.4 * len(classic)
    assert not dark(picture(card).copy(0, 31, 100, 6))


@pytest.mark.parametrize("deck", ["classic", "large"])
def test_values_change_the_strip_of_only_the_lettered_cards(deck):
    def strips():
        return [dark(picture(rank.letter + "C").copy(0, 0, 60, 31)) for rank in Rank]

    choose(deck=deck)
    letters = strips()
    choose(card_values=True)
    assert [rank for rank in Rank if strips()[rank - 1] != letters[rank - 1]] == [1, 11, 12, 13]
    assert len(set(strips())) == 13


def test_the_backs_differ_in_pattern():
    patterns = []
    for back in back_choices():
        choose(back=back)
        patterns.append(dark(picture(None).convertToFormat(QImage.Format.Format_Grayscale8)))
    assert len(patterns) >= 3
    assert all(len(first ^ second) > 1500 for first, second in combinations(patterns, 2))


def test_an_unknown_back_is_the_usual_one():
    usual = picture(None)
    assert choose(back="tartan") is None
    assert picture(None) == usual


def test_installed_decks_are_offered_and_show_the_right_cards(data):
    decks = [install_aisleriot(data, gzip.compress(svg()))]
    decks.append(install_kpatience(data, svg("{rank}_{suit}")))
    assert list(deck_choices().values())[2:] == ["My own (Aisleriot)", "100% Mine (KPatience)"]
    for deck in decks:
        assert choose(deck=deck) is None
        for card in FULL_DECK:
            colour = QColor(card.rank.value, list(Suit).index(card.suit), 255)
            assert picture(card, 40).pixelColor(20, 28) == colour


def test_an_installed_deck_gets_value_labels_and_is_read_once(data):
    choose(deck=install_aisleriot(data, svg()))
    queen, nine = picture("QH"), picture("9H")
    (data / "aisleriot/cards/my_own.svgz").unlink()
    assert choose(card_values=True) is None
    assert picture("QH") != queen
    assert picture("9H") == nine


def test_an_unrelated_change_keeps_the_rendered_cards():
    before = card_pixmap(None, 100)
    choose(felt="blue")
    assert card_pixmap(None, 100) is before


BROKEN = {
    "malformed": (b"<svg><g>", "not valid SVG"),
    "cut short": (gzip.compress(svg())[:80], "cannot be read"),
    "no Kings": (svg(ranks=RANKS[:-1]), "cards are missing"),
    "oversized": (gzip.compress(b" " * (deck_files.MOST_BYTES + 1), 1), "too large"),
    "all alike": (svg(shape='<rect width="5" height="7"/>'), "cannot draw"),
    "unfilled": (svg(shape='<path d="M0 0L5 7H0Z" fill="{fill}"/>'), "cannot draw"),
}


@pytest.mark.parametrize("flaw", BROKEN)
def test_a_broken_deck_falls_back_and_says_why_once(data, flaw):
    content, cause = BROKEN[flaw]
    classic = picture("QH")
    message = choose(deck=install_aisleriot(data, content))
    assert "My own" in message
    assert cause in message
    assert picture("QH") == classic
    assert choose(four_colours=True) is None


def test_a_missing_deck_is_named(data):
    assert "“gone” is not installed" in choose(deck="aisleriot/gone")
    assert "file is missing" in choose(deck=install_kpatience(data, None))


def test_a_deck_with_a_broken_index_is_not_offered(data):
    install_kpatience(data, svg(), index="nonsense")
    assert list(deck_choices()) == ["classic", "large"]


@pytest.mark.qt_log_ignore("afterwards")
def test_other_warnings_are_still_heard(data, qtlog):
    choose(deck=install_aisleriot(data, svg()))
    qWarning("afterwards")
    assert [record.message for record in qtlog.records] == ["afterwards"]


@pytest.mark.parametrize("values", [False, True])
@pytest.mark.parametrize("rank", Rank, ids=lambda rank: rank.name)
def test_in_a_pyramid_the_large_rank_is_taller_by_half_and_never_cut(rank, values):
    def strip():
        return card_pixmap(Card(rank, Suit.SPADES), 100, deep_strip=True).toImage()

    def height(image, rows):
        return sum(bool(dark(image.copy(3, row, 26, 1))) for row in range(3, rows))

    choose(card_values=values)
    classic = height(strip(), 31)
    choose(deck="large", card_values=values)
    assert height(strip(), 56) > 1.5 * classic
    assert not dark(strip().copy(3, 56, 94, 5))
