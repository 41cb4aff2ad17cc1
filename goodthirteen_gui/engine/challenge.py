"""A whole game as one short word, for a friend to race against.

docs/reference/formats.md defines the word. Words that were sent must go on working, so it never
changes.
"""

from collections.abc import Sequence
from hashlib import sha256

from goodthirteen_gui.engine.errors import InputError
from goodthirteen_gui.engine.goals import outcome
from goodthirteen_gui.engine.moves import Move
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Rules, State, Status
from goodthirteen_gui.i18n import _

LONGEST_WORD = 160
_LETTERS = "0123456789bcdfghjkmnpqrstvwxyz"  # Without vowels, it spells nothing rude.
_CHECK_LETTERS = 5
_BLOCKS = "▁▂▃▄▅▆▇█"
_CHAIN_PER_BLOCK = 3


def word_for(record: Record) -> str:
    """The word of an ended game. It is empty for any other, a jam, and one that is too long."""
    rules, states = record.rules, record.played_states()
    status = outcome(rules, states[-1])
    if not record.cursor or status is Status.PLAYING:
        return ""
    if status is Status.LOST and not rules.play_decides:
        return ""
    number = 1
    for state, move in reversed(_without_circles(states, record.played)):
        moves = _in_order(rules, state)
        number = number * len(moves) + moves.index(move)
    body = _spelled(number)
    word = body + _check(record, body)
    return word if len(word) <= LONGEST_WORD else ""


def moves_in(word: str, deal: Record) -> tuple[Move, ...]:
    """The whole game that a word holds. Raises InputError unless it was made for this deal."""
    body, check = word[:-_CHECK_LETTERS], word[-_CHECK_LETTERS:]
    if len(word) > LONGEST_WORD or set(word) - set(_LETTERS) or check != _check(deal, body):
        raise _damage()
    number = 0
    for letter in body:
        number = number * len(_LETTERS) + _LETTERS.index(letter)
    rules, state = deal.rules, deal.rules.start(deal.deck)
    line: dict[State, Move] = {}
    while number and state not in line and outcome(rules, state) is Status.PLAYING:
        moves = _in_order(rules, state)
        number, place = divmod(number, len(moves))
        line[state] = moves[place]
        state = rules.apply(state, moves[place])
    if number != 1 or not line or state in line:
        raise _damage()
    return tuple(line.values())


def chain_picture(states: Sequence[State]) -> str:
    """A block for each removal, as tall as its chain. It is empty in a game without chains."""
    heights = ((state.chain - 1) // _CHAIN_PER_BLOCK for state in states if state.chain)
    return "".join(_BLOCKS[min(height, len(_BLOCKS) - 1)] for height in heights)


def _without_circles(states: Sequence[State], moves: Sequence[Move]) -> list[tuple[State, Move]]:
    """Each position with its move, less any moves that led back to where they began."""
    last_visit = {state: place for place, state in enumerate(states)}
    steps, place = [], 0
    while (place := last_visit[states[place]]) < len(moves):
        steps.append((states[place], moves[place]))
        place += 1
    return steps


def _in_order(rules: Rules, state: State) -> list[Move]:
    return sorted(rules.legal_moves(state), key=str)


def _spelled(number: int) -> str:
    word = ""
    while number:
        number, digit = divmod(number, len(_LETTERS))
        word = _LETTERS[digit] + word
    return word


def _check(deal: Record, body: str) -> str:
    digest = sha256(f"{deal.rules.key}|{deal.deal}|{body}".encode()).digest()
    return _spelled(int.from_bytes(digest))[-_CHECK_LETTERS:]


def _damage() -> InputError:
    return InputError(_("Your friend's moves were damaged on the way, so this is the plain deal."))
