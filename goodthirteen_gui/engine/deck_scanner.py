"""Find the cards in text as people type it. Nothing is refused here: see `deck_reader`."""

import re
import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from goodthirteen_gui.engine.cards import Rank, Suit

_RANKS = {rank.letter: rank for rank in Rank} | {"10": Rank.TEN, "0": Rank.TEN}
_SUIT_SIGNS = {
    Suit.CLUBS: "C♣♧",
    Suit.DIAMONDS: "D♦♢",
    Suit.HEARTS: "H♥♡❤",
    Suit.SPADES: "S♠♤",
}
_SUITS = {sign: suit for suit, signs in _SUIT_SIGNS.items() for sign in signs}

_RANK = f"(?:{'|'.join(_RANKS)})"
_SUIT = f"[{''.join(_SUITS)}]"
# One word keeps to one spelling, or "Jack" would be read as J, AC and K.
_RUN_OF_CARDS = re.compile(f"(?:{_RANK}{_SUIT})+|(?:{_SUIT}{_RANK})+|{_RANK}+")
_WORD = re.compile(r"""[^\s,;.|/*•·\-–—"'`‘’‚“”„«»()\[\]{}<>]+""")
# Emoji selectors, zero-width and direction marks, byte-order marks and the DOS end of file.
_INVISIBLE = re.compile("[\ufe0e\ufe0f\u200b-\u200f\u2060\ufeff\x1a]")
_LONGEST_QUOTE = 20


class TypedCard(NamedTuple):
    """A card as it was typed. `suit` is None where only the rank was given."""

    rank: Rank
    suit: Suit | None
    line: int


class UnknownWord(NamedTuple):
    text: str
    line: int


@dataclass(frozen=True)
class Scan:
    """What a text holds, in reading order. Lines count from 1."""

    cards: tuple[TypedCard, ...]
    unknown: tuple[UnknownWord, ...]
    title_lines: tuple[int, ...]


def scan_deck(text: str) -> Scan:
    """Read any text, however incomplete, skipping its titles, labels and comments."""
    plain = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))
    lines = [(n, _words_of(line)) for n, line in enumerate(plain.splitlines(), start=1)]
    lines = [(n, words) for n, words in lines if words]
    start = _count_title_lines([words for _, words in lines])
    cards: list[TypedCard] = []
    unknown: list[UnknownWord] = []
    for number, words in lines[start:]:
        for word in words:
            if _is_cards(word):
                cards += _cards_in(word, number)
            else:
                unknown.append(UnknownWord(_worth_quoting(word), number))
    return Scan(tuple(cards), tuple(unknown), tuple(n for n, _ in lines[:start]))


def _count_title_lines(lines: list[list[str]]) -> int:
    cards = [word for words in lines for word in words if _is_cards(word)]
    has_suits = 2 * sum(map(_is_suited, cards)) > len(cards)
    for count, words in enumerate(lines):
        # Above cards with suits, a bare number such as that of "Deal: 4" is no card.
        if not _is_title(words) and (not has_suits or any(map(_is_suited, words))):
            return count
    # A title stands above cards. With none below, its words are reported like any others.
    return 0


def _words_of(line: str) -> list[str]:
    *labelled, rest = map(_words_in, line.partition("#")[0].split(":"))
    words = [word for part in labelled for word in _without_label(_join_suits(part))]
    return words + _join_suits(rest)


def _words_in(text: str) -> list[str]:
    """A sign that could not be decoded is a separator among cards, and a letter in other words."""
    words: list[str] = []
    for word in _WORD.findall(text):
        parts = word.replace("\ufffd", " ").split()
        is_cards = all(_is_cards(part) or part.upper() in _SUITS for part in parts)
        words += parts if is_cards else [word]
    return words


def _join_suits(words: list[str]) -> list[str]:
    """Read "K ♠ Q ♣" as two cards, provided that every other word is a suit."""
    firsts, seconds = words[::2], words[1::2]
    for suits in (firsts, seconds):
        if len(firsts) == len(seconds) and all(word.upper() in _SUITS for word in suits):
            return [first + second for first, second in zip(firsts, seconds, strict=True)]
    return words


def _without_label(words: list[str]) -> list[str]:
    """Drop the label, such as "Row 2", that ends the words before a colon."""
    if len(words) == 1 and not _is_suited(words[0]):
        return []
    start = next((i for i, word in enumerate(words) if not _is_cards(word)), len(words))
    # An odd word with cards after it is a slip, and is kept so that it is reported.
    return words[:start] if _is_title(words[start:]) else words


def _is_title(words: list[str]) -> bool:
    """Tell prose from cards with a slip among them. Prose may hold "as", "a" or a date."""
    cards = sum(map(_is_cards, words))
    others = len(words) - cards
    return others > 0 and sum(map(_is_suited, words)) < others and cards <= 4 * others


def _is_cards(word: str) -> bool:
    return _RUN_OF_CARDS.fullmatch(word.upper()) is not None


def _is_suited(word: str) -> bool:
    return _is_cards(word) and re.search(_SUIT, word.upper()) is not None


def _cards_in(word: str, line: int) -> list[TypedCard]:
    ranks = [_RANKS[sign] for sign in re.findall(_RANK, word.upper())]
    suits = [_SUITS[sign] for sign in re.findall(_SUIT, word.upper())]
    return [TypedCard(rank, suits[i] if suits else None, line) for i, rank in enumerate(ranks)]


def _worth_quoting(word: str) -> str:
    """A short word whole; of a long run of cards, the place where reading stopped."""
    good = _RUN_OF_CARDS.match(word.upper())
    start = good.end() if good and len(word) > _LONGEST_QUOTE else 0
    return word[start : start + _LONGEST_QUOTE]
