"""The decks and backs on offer, and putting the chosen ones on the table."""

from goodthirteen_gui.i18n import _
from goodthirteen_gui.models.preferences import Preferences


def deck_choices() -> dict[str, str]:
    return {"classic": _("Classic")}


def back_choices() -> dict[str, str]:
    return {"crimson": _("Crimson")}


def apply_deck(preferences: Preferences, *, high_contrast: bool) -> str | None:
    return None
