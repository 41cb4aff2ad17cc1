"""The effects by their samples, the device by miniaudio's null back end, and what plays when."""

import subprocess
import sys
from array import array
from itertools import pairwise
from unittest.mock import MagicMock, Mock

import miniaudio
import pytest

from goodthirteen_gui.engine.games import DEFAULT_RULES, GAMES
from goodthirteen_gui.engine.moves import Turn
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Status
from goodthirteen_gui.models.messages import Command
from goodthirteen_gui.models.session import Session
from goodthirteen_gui.models.table.activity import Activity
from goodthirteen_gui.ui.sound import effects, mixer, speaker
from goodthirteen_gui.ui.sound.effects import FULL_SCALE, RATE, removal, samples
from goodthirteen_gui.ui.sound.mixer import VOICES, Mixer
from goodthirteen_gui.ui.sound.player import Sounds
from tests.support.player import played_greedily

NAMED = [effects.DRAW, effects.DEAL, effects.UNDO, effects.REFUSAL, effects.WIN, effects.JAM]
DEAL = Record.of_deal(DEFAULT_RULES, 4)


@pytest.fixture
def device(monkeypatch):
    """Stands in for the Speaker class."""
    device = Mock()
    monkeypatch.setattr(speaker, "Speaker", device)
    return device


@pytest.fixture
def heard(device):
    heard = []
    device.return_value.play = heard.append
    return heard


@pytest.fixture
def session(device):
    session = Session()
    session.play(DEAL)
    session.preferences.sound = True
    sounds = Sounds(session)
    yield session
    sounds.close()
    session.close()


@pytest.mark.parametrize("effect", [*NAMED, removal(1), removal(28)])
def test_an_effect_is_short_and_soft_and_does_not_click(effect):
    wave = samples(effect)
    assert len(wave) < RATE
    assert FULL_SCALE / 20 < max(map(abs, wave)) < FULL_SCALE / VOICES
    assert wave[0] == wave[-1] == 0


def test_the_pitch_rises_along_a_chain():
    waves = [samples(removal(chain)) for chain in range(1, 12)]
    cycles = [sum(a < 0 <= b for a, b in pairwise(wave)) for wave in waves]
    assert cycles == sorted(set(cycles))


def test_the_mixer_adds_the_latest_effects():
    mixer = Mixer()
    for _ in range(VOICES + 3):
        mixer.add(array("h", [1, 2, 3]))
    assert list(mixer.read(2)) == [VOICES, 2 * VOICES]
    mixer.add(array("h", [10, 20]))
    assert list(mixer.read(5)) == [3 * (VOICES - 1) + 10, 20]
    assert not mixer.read(5)


def test_the_device_takes_the_samples_then_rests_and_wakes(qtbot, monkeypatch):
    taken, read = array("h"), Mixer.read

    def listen(mixer, count):
        taken.extend(part := read(mixer, count))
        return part

    monkeypatch.setattr(Mixer, "read", listen)
    monkeypatch.setattr(speaker, "BACKENDS", ("NULL",))
    null = speaker.Speaker()
    assert not null.is_open
    null.play(effects.DRAW)
    qtbot.waitUntil(lambda: taken == samples(effects.DRAW) and null.is_open)
    monkeypatch.setattr(speaker, "IDLE_SECONDS", 0)
    null.play(effects.UNDO)
    qtbot.waitUntil(lambda: not null.is_open)
    monkeypatch.setattr(speaker, "IDLE_SECONDS", 60)
    null.play(effects.DRAW)
    qtbot.waitUntil(lambda: null.is_open)
    null.close()
    qtbot.waitUntil(lambda: not (null.is_open or null.is_working))


def test_with_no_device_the_speaker_rests_quietly_and_then_tries_again(qtbot, monkeypatch):
    open_device = Mock(side_effect=miniaudio.MiniaudioError("no device"))
    monkeypatch.setattr(miniaudio, "PlaybackDevice", open_device)
    monkeypatch.setattr(speaker, "time", clock := Mock(monotonic=lambda: 0))
    silent = speaker.Speaker()
    silent.play(effects.WIN)
    qtbot.waitUntil(lambda: not silent.is_working)
    silent.play(effects.WIN)
    assert open_device.call_count == 1
    clock.monotonic = lambda: speaker.RETRY_SECONDS
    silent.play(effects.WIN)
    qtbot.waitUntil(lambda: open_device.call_count == 2)
    silent.close()


def test_a_device_that_stops_asking_for_sound_is_opened_anew(qtbot, monkeypatch):
    monkeypatch.setattr(miniaudio, "PlaybackDevice", open_device := MagicMock())
    open_device.return_value.__exit__.return_value = False
    monkeypatch.setattr(mixer, "time", clock := Mock(monotonic=lambda: 0))
    dead = speaker.Speaker()
    dead.play(effects.WIN)
    qtbot.waitUntil(lambda: dead.is_open)
    clock.monotonic = lambda: 2 * mixer.STALL_SECONDS
    dead.play(effects.WIN)
    qtbot.waitUntil(lambda: open_device.call_count == 2)
    dead.close()


def test_miniaudio_is_not_imported_until_needed():
    code = "import sys, goodthirteen_gui.ui.sound.speaker; print('miniaudio' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def test_switching_sound_off_lets_go_of_the_device(session, device):
    assert not device.called
    session.run(Command.RESTART)
    session.preferences.sound = False
    session.run(Command.RESTART)
    assert device.call_count == device().play.call_count == device().close.call_count == 1


def test_each_event_has_its_sound(session, heard):
    session.play(Record.of_deal(GAMES["pyramid"](), 1))
    session.controller.play(Turn.DRAW)
    session.controller.undo()
    session.picker.fill_gap()
    assert heard == [effects.DEAL, effects.DRAW, effects.UNDO, effects.REFUSAL]


@pytest.mark.parametrize(
    ("status", "last"), [(Status.WON, effects.WIN), (Status.LOST, effects.JAM)]
)
def test_removals_follow_the_chain_until_the_end(session, heard, status, last):
    games = (played_greedily(Record.of_deal(DEFAULT_RULES, deal)) for deal in range(1, 50))
    record = next(
        record
        for record in games
        if len(record.moves) > 3 and DEFAULT_RULES.status(record.state()) is status
    )
    session.play(Record(record.rules, record.deck))
    for move in record.moves:
        session.controller.play(move)
    sounds = [
        effects.BREAK if before.fresh and after.chain < before.chain else removal(after.chain)
        for before, after in pairwise(record.states()[:-1])
    ]
    assert heard == [effects.DEAL, *sounds, last]
    assert effects.BREAK in sounds or status is Status.LOST


def test_a_review_is_silent_and_so_is_leaving_it(session, heard):
    session.review(Activity(played_greedily(DEAL)))
    for moves in (3, 9, 5):
        session.controller.history.setIndex(moves)
    session.controller.leave()
    assert heard == []
