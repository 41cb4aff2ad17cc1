"""The colour schemes of the window, and the felts of the table."""

from typing import NamedTuple


class Scheme(NamedTuple):
    """The window's colours, each named for its role."""

    chrome: str
    panel: str
    button: str
    button_hover: str
    edge: str
    text: str
    muted: str
    disabled: str
    accent: str
    on_accent: str
    warning: str


class Felt(NamedTuple):
    """The cloth's colour in the middle and at the edge."""

    lit: str
    edge: str


SCHEMES = {
    "dark": Scheme(
        chrome="#10211b",
        panel="#142922",
        button="#263b33",
        button_hover="#345046",
        edge="#263b33",
        text="#f2f5f1",
        muted="#b9ccc1",
        disabled="#7b8f85",
        accent="#f0c35e",
        on_accent="#1d2027",
        warning="#ffb4a2",
    ),
    "light": Scheme(
        chrome="#fcfaf4",
        panel="#f2efe5",
        button="#e6e2d5",
        button_hover="#d6d1c0",
        edge="#d6d1c0",
        text="#1a231f",
        muted="#48554e",
        disabled="#868d87",
        accent="#135538",
        on_accent="#ffffff",
        warning="#a02414",
    ),
    "contrast": Scheme(
        chrome="#000000",
        panel="#000000",
        button="#1c1c1c",
        button_hover="#404040",
        edge="#ffffff",
        text="#ffffff",
        muted="#ffffff",
        disabled="#9a9a9a",
        accent="#ffe600",
        on_accent="#000000",
        warning="#ffb4a2",
    ),
}

FELTS = {
    "green": Felt("#1d6f4d", "#0c3a2b"),
    "blue": Felt("#235f94", "#0e2b4a"),
    "wine": Felt("#7d2c3f", "#3a111d"),
    "slate": Felt("#4d5763", "#1f252c"),
}
CONTRAST_FELT = Felt("#000000", "#000000")
