"""Adds up the effects that sound at the same time."""

import time
from array import array
from collections import deque
from collections.abc import Generator, Iterator
from itertools import islice, zip_longest

# The effects are soft enough that this many together cannot pass full scale.
VOICES = 4
STALL_SECONDS = 1.0


class Mixer:
    """One thread adds effects while the device's thread reads."""

    def __init__(self) -> None:
        self._voices: deque[Iterator[int]] = deque(maxlen=VOICES)
        self._read_at = time.monotonic()

    @property
    def is_stalled(self) -> bool:
        """Whether the device has stopped asking for sound."""
        return time.monotonic() - self._read_at > STALL_SECONDS

    def add(self, samples: "array[int]") -> None:
        self._voices.append(iter(samples))

    def read(self, count: int) -> "array[int]":
        """Up to `count` samples. The device fills the rest with silence."""
        self._read_at = time.monotonic()
        parts = [islice(voice, count) for voice in self._voices.copy()]
        return array("h", map(sum, zip_longest(*parts, fillvalue=0)))

    def stream(self) -> Generator["array[int]", int, None]:
        """The generator that miniaudio sends its requests to."""
        count = yield array("h")
        while True:
            count = yield self.read(count)
