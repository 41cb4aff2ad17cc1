import json
import shutil

import pytest

from goodthirteen_gui.engine.cards import parse_card
from goodthirteen_gui.engine.games import GAMES, make_rules
from goodthirteen_gui.engine.moves import parse_move
from goodthirteen_gui.engine.record import Record
from tests.support.command import goodthirteen, output
from tests.support.reference import DATA, DEAL_4, rows


def test_a_hint_has_a_move_a_reason_and_in_good_thirteen_every_value(printed):
    row = rows("move-values.tsv")[1]
    game = "--deal", row["deal"], "--moves", row["moves"]
    answer = json.loads(*printed("hint", *game, "--json"))
    assert answer["move"] == "2S+JS"
    assert answer["values"] == {"KD": 152.5, "2S+JS": 167, "AC+QC": 145.5, "AC+QS": 145.5}
    text = "\n".join(printed("hint", *game))
    assert text.isascii()
    assert answer["reason"] in text
    assert set(json.loads(*printed("hint", "--game", "pyramid", "--deal", 4, "--json"))) == {
        "move",
        "reason",
        "cards",
    }


@pytest.mark.parametrize("game", ["good-thirteen", "baroness", "relaxed-pyramid"])
def test_the_coach_s_line_is_that_of_following_hint_and_replays_to_its_points(printed, game):
    lines = output(goodthirteen("coach", "--game", game, "--deal", "4,1", "--json")).splitlines()
    answers = list(map(json.loads, lines))
    assert [answer["deal"] for answer in answers] == ["4", "1"]
    for answer in answers:
        deal, line = ("--game", game, "--deal", answer["deal"]), answer["line"]
        for made in (0, len(line) // 2, len(line) - 1):
            found = json.loads(*printed("hint", *deal, "--moves", " ".join(line[:made]), "--json"))
            assert found["move"] == line[made]
        end = json.loads(*printed("replay", *deal, "--moves", " ".join(line), "--json"))
        assert end["points"] == answer["points"]
        assert (end["status"] == "won") == (answer["status"] == "won")


def test_a_game_that_is_over_has_a_null_move(printed):
    line = json.loads(*printed("coach", "--deal", 4, "--json"))["line"]
    answer = json.loads(*printed("hint", "--deal", 4, "--moves", " ".join(line), "--json"))
    assert (answer["move"], answer["values"]) == (None, {})


def test_the_coach_plays_a_file_of_decks_for_people(tmp_path):
    (tmp_path / "decks").write_text(f"{DEAL_4}\n{DEAL_4}\n")
    text = output(goodthirteen("coach", "--decks", tmp_path / "decks", "--jobs", 1))
    assert "Good Thirteen, the deck on line 2: won, " in text


def test_history_gives_every_game_s_points_as_replay_does(printed, home):
    home.mkdir()
    shutil.copy(DATA / "format-2/history.sqlite3", home)
    games = list(map(json.loads, printed("history", "--json")))
    assert {game["game"] for game in games} == set(GAMES)
    for game in games:
        rules = make_rules(game["game"], **game["options"])
        record = Record(rules, tuple(map(parse_card, game["deck"])))
        assert game["points"] == rules.points(record.then(map(parse_move, game["moves"])).state())
    assert printed("history", "--csv")[0].endswith(",moves,points,accuracy,medal")
