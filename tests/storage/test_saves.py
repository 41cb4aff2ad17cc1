import errno
import json
import os
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from goodthirteen_gui.engine.cards import FULL_DECK
from goodthirteen_gui.engine.deals import LAST_DEAL
from goodthirteen_gui.engine.errors import InputError
from goodthirteen_gui.engine.games import RULE_SETS
from goodthirteen_gui.engine.moves import Turn
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.storage.errors import StorageError
from goodthirteen_gui.storage.save_format import MOST_MOVES, VERSION, decode_save, encode_save
from goodthirteen_gui.storage.saves import read_save, write_save
from tests.support.command import output, run
from tests.support.stored_games import played, script

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")
GAME = played()
DATA = encode_save(GAME)
FIELDS = json.loads(DATA)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game ♠.thirteen"


def refusal(file):
    with pytest.raises(InputError) as caught:
        read_save(file)
    assert str(file) in str(caught.value)
    return str(caught.value)


@given(st.sampled_from(RULE_SETS), st.integers(1, LAST_DEAL), st.integers(0, 80), st.data())
def test_any_game_comes_back(rules, deal, moves, data):
    record = played(deal, moves, rules)
    record = replace(record, cursor=data.draw(st.integers(0, record.cursor)))
    assert decode_save(encode_save(record)) == record


@given(st.sampled_from(RULE_SETS), st.permutations(FULL_DECK))
def test_any_deck_comes_back(rules, deck):
    record = Record(rules, tuple(deck))
    assert decode_save(encode_save(record)) == record


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be"])
def test_a_file_that_notepad_saved_again(file, encoding):
    mark = "\ufeff" if "16" in encoding else ""
    file.write_bytes((mark + DATA.decode().replace("\n", "\r\n")).encode(encoding))
    assert read_save(file) == GAME


def test_deal_and_cursor_are_optional_and_other_fields_are_ignored():
    fields = {name: FIELDS[name] for name in FIELDS.keys() - {"deal", "cursor"}} | {"note": "hi"}
    assert decode_save(json.dumps(fields).encode()) == replace(GAME, deal=None)


def test_a_file_cut_anywhere_is_called_cut_short():
    for length in range(1, len(DATA.rstrip())):
        with pytest.raises(InputError, match="cut short"):
            decode_save(DATA[:length])


BAD_FILES = {
    "empty": b"",
    "not a Good Thirteen saved game": b"\x89PNG\r\n\x1a\n\0\0",
    "is not a Good Thirteen": b"KS QC 3D",
    "It is not a Good": b'["format"]',
    "over 1 MiB": DATA + b" " * 2**20,
    "nested too deeply": b'{"a":' + b"[" * 500_000,
    "line 3, column 3 is not valid JSON": DATA.replace(b",", b"", 1),
    "'cursor' appears twice": DATA.replace(b"{", b'{"cursor": 0,', 1),
    "number that is far too long": b"1" * 5000,
    "'moves' is missing": DATA.replace(b"moves", b"m"),
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause(file, cause):
    file.write_bytes(BAD_FILES[cause])
    assert cause in refusal(file)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": "other"}, "not a Good Thirteen"),
        ({"version": VERSION + 1, "rules": None}, "newer Good Thirteen"),
        ({"version": 0}, "not a Good Thirteen"),
        ({"version": True}, "'version' must be a whole number"),
        ({"rules": "pyramid"}, "'rules' must be an object"),
        ({"rules": {"game": "chess"}}, "'chess' is not a game"),
        ({"rules": {"game": "pyramid", "passes": True}}, "'passes' must be a whole number"),
        ({"rules": {"game": "pyramid", "passes": 9}}, "cannot be played with passes = 9"),
        ({"rules": {"game": "baroness", "gaps": 0}}, "'gaps' must be true or false"),
        ({"rules": {"game": "baroness", "passes": 1}}, "no option 'passes'"),
        ({"deal": 4}, "'deal' must be text"),
        ({"deal": "5"}, "not those of deal 5"),
        ({"deck": FIELDS["deck"][1:]}, "52 cards, not 51"),
        ({"deck": ["AD", *FIELDS["deck"][1:]]}, "AD appears more than once"),
        ({"deck": ["ZZ", *FIELDS["deck"][1:]]}, "'ZZ' is not a card"),
        ({"moves": [1]}, "item of 'moves' must be text"),
        ({"moves": ["KS", "\x1b[2J"]}, r"Move 2: '\x1b[2J' is not a move"),
        ({"moves": ["KS", "KS"], "cursor": 0}, "Move 2 (KS) is illegal"),
        ({"moves": ["draw"] * (MOST_MOVES + 1)}, "holds 5,000 at most"),
        ({"cursor": 4}, "from 0 to 3"),
        ({"cursor": -1}, "from 0 to 3"),
    ],
)
def test_a_bad_field_is_refused_with_its_cause(file, change, cause):
    file.write_text(json.dumps(FIELDS | change))
    assert cause in refusal(file)


@posix
def test_what_is_no_file_is_neither_read_nor_replaced(tmp_path, file):
    assert "No such file" in refusal(file)
    os.mkfifo(file)
    for path, cause in (file, "a pipe or a device"), (tmp_path, "a folder"):
        assert cause in refusal(path)
        with pytest.raises(InputError, match=cause):
            write_save(path, GAME)
    assert file.is_fifo()


def test_a_game_too_long_to_open_is_not_written(file):
    with pytest.raises(InputError, match="at most"):
        write_save(file, replace(GAME, moves=(Turn.DRAW,) * (MOST_MOVES + 1)))
    assert not file.exists()


@posix
def test_saving_again_keeps_links_and_permissions(tmp_path, file):
    file.touch(0o600)
    (link := tmp_path / "link").symlink_to(file)
    write_save(link, GAME)
    assert read_save(file) == GAME
    assert file.stat().st_mode & 0o777 == 0o600
    assert set(tmp_path.iterdir()) == {file, link}


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(StorageError, match=r"a\.thirteen: its folder does not exist"):
        write_save(tmp_path / "absent" / "a.thirteen", GAME)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("file.parent.chmod(0o555); give_up_root()", "read-only"),
        ("file.chmod(0o444); give_up_root()", "read-only"),
        ("limit_files_to(100)", "File too large"),
    ],
)
def test_a_failed_write_leaves_the_old_file_whole(public_folder, fault, cause):
    file = public_folder / "game.thirteen"
    write_save(file, GAME)
    file.chmod(0o666)
    code = f"file = Path(sys.argv[1]); {fault}; attempt(write_save, file, played(5))"
    assert cause in output(run(*script(code), file))
    assert read_save(file) == GAME
    assert list(public_folder.iterdir()) == [file]


def test_a_full_disk_is_named(file, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(StorageError, match="the disk is full"):
        write_save(file, GAME)
    assert not list(file.parent.iterdir())
