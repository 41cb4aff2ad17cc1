"""How the player wants the cards to look, and the colours that follow from it."""

from typing import NamedTuple

from goodthirteen_gui.engine.cards import Suit

# In the order of the suits: clubs, diamonds, hearts, spades.
_TWO_INKS = ("#1d212b", "#bd1a30", "#bd1a30", "#1d212b")
_FOUR_INKS = ("#14702f", "#1553c0", "#bd1a30", "#1d212b")
_TWO_STRONG_INKS = ("#000000", "#b00012", "#b00012", "#000000")
_FOUR_STRONG_INKS = ("#00611c", "#003fc4", "#b00012", "#000000")

BACK_INKS = {"crimson": "#861a2d", "lattice": "#1c3c78", "waves": "#0d5560"}


class Style(NamedTuple):
    large_index: bool = False
    deep_strip: bool = False  # A covered card shows 40% of its height, and not just 22%.
    small: bool = False  # Only a rank and a suit, for a card the size of a key.
    four_colours: bool = False
    values: bool = False
    high_contrast: bool = False
    back: str = "crimson"

    def ink(self, suit: Suit) -> str:
        if self.high_contrast:
            inks = _FOUR_STRONG_INKS if self.four_colours else _TWO_STRONG_INKS
        else:
            inks = _FOUR_INKS if self.four_colours else _TWO_INKS
        return inks[list(Suit).index(suit)]

    @property
    def stock(self) -> tuple[str, str]:
        """The colours at the top and at the foot."""
        return ("#ffffff", "#ffffff") if self.high_contrast else ("#fffdf7", "#f8f2e3")

    @property
    def edge(self) -> tuple[str, float]:
        """Its colour and width."""
        return ("#000000", 5.0) if self.high_contrast else ("#c4baa2", 1.5)


CLASSIC = Style()
