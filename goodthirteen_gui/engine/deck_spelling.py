"""The ways to spell a card. Some exclude each other, so a deck is tried in one after another."""

import re
from collections.abc import Iterator, Mapping
from urllib.parse import parse_qsl, unquote, urlsplit

from goodthirteen_gui.engine.cards import Rank, Suit

_LETTERS = {rank.letter: rank for rank in Rank} | {"0": Rank.TEN}
_NUMBERS = {str(rank.value): rank for rank in Rank}
_GERMAN_LETTERS = {"B": Rank.JACK, "D": Rank.QUEEN}
_SYMBOLS = {
    sign: suit
    for suit, signs in zip(Suit, ("♣♧", "♦♢", "♥♡❤", "♠♤"), strict=True)
    for sign in signs
}
_SUIT_LETTERS = {suit.value: suit for suit in Suit}
_RANK_NAMES = (
    "ace|ass two|deuce|zwei three|drei four|vier five|fünf six|sechs seven|sieben eight|acht "
    "nine|neun ten|zehn jack|knave|bube queen|dame king|könig|koenig"
)
_SUIT_NAMES = "club|clubs|kreuz diamond|diamonds|karo heart|hearts|herz spade|spades|pik"
_NAMES = {
    name: sign
    for sign, names in zip("A23456789TJQK♣♦♥♠", f"{_RANK_NAMES} {_SUIT_NAMES}".split(), strict=True)
    for name in names.split("|")
}
# Unicode has a Knight between the Jack and the Queen.
_PICTURES = {
    first + rank + (rank > Rank.JACK): f" {rank.letter}{sign} "
    for first, sign in zip(range(0x1F0A0, 0x1F0E0, 16), "♠♥♦♣", strict=True)
    for rank in Rank
}
_LINK = re.compile(r"https?://[^\s\[\]]+", re.IGNORECASE)


class Spelling:
    """Signs for ranks and suits. A rich one also reads names, pictures of cards and links."""

    def __init__(
        self, ranks: Mapping[str, Rank], suits: Mapping[str, Suit], *, is_rich: bool = True
    ) -> None:
        self.ranks, self.suits, self.is_rich = ranks, suits, is_rich
        self._suit = suit = f"[{''.join(suits)}]"
        self._rank = rank = f"(?:{'|'.join(sorted(ranks, key=len, reverse=True))})"
        # With nothing between them, "112" could be a Jack and a 2, or an Ace and a Queen.
        in_a_run = rank if "11" not in ranks else "(?:10|[02-9ATJQK" + "BD" * ("B" in ranks) + "])"
        # One word keeps to one spelling, or "Jack" would be read as J, AC and K.
        self.run = re.compile(f"(?:{rank}{suit})+|(?:{suit}{rank})+|{rank}(?!.)|{in_a_run}+")

    def is_cards(self, word: str) -> bool:
        return self.run.fullmatch(word.upper()) is not None

    def is_suited(self, word: str) -> bool:
        return self.is_cards(word) and self.cards_in(word)[0][1] is not None

    def cards_in(self, word: str) -> list[tuple[Rank, Suit | None]]:
        word, rank, suit = word.upper(), self._rank, self._suit
        for card in (f"(?P<rank>{rank})(?P<suit>{suit})", f"(?P<suit>{suit})(?P<rank>{rank})"):
            if re.fullmatch(f"(?:{card})+", word):
                return [
                    (self.ranks[c["rank"]], self.suits[c["suit"]]) for c in re.finditer(card, word)
                ]
        return [(self.ranks[sign], None) for sign in re.findall(rank, word)]

    def in_signs(self, text: str) -> str:
        """The text with its links opened, and its names and pictures written as signs."""
        if not self.is_rich:
            return text
        text = _LINK.sub(lambda link: self._cards_of_link(link[0]), text).translate(_PICTURES)
        names = _NAMES | ({} if "S" in self.suits else {"as": "A"})
        text = re.sub(r"[^\W\d_]{2,}", lambda word: names.get(word[0].lower(), word[0]), text)
        return re.sub(r"[ _-]of[ _-](?=[♣♦♥♠])", "", text, flags=re.IGNORECASE)

    def _cards_of_link(self, link: str) -> str:
        """A parameter's name is its label."""
        try:
            parts = urlsplit(link)
        except ValueError:
            return link
        named = [*parse_qsl(parts.query), *parse_qsl(parts.fragment.rpartition("?")[2])]
        bare = [*parts.path.split("/"), parts.query, parts.fragment]
        found = []
        for name, value in [*(("table", unquote(each)) for each in bare), *named]:
            words = re.findall(r"[^\s,;.|/_-]+", value)
            if all(map(self.is_cards, words)):
                cards = [card for word in words for card in self.cards_in(word)]
                # A few bare digits are more likely a number.
                if len(cards) > 20 or (cards and cards[0][1]):
                    found.append(f"{name}: {value.replace('_', ' ')}")
        return " ".join(found)


def _spelling(is_german: bool, has_suit_letters: bool, one_is_a_digit: bool) -> Spelling:
    ranks = _LETTERS | ({"1": Rank.ACE} if one_is_a_digit else _NUMBERS)
    suits = _SYMBOLS | (_SUIT_LETTERS if has_suit_letters else {})
    return Spelling(ranks | (_GERMAN_LETTERS if is_german else {}), suits)


def spellings() -> Iterator[Spelling]:
    """The plainest first. Each reads a word as the others do, or as another number of cards, so
    no text is two whole decks.
    """
    yield Spelling(_LETTERS | {"10": Rank.TEN}, _SYMBOLS | _SUIT_LETTERS, is_rich=False)
    for is_german, has_suit_letters in ((False, True), (True, True), (True, False)):
        for one_is_a_digit in (False, True):
            yield _spelling(is_german, has_suit_letters, one_is_a_digit)
