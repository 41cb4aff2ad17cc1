"""The invisible marks that chat programs and editors put into text."""

import re

_MARKS = re.compile(
    "[\x1a\u00ad\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]"
)


def without_invisible_marks(text: str) -> str:
    return _MARKS.sub("", text)
