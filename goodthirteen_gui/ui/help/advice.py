"""The help's strategy, and its comparison of the games."""

from goodthirteen_gui.analysis.good_thirteen.odds import percent
from goodthirteen_gui.analysis.win_rates import WIN_RATES
from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.games import GAMES, RULE_SETS
from goodthirteen_gui.engine.pyramid import Pyramid, RelaxedPyramid
from goodthirteen_gui.engine.rules import Rules
from goodthirteen_gui.i18n import _
from goodthirteen_gui.ui.help.page import HelpPage


def write_strategy(page: HelpPage, rules: Rules) -> None:
    page.heading(_("What decides the game"))
    if rules.play_decides:
        text = _(
            "Perfect play, with every card known, wins {rate} of deals. One move can lose a "
            "deal that could be won, and the review shows which it was."
        )
    else:
        text = _(
            "The shuffle decides, in your favour {rate} of the time. Cards leave the stock in "
            "the same order whatever you remove, and those with no partner yet must stay on the "
            "table. If they ever number ten, the table jams. No order of play changes that."
        )
    page.paragraphs(text.format(rate=percent(WIN_RATES[rules.key])))
    page.heading(_("How to win more often") if rules.play_decides else _("How to score"))
    if isinstance(rules, Baroness):
        page.bullets(*_baroness_tips(rules))
    elif isinstance(rules, Pyramid):
        page.bullets(*_pyramid_tips(rules))
    else:
        page.bullets(*_scoring_tips())


def write_comparison(page: HelpPage) -> None:
    page.heading(_("The four games"))
    page.paragraphs(_("All four remove pairs that total 13, and Kings alone."))
    rows = []
    for name, game in GAMES.items():
        for rules in (rules for rules in RULE_SETS if rules.name == name):
            rate = percent(WIN_RATES[rules.key])
            decider = _("The deal and your play") if game.play_decides else _("The deal alone")
            rows.append((rules.full_title, decider, rate))
    page.bullets(*(f"{game().title}: {game().summary}" for game in GAMES.values()))
    page.table((_("Game"), _("What decides the win"), _("Winnable")), rows)
    page.paragraphs(
        _(
            "Good Thirteen's share of winnable deals is exact. The others were measured with a "
            "solver that sees every card, so expect to win fewer."
        )
    )


def _scoring_tips() -> list[str]:
    return [
        _("Use a new card when you can. This habit alone triples a careless score."),
        _("Long chains pay best: ten removals in a row earn 55 points, two chains of five 30."),
        _("Look at what stays behind. Leave partners for as many unseen cards as you can."),
        _("Keep a pair whose ranks are still to come. A pair with none to come only takes room."),
        _("Do not save Kings. Take one while it is new, or use it to start the next chain."),
        _("Par needs knowledge of the stock's order, so expect to fall short of it."),
    ]


def _baroness_tips(rules: Baroness) -> list[str]:
    tips = [
        _("A draw covers every pile, so look for removals first."),
        _("When a card has two partners, see what each of them would uncover."),
        _("Two partners in one pile cannot pair where they lie. Dig that pile out early."),
    ]
    if rules.gaps:
        tips.append(_("Use an empty pile before you draw: moving a card there frees another."))
    return tips


def _pyramid_tips(rules: Pyramid) -> list[str]:
    tips = [
        _("Remove a free King at once. It partners nothing and only covers other cards."),
        _("When a card has two partners, prefer the one that frees more of the pyramid."),
        _(
            "Each rank has four cards. Before you use one, check that no card of the pyramid "
            "is left with partners only among the cards that it covers or that cover it."
        ),
    ]
    if rules.passes > 1:
        tips.append(_("The stock comes round in the same order, so remember what is in it."))
    if isinstance(rules, RelaxedPyramid):
        tips.append(_("The stock and the waste need not be cleared. Spend them on the pyramid."))
    return tips
