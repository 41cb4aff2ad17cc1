"""The illustrated rules of one game under its options."""

from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.moves import Turn
from goodthirteen_gui.engine.pyramid import Pyramid, RelaxedPyramid
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.i18n import _, ngettext
from goodthirteen_gui.ui.help.page import HelpPage
from goodthirteen_gui.ui.help.pictures import removals_picture, table_picture

_PICTURED_DEAL = 4
_REMOVALS = [["AS QH", "2D JC", "3C TD", "4H 9S"], ["5S 8H", "6D 7C", "KH"]]
_CHAIN = [["4C 9H", "QH AC*", "KD*", "6C 7H"]]


def goal(rules: Rules) -> str:
    if isinstance(rules, RelaxedPyramid):
        return _("Clear the 28 cards of the pyramid to win.")
    return _("Clear all 52 cards to win.")


def write_rules(page: HelpPage, rules: Rules, width: int) -> None:
    ratio = page.devicePixelRatioF()
    record = Record.of_deal(rules, _PICTURED_DEAL)
    if Turn.DRAW in rules.legal_moves(record.state()):
        record = record.then([Turn.DRAW] * 6)
    caption, details = _table(rules)
    page.heading(rules.full_title)
    page.paragraphs(
        " ".join([_("Remove two free cards that total 13, or a free King alone."), goal(rules)])
    )
    page.picture(table_picture(record, width, ratio), caption)
    page.bullets(*details)
    page.heading(_("What makes 13"))
    page.paragraphs(_("An Ace counts 1, a Jack 11, a Queen 12 and a King 13. Suits never matter."))
    page.picture(
        removals_picture(_REMOVALS, width, ratio),
        _("Ace and Queen, 2 and Jack, 3 and 10, 4 and 9, 5 and 8, 6 and 7, and a King alone."),
    )
    if rules.is_scored:
        page.heading(_("Chains"))
        page.paragraphs(
            _(
                "The cards of the latest refill are marked “new”. A removal that uses one makes "
                "your chain one longer; any other starts a chain of 1. Each removal scores the "
                "chain's length."
            )
        )
        page.picture(
            removals_picture(_CHAIN, width, ratio),
            _(
                "4 and 9 score 1. A Queen and a new Ace score 2, and a new King then scores 3. "
                "The last pair, 6 and 7, uses no new card and scores 1."
            ),
        )
        page.paragraphs(_("Par is the highest score that any order of moves reaches on a deal."))


def _table(rules: Rules) -> tuple[str, list[str]]:
    """The picture in words, and the rules that are this game's own."""
    if isinstance(rules, Baroness):
        return _("Five piles after six draws, with the stock on their left."), _baroness(rules)
    if isinstance(rules, Pyramid):
        caption = _("A pyramid of seven rows, with the stock and the waste at the top left.")
        return caption, _pyramid(rules)
    return _("Ten cards in two rows of five, with the stock below them."), [
        _("All ten cards are free. After each removal the stock fills the gaps."),
        _("You lose when ten cards hold no pair and no King."),
        _("Once the stock is empty, the win is certain."),
        _("The deal alone decides whether you win. Your order of play decides the score."),
    ]


def _baroness(rules: Baroness) -> list[str]:
    if rules.gaps:
        gaps = _(
            "A pile's top card may move to an empty pile. Once the stock is empty, a pile's only "
            "card stays where it is. Reserve cards never move."
        )
    else:
        gaps = _("No card may move to an empty pile. Only a draw fills one.")
    return [
        _("Each pile starts with one card, and only its top card is free."),
        _("Draw deals one card onto every pile. You may draw whenever the stock has cards."),
        _("The last draw also lays two free cards in the reserve."),
        gaps,
        _("You lose when no move is left."),
    ]


def _pyramid(rules: Pyramid) -> list[str]:
    if rules.passes == 1:
        passes = _("You go through the stock once. The waste is never turned over.")
    else:
        passes = ngettext(
            "When the stock is empty, Recycle turns the waste over in the same order. You may do "
            "that {n} time.",
            "When the stock is empty, Recycle turns the waste over in the same order. You may do "
            "that {n} times.",
            rules.passes - 1,
        ).format(n=rules.passes - 1)
    return [
        _("A card is free once both cards that cover it are gone. It never pairs with its cover."),
        _("The top cards of the stock and the waste are free too, and may pair with each other."),
        _("Draw moves the stock's top card to the waste."),
        passes,
        _("You lose when no move is left."),
    ]
