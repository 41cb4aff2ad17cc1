"""Files as each format first wrote them. Every later version must open them: never remake them."""

import json
import shutil
from datetime import date

import pytest

from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.games import BY_KEY, DEFAULT_RULES, OPEN_RULES
from goodthirteen_gui.engine.moves import parse_moves
from goodthirteen_gui.engine.notes import Help
from goodthirteen_gui.engine.ownership import Seen
from goodthirteen_gui.engine.race import Ladder, Race, Rival
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.storage.exercises import due_drills, open_puzzle, solved_puzzles
from goodthirteen_gui.storage.listing import summaries
from goodthirteen_gui.storage.races import stored_ladder
from goodthirteen_gui.storage.save_format import encode_save
from goodthirteen_gui.storage.saves import read_save
from goodthirteen_gui.storage.seen import stored_sightings
from tests.support.reference import DATA, ROOT
from tests.support.stored_games import entry, sql

FOLDER = ROOT / "tests" / "data" / "format-1"
GAMES = [json.loads(line) for line in (FOLDER / "games.jsonl").read_text().splitlines()]


@pytest.fixture(params=[1, 2, 3, 4])
def version(request):
    return request.param


@pytest.fixture
def old_store(home, store, version):
    home.mkdir()
    shutil.copyfile(FOLDER.with_name(f"format-{version}") / "history.sqlite3", store.database.path)
    return store


def facts(store, game_id):
    game = store.load(game_id)
    record, notes = game.record, game.notes
    ((verdict, par),) = sql(
        store.database.path, "SELECT verdict, par FROM games WHERE id = ?", game_id
    )
    return {
        "id": game.id,
        "rules": record.rules.key,
        "deal": record.deal and str(record.deal),
        "status": game.status,
        "started": game.started,
        "elapsed_ms": game.elapsed_ms,
        "help": sorted(kind.name for kind in notes.help),
        "known_winnable": notes.known_winnable,
        "daily": notes.daily and str(notes.daily),
        "cursor": record.cursor,
        "verdict": verdict,
        "par": par,
        "deck": " ".join(map(str, record.deck)),
        "moves": " ".join(map(str, record.moves)),
    }


def test_every_game_opens_whole(old_store):
    assert len({(game["rules"], game["status"]) for game in GAMES}) == 9 * 4
    assert [facts(old_store, game["id"]) for game in GAMES] == GAMES


def test_only_games_since_format_2_are_known_to_be_chosen(old_store, version):
    assert not any(old_store.load(game["id"]).notes.chosen for game in GAMES)
    if version > 1:
        assert old_store.load(len(GAMES) + 1).notes.chosen


def test_an_older_history_is_backed_up_as_it_was(old_store, version, home):
    old_store.load(1)
    backups = [sql(path, "PRAGMA user_version") for path in home.glob("history-format-*.sqlite3")]
    assert backups == ([[(version,)]] if version < 4 else [])


def test_format_3_holds_a_race_drills_and_puzzles(old_store, version):
    database = old_store.database
    kept = solved_puzzles(database), open_puzzle(database), due_drills(database, date(2027, 1, 1))
    if version < 3:
        assert kept == (set(), None, [])
    else:
        assert kept == ({"g9"}, ("b414", "4S@1"), [(38, 12), (38, 21)])
        assert old_store.load(len(GAMES) + 2).notes.race == Race((84, 87, 304), Rival.REGULAR)


def test_format_4_holds_a_study_and_what_it_showed(old_store, version):
    seen = stored_sightings(old_store.database, Record.of_deal(DEFAULT_RULES, 617))
    assert seen == ([Seen(16, 3, Help.SOLUTION)] if version == 4 else [])
    assert old_store.load(len(GAMES) + version - 1).is_study == (version == 4)


def test_format_4_holds_a_judgement_a_friend_and_a_ladder(old_store, version):
    ladder = stored_ladder(old_store.database, DEFAULT_RULES)
    assert ladder == (Ladder(Rival.REGULAR, -1) if version >= 3 else Ladder())
    if version == 4:
        assert len(old_store.load(len(GAMES) + 3).notes.friend) == 28
        (game,) = summaries(old_store.database, [len(GAMES) + 2])
        assert (game.points, game.accuracy) == (45, 0)


def test_play_goes_on(old_store, version):
    for game in GAMES:
        if game["status"] == "playing":
            assert old_store.take_up(BY_KEY[game["rules"]], set()).id == game["id"]
    assert old_store.daily_results(Baroness()) == {date(2026, 12, 25): True}
    old_store.save(new := entry())
    assert new.id == len(GAMES) + version


def test_an_old_history_gets_the_tables_of_a_new_one(old_store, open_store, tmp_path, monkeypatch):
    """Fails when a released step is edited, since that would reach new histories only."""
    monkeypatch.setenv("GOODTHIRTEEN_HOME", str(tmp_path / "new"))
    schemas = []
    for store in old_store, open_store():
        with store.database.use() as db:
            rows = db.execute("SELECT sql FROM sqlite_master WHERE sql NOT NULL ORDER BY name")
            schemas.append([text.split() for (text,) in rows])
    assert schemas[0] == schemas[1]


def test_the_save_with_an_open_stock_opens_whole_and_is_written_alike():
    path, game = DATA / "save-3" / "game.thirteen", Record.of_deal(OPEN_RULES, 4)
    assert read_save(path) == game.then(parse_moves("KS KH"))
    assert json.loads(encode_save(read_save(path))) == json.loads(path.read_bytes())


def test_the_save_opens_whole():
    moves = parse_moves("4H+9H 6C@1 draw")
    assert read_save(FOLDER / "game.thirteen") == Record(Baroness(), deck_for(158), 158, moves, 2)
