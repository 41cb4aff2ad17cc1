"""Each game's guide: a stacked deal, and the lessons that go with its first moves."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from goodthirteen_gui.engine.cards import FULL_DECK, parse_card
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.games import editions
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.i18n import _


class Lesson(NamedTuple):
    move: str  # Empty in the last.
    topic: str
    text: str


class Guide(NamedTuple):
    opening: str  # The first cards, with "?" for any.
    deal_of_the_rest: int  # One with which plain play wins after the lessons.
    lessons: Callable[[], list[Lesson]]  # Called late, because the language can change.


@cache
def guided_game(edition: str) -> Record:
    guide = GUIDES[edition]
    words = guide.opening.split()
    named = {parse_card(word) for word in words if word != "?"}
    rest = (card for card in deck_for(guide.deal_of_the_rest) if card not in named)
    words += ["?"] * (len(FULL_DECK) - len(words))
    deck = tuple(next(rest) if word == "?" else parse_card(word) for word in words)
    return Record(editions()[edition], deck)


def _pairs() -> Lesson:
    text = _(
        "Two cards that total 13 leave the table together. {move}: click both, drag one "
        "onto the other, or type their ranks."
    )
    return Lesson("4C+9H", _("Pairs"), text)


def _kings() -> Lesson:
    text = _("A King counts 13, so it needs no partner. {move}: click it, or type K.")
    return Lesson("KD", _("Kings"), text)


def _good_thirteen() -> list[Lesson]:
    refills = _(
        "The stock fills each gap with a card marked “new”. An Ace counts 1, a Jack 11 "
        "and a Queen 12. {move}."
    )
    chains = _(
        "Use a new card and your chain grows by one; otherwise it starts again. Each "
        "removal scores the chain's length. {move}."
    )
    winning = _(
        "Clear all 52 cards to win. The deal decides whether you can; your order decides only "
        "the score. A rival races you on the same cards. Good choices earn a medal. Play on, or "
        "press Escape for a real game."
    )
    return [
        _pairs(),
        Lesson("AC+QH", _("Refills"), refills),
        _kings(),
        Lesson("2S+JC", _("Chains"), chains),
        Lesson("", _("Winning"), winning),
    ]


def _open_stock() -> list[Lesson]:
    stock = _(
        "The whole stock lies open, and comes in from the left. A pair makes two gaps, so it "
        "brings in two cards. {move}."
    )
    two = _(
        "A King brings in only one card. Here that is the Nine, which has no partner, so your "
        "chain would end. A pair brings the Eight too. {move}."
    )
    one = _(
        "The Three and the Nine that are coming have no partners. If they arrive together, your "
        "chain ends. The King brings in one card, and so splits them. {move}."
    )
    par = _(
        "Par is the most that this deal can score, and reaching it earns gold. Count your way "
        "along the stock. Play on, or press Escape for a real game."
    )
    return [
        Lesson("4C+9H", _("The open stock"), stock),
        Lesson("3D+TD", _("Two cards"), two),
        Lesson("5C+8D", _("Chains"), _("The Eight is new, so it keeps your chain going. {move}.")),
        Lesson("KH", _("One card"), one),
        Lesson("", _("Par"), par),
    ]


def _baroness() -> list[Lesson]:
    draws = _("No pair is left, so draw: click the stock, or type D. Every pile gets a new card.")
    piles = _("Only the top card of a pile is free. {move}, to uncover the Two.")
    gaps = _(
        "The Six lies on its own partner. A top card may move to an empty pile, so drag it "
        "there. {move}."
    )
    winning = _(
        "Clear all 52 cards to win. Each draw buries what is left, so first dig as deep as you "
        "can. Play on for practice, or press Escape for a real game."
    )
    return [
        _pairs(),
        _kings(),
        Lesson("draw", _("Drawing"), draws),
        Lesson("5S+8D", _("Piles"), piles),
        Lesson("6C@2", _("Gaps"), gaps),
        Lesson("6C+7D", _("Gaps"), _("Now both are free. {move}.")),
        Lesson("", _("Winning"), winning),
    ]


def _pyramids(winning: str) -> list[Lesson]:
    stock = _(
        "A card is free once nothing covers it, and so is the top card of the stock. A Jack "
        "counts 11. {move}."
    )
    draws = _("Nothing pairs with the Five, so draw it onto the waste: click Draw, or type D.")
    waste = _("The top card of the waste stays free, even for the stock's next card. {move}.")
    partners = _(
        "Two Sixes are free. The other three Sevens all lie under the Six of diamonds, so this "
        "Seven is its only chance. {move}."
    )
    return [
        _pairs(),
        _kings(),
        Lesson("2S+JC", _("The stock"), stock),
        Lesson("draw", _("Drawing"), draws),
        Lesson("5S+8D", _("The waste"), waste),
        Lesson("6D+7S", _("Count the partners"), partners),
        Lesson("", _("Winning"), winning),
    ]


def _pyramid() -> list[Lesson]:
    return _pyramids(
        _(
            "To win, clear the pyramid, the stock and the waste, in two passes through the stock. "
            "Play on for practice, or press Escape for a real game."
        )
    )


def _relaxed_pyramid() -> list[Lesson]:
    return _pyramids(
        _(
            "To win, clear just the pyramid. The stock comes round three times, so a pair can "
            "often wait. Play on for practice, or press Escape for a real game."
        )
    )


_PYRAMID = "? " * 13 + "7C ?  6H QH QS 7H 7D ?  9H 4C KD 2S 6D 3C 3D  JC 5S 8D 7S"
GUIDES = {
    "good-thirteen": Guide(
        "9H 2S 6C QH 3S 5D 2D 4C 6H QS  AC 3H  KD 8S  JC  7D TS", 4, _good_thirteen
    ),
    "open-stock": Guide(
        "9H 3D 5C 6D QH  JH 4C 5H 6S QS  TD KC  9C 8D  KH 7S  AC  2D 3H  9D 8S", 11, _open_stock
    ),
    "baroness": Guide("9H KD 4C 2S 7D  QC 5S 3H 8D 6C", 2, _baroness),
    "pyramid": Guide(_PYRAMID, 14, _pyramid),
    "relaxed-pyramid": Guide(_PYRAMID, 1, _relaxed_pyramid),
}
