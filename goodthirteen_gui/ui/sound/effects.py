"""The effects as notes, and the samples that they make."""

import math
from array import array
from functools import cache
from typing import NamedTuple

RATE = 22_050  # Samples a second: mono, signed and 16 bits wide.
FULL_SCALE = 32_767
_ATTACK = 0.006  # Seconds. A note that starts at once clicks.
_PENTATONIC = (0, 2, 4, 7, 9)


class Note(NamedTuple):
    pitch: float  # Semitones above middle C.
    start: float  # Seconds, like the length.
    length: float
    volume: float = 0.16


Effect = tuple[Note, ...]

DRAW: Effect = (Note(2, 0, 0.05, 0.1), Note(9, 0.015, 0.04, 0.06))
DEAL: Effect = tuple(Note(step, step * 0.045, 0.05, 0.09) for step in range(6))
UNDO: Effect = (Note(7, 0, 0.09, 0.1), Note(2, 0.06, 0.12, 0.1))
REFUSAL: Effect = (Note(-3, 0, 0.09), Note(-4, 0.1, 0.13))
WIN: Effect = tuple(
    Note(pitch, step * 0.09, 0.55, 0.13) for step, pitch in enumerate((12, 16, 19, 24, 28))
)
JAM: Effect = (Note(7, 0, 0.3, 0.12), Note(3, 0.16, 0.3, 0.12), Note(0, 0.32, 0.5, 0.12))
BREAK: Effect = (Note(12, 0, 0.08, 0.12), Note(6, 0.06, 0.1, 0.12), Note(-1, 0.13, 0.3, 0.14))
ROW: Effect = tuple(Note(pitch, step * 0.06, 0.3, 0.12) for step, pitch in enumerate((12, 16, 19)))
# It waits for the win's own notes, and for the medal to appear.
FANFARE: Effect = tuple(
    Note(pitch, start, 0.6, 0.1) for pitch, start in ((19, 0.8), (24, 0.95), (28, 1.1), (31, 1.1))
)


def removal(chain: int) -> Effect:
    """One step up the scale for each link. It stops after two octaves, before it is shrill."""
    octave, step = divmod(min(max(chain - 1, 0), 10), len(_PENTATONIC))
    return (Note(7 + 12 * octave + _PENTATONIC[step], 0, 0.24),)


@cache
def samples(effect: Effect) -> "array[int]":
    """Each note is a soft bell: a sine with a little of its octave, dying away to nothing."""
    wave = [0.0] * (math.ceil(RATE * max(note.start + note.length for note in effect)) + 1)
    for note in effect:
        first, count = int(note.start * RATE), int(note.length * RATE)
        turn = math.tau * 261.63 * 2 ** (note.pitch / 12) / RATE
        for index in range(count):
            envelope = min(1, index / (_ATTACK * RATE)) * (1 - index / count) ** 3
            tone = math.sin(turn * index) + 0.2 * math.sin(2 * turn * index)
            wave[first + index] += note.volume * envelope * tone
    return array("h", (round(value * FULL_SCALE) for value in wave))
