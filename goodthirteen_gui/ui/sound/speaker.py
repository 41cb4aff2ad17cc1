"""The audio device. It has its own thread, because opening one can take a second."""

import time
from queue import Empty, SimpleQueue
from threading import Thread

from goodthirteen_gui.ui.sound.effects import RATE, Effect, samples
from goodthirteen_gui.ui.sound.mixer import Mixer

IDLE_SECONDS = 10.0  # An open device keeps the sound card, and some computers, awake.
RETRY_SECONDS = 5.0
BACKENDS = ("WASAPI", "DSOUND", "COREAUDIO", "PULSEAUDIO", "ALSA", "SNDIO", "OSS")


class Speaker:
    """With no device it stays silent for a while, and then tries again."""

    def __init__(self) -> None:
        self.is_open = False
        self._silent_until = 0.0
        self._queue: SimpleQueue[Effect | None] = SimpleQueue()
        self._thread = Thread(target=self._run, name="sound", daemon=True)
        self._thread.start()

    @property
    def is_working(self) -> bool:
        return self._thread.is_alive() and time.monotonic() >= self._silent_until

    def play(self, effect: Effect) -> None:
        if self.is_working:
            self._queue.put(effect)

    def close(self) -> None:
        self._queue.put(None)
        # The device must stop calling Python before Python ends, but a stuck one is left behind.
        self._thread.join(0.5)

    def _run(self) -> None:
        while effect := self._queue.get():
            if self.is_working and not self._play_until_idle(effect):
                return

    def _play_until_idle(self, first: Effect) -> bool:
        """Return whether to wait for more."""
        try:
            import miniaudio
        except ImportError:
            return False
        mixer = Mixer()
        mixer.add(samples(first))
        stream = mixer.stream()
        next(stream)
        try:
            with miniaudio.PlaybackDevice(
                nchannels=1,
                sample_rate=RATE,
                buffersize_msec=40,
                backends=[miniaudio.Backend[name] for name in BACKENDS],
                app_name="Good Thirteen",
            ) as device:
                device.start(stream)
                self.is_open = True
                while effect := self._queue.get(timeout=IDLE_SECONDS):
                    if mixer.is_stalled:  # As when the sound server has restarted.
                        self._queue.put(effect)
                        return True
                    mixer.add(samples(effect))
        except Empty:
            return True
        except miniaudio.MiniaudioError:
            self._silent_until = time.monotonic() + RETRY_SECONDS
            return True
        finally:
            self.is_open = False
        return False
