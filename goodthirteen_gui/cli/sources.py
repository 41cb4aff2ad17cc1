"""Where decks come from: lists of deal numbers, and files. Long ones are read as they are used."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import cast

from goodthirteen_gui.engine.cards import Deck
from goodthirteen_gui.engine.deals import parse_deal_number
from goodthirteen_gui.engine.deck_order import Written
from goodthirteen_gui.engine.errors import InputError
from goodthirteen_gui.i18n import _

_LONGEST_LINE = 10_000


class DealList:
    """Deal numbers such as `3,9,20-25`, checked at once but never spelled out in memory."""

    def __init__(self, text: str) -> None:
        self._ranges = [_deal_range(part) for part in text.split(",")]
        # Not __len__, which stops at 2^63.
        self.count = sum(deals.stop - deals.start for deals in self._ranges)

    def __iter__(self) -> Iterator[int]:
        return chain.from_iterable(self._ranges)


def _deal_range(text: str) -> range:
    start, dash, end = text.partition("-")
    if not start.strip() or (dash and not end.strip()):
        message = _("{text!r} is not a deal or a range. Lists look like 7, 1-500 or 3,9,20-25.")
        raise InputError(message.format(text=text[:50]))
    first = parse_deal_number(start)
    last = parse_deal_number(end) if dash else first
    if last < first:
        raise InputError(
            _("The range {first}-{last} runs backwards.").format(first=first, last=last)
        )
    return range(first, last + 1)


def deck_in(name: str, written: Written) -> Deck:
    """The one deck of a file."""
    # Late, because most launches have no deck and the scanner compiles its patterns on import.
    from goodthirteen_gui.engine.deck_reader import MAX_BYTES, read_deck

    with _opened(name, "--deck") as file:
        return read_deck(file.read(MAX_BYTES + 1), written)


def decks_in(name: str, written: Written) -> Iterator[tuple[int, Deck]]:
    """The decks of a file that has one a line, each with its line number."""
    with _opened(name, "--decks") as file:
        found = False
        for number, line in enumerate(_lines_of(file), start=1):
            try:
                deck = _deck_on_line(line, number, written)
            except InputError as error:
                message = _("line {number}: {reason}")
                raise InputError(message.format(number=number, reason=error)) from error
            if deck:
                found = True
                yield number, deck
        if not found:
            raise InputError(_("There are no decks. Write each deck on a line of its own."))


def _lines_of(file: io.BufferedReader) -> Iterator[str]:
    """Each as soon as it has arrived, and one that is too long without waiting for its end."""
    import webencodings

    texts, _encoding = webencodings.iter_decode(iter(file.read1, b""), webencodings.UTF8)
    newlines, rest = io.IncrementalNewlineDecoder(None, translate=True), ""
    for text in texts:
        *lines, rest = (rest + newlines.decode(text)).split("\n")
        yield from lines
        if len(rest) >= _LONGEST_LINE:
            break
    yield rest


def _deck_on_line(line: str, number: int, written: Written) -> Deck | None:
    """None for a blank line or a comment."""
    from goodthirteen_gui.engine.deck_reader import check_deck, plain_text
    from goodthirteen_gui.engine.deck_scanner import Scan, scan_deck

    if len(line) >= _LONGEST_LINE:
        raise InputError(_("This line is far too long for a deck."))
    scan = scan_deck(plain_text(line), written)
    if not (scan.cards or scan.unknown or scan.objection):
        return None
    # The scanner saw one line, and its messages should give the file's.
    cards = tuple(card._replace(line=number) for card in scan.cards)
    unknown = tuple(word._replace(line=number) for word in scan.unknown)
    return check_deck(Scan(cards, unknown, (), scan.objection))


@contextmanager
def _opened(name: str, option: str) -> Iterator[io.BufferedReader]:
    """A file or standard input. Whatever goes wrong in reading it is reported under its name."""
    if not name:
        message = _("{option} needs a file name, or - for standard input.")
        raise InputError(message.format(option=option))
    label = _("standard input") if name == "-" else name
    try:
        if name != "-":
            with Path(name).open("rb") as file:
                yield file
        elif sys.stdin:
            yield cast(io.BufferedReader, sys.stdin.buffer)
        else:
            raise InputError(_("It is closed."))
    except OSError as error:
        message = _("Cannot read {file}: {reason}.")
        raise InputError(message.format(file=label, reason=error.strerror)) from error
    except InputError as error:
        raise InputError(f"{label}: {error}") from error
