"""Marks for the text that players read.

gettext, not Qt's `tr`, because the engine words its own refusals and imports no Qt.
"""

import gettext

LANGUAGES = {"en": "English"}

_catalogue = gettext.NullTranslations()


def _(text: str) -> str:
    return _catalogue.gettext(text)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue.ngettext(singular, plural, count)
