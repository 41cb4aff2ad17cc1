"""What every game shares: slots, states, and removals that total thirteen."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from enum import Enum, StrEnum, auto
from itertools import combinations
from typing import ClassVar

from goodthirteen_gui.engine.cards import THIRTEEN, Card, Deck, Rank
from goodthirteen_gui.engine.errors import IllegalMoveError
from goodthirteen_gui.engine.moves import Move, Remove, Shift, Turn
from goodthirteen_gui.i18n import _

Pile = tuple[Card, ...]


class SlotKind(Enum):
    TABLE = auto()
    PILE = auto()
    RESERVE = auto()
    WASTE = auto()
    STOCK = auto()
    DISCARDS = auto()


@dataclass(frozen=True)
class Slot:
    """A place where cards lie. `number` counts the slots of one kind from 1."""

    kind: SlotKind
    number: int = 1
    row: int = 1
    covered_by: tuple[int, ...] = ()


# Every game's slots end with these two, so both have the same index in all games.
STOCK, DISCARDS = -2, -1
STOCK_AND_DISCARDS = (Slot(SlotKind.STOCK), Slot(SlotKind.DISCARDS))


@dataclass(frozen=True)
class State:
    """A position: one pile for each slot of the rules, with its top card last."""

    piles: tuple[Pile, ...]
    fresh: frozenset[Card] = frozenset()
    chain: int = 0
    score: int = 0
    recycles: int = 0

    @property
    def stock(self) -> Pile:
        return self.piles[STOCK]

    @property
    def cleared(self) -> Pile:
        return self.piles[DISCARDS]

    def with_piles(self, changes: dict[int, Pile]) -> "State":
        piles = list(self.piles)
        for slot, pile in changes.items():
            piles[slot] = pile
        return replace(self, piles=tuple(piles))


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


@dataclass(frozen=True)
class Rules(ABC):
    """One game. The fields of a subclass are its options."""

    name: ClassVar[str]
    slots: ClassVar[tuple[Slot, ...]]
    is_scored: ClassVar[bool] = False
    play_decides: ClassVar[bool] = True  # False where the deal alone decides who wins.

    @property
    @abstractmethod
    def title(self) -> str:
        """The game's name as players read it."""

    @property
    @abstractmethod
    def summary(self) -> str:
        """The game in a line."""

    @property
    def variant(self) -> str:
        """The options in words; empty for a game that has none."""
        return ""

    @property
    def full_title(self) -> str:
        return f"{self.title} ({self.variant})" if self.variant else self.title

    @property
    def key(self) -> str:
        """Names the game and its options in stored data, so it never changes."""
        options = (f"{option}={value:d}" for option, value in asdict(self).items())
        return " ".join([self.name, *options])

    @abstractmethod
    def start(self, deck: Deck) -> State:
        """Lay out the opening position."""

    @abstractmethod
    def free_cards(self, state: State) -> dict[Card, int]:
        """The cards that may be played, in reading order, each with its slot."""

    @abstractmethod
    def why_lost(self) -> str:
        """What a lost game looks like, and what it says about the play."""

    def is_won(self, state: State) -> bool:
        return not any(state.piles[:DISCARDS])

    def is_face_up(self, state: State, slot: int, depth: int) -> bool:
        return self.slots[slot].kind is not SlotKind.STOCK

    def unseen_cards(self, state: State) -> Pile:
        """The cards that have not yet been face up."""
        return state.stock

    def recycles_left(self, state: State) -> int | None:
        """How often the waste may still be turned over; None in a game without a waste."""
        return None

    def legal_moves(self, state: State) -> list[Move]:
        if self.is_won(state):
            return []
        return [*removals_among(self.free_cards(state)), *self._other_moves(state)]

    def status(self, state: State) -> Status:
        if self.is_won(state):
            return Status.WON
        return Status.PLAYING if self.legal_moves(state) else Status.LOST

    def apply(self, state: State, move: Move) -> State:
        """The position after a move, refills included. Raises IllegalMoveError."""
        if self.is_won(state):
            raise IllegalMoveError(_("The game is already won."))
        match move:
            case Remove():
                return self._remove(state, move)
            case Shift():
                return self._shift(state, move)
            case Turn():
                return self._turn(state, move)

    def finishing_moves(self, state: State) -> list[Move]:
        """The rest of the game once the win is certain and plain to see, else nothing."""
        return []

    def is_hopeless(self, state: State) -> bool:
        """Whether moves remain, but with every card seen none of them leads to a removal."""
        if self.unseen_cards(state) or self.status(state) is not Status.PLAYING:
            return False
        reached, pending = {state}, [state]
        while pending:
            position = pending.pop()
            if removals_among(self.free_cards(position)):
                return False
            following = {self.apply(position, move) for move in self._other_moves(position)}
            pending += following - reached
            reached |= following
        return True

    def _other_moves(self, state: State) -> list[Move]:
        """The legal moves that are no removal."""
        return []

    def _remove(self, state: State, move: Remove) -> State:
        slots = self._slots_of(state, move.cards)
        if reason := why_not_thirteen(move.cards):
            raise IllegalMoveError(reason)
        changes = {slot: state.piles[slot][:-1] for slot in slots}
        return state.with_piles({**changes, DISCARDS: state.cleared + move.cards})

    def _shift(self, state: State, move: Shift) -> State:
        raise IllegalMoveError(_("Cards do not move between piles in this game."))

    def _turn(self, state: State, move: Turn) -> State:
        if move is Turn.RECYCLE:
            raise IllegalMoveError(_("This game has no waste to turn over."))
        raise IllegalMoveError(_("The stock refills the gaps by itself."))

    def _slots_of(self, state: State, cards: Sequence[Card]) -> list[int]:
        """Where the given cards lie, provided that all are free."""
        free = self.free_cards(state)
        for card in cards:
            if card not in free:
                raise IllegalMoveError(_why_not_free(state, card).format(card=card.name))
        return [free[card] for card in cards]


def removals_among(cards: Iterable[Card]) -> list[Remove]:
    """Every King and every pair that totals thirteen."""
    cards = list(cards)
    kings = [Remove(card) for card in cards if card.rank is Rank.KING]
    return kings + [Remove(a, b) for a, b in combinations(cards, 2) if a.rank + b.rank == THIRTEEN]


def why_not_thirteen(cards: Sequence[Card]) -> str | None:
    """Why one or two cards are no removal, with advice about the first; None if they are one."""
    total = sum(card.rank for card in cards)
    if total == THIRTEEN:
        return None
    advice = pairing_advice(cards[0].rank)
    if len(cards) == 1:
        return advice
    return f"{' + '.join(str(card.rank.value) for card in cards)} = {total}. {advice}"


def pairing_advice(rank: Rank) -> str:
    """What a rank goes with. Whole sentences, since the articles vary."""
    return (
        _("An Ace pairs with a Queen."),
        _("A 2 pairs with a Jack."),
        _("A 3 pairs with a 10."),
        _("A 4 pairs with a 9."),
        _("A 5 pairs with an 8."),
        _("A 6 pairs with a 7."),
        _("A 7 pairs with a 6."),
        _("An 8 pairs with a 5."),
        _("A 9 pairs with a 4."),
        _("A 10 pairs with a 3."),
        _("A Jack pairs with a 2."),
        _("A Queen pairs with an Ace."),
        _("A King goes alone."),
    )[rank - 1]


def _why_not_free(state: State, card: Card) -> str:
    if card in state.cleared:
        return _("The {card} is already cleared.")
    if card in state.stock:
        return _("The {card} is still in the stock.")
    return _("The {card} is covered.")
