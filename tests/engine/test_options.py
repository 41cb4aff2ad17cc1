"""An option is declared once, and everything that names it follows."""

import json
from dataclasses import dataclass

import pytest

from goodthirteen_gui.analysis.games import analysis_of, win_rate
from goodthirteen_gui.cli import commands
from goodthirteen_gui.engine.errors import InputError
from goodthirteen_gui.engine.games import BY_KEY
from goodthirteen_gui.engine.pyramid import RelaxedPyramid
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.sharing import share_text, shared_game
from goodthirteen_gui.storage.save_format import decode_save, encode_save
from tests.support.tens import COVER_PAIRS, Tens


@dataclass(frozen=True)
class NextRelease(RelaxedPyramid):
    jokers: bool = COVER_PAIRS._replace(name="jokers").field(default=False)


def test_a_new_option_at_its_default_leaves_no_trace():
    old, new = Record.of_deal(RelaxedPyramid(), 3), Record.of_deal(NextRelease(), 3)
    assert (new.rules.key, new.rules.full_title) == (old.rules.key, old.rules.full_title)
    assert (encode_save(new), share_text(new, "")) == (encode_save(old), share_text(old, ""))
    assert analysis_of(new.rules) == analysis_of(old.rules)


def test_what_was_worked_out_without_an_option_is_not_applied_under_it():
    rules = NextRelease(jokers=True)
    assert rules.key == "relaxed-pyramid passes=3 jokers=1"
    assert (analysis_of(rules).solver, analysis_of(rules).grader, win_rate(rules)) == (None,) * 3


@pytest.mark.parametrize(
    ("rules", "key", "flags"),
    [
        (Tens(), "tens", ""),
        (Tens(cover_pairs=True), "tens cover_pairs=1", "--cover-pairs "),
        (Tens(True, 12), "tens cover_pairs=1 stock_size=12", "--cover-pairs --stock-size 12 "),
    ],
)
def test_the_key_flags_shared_text_and_save_follow_from_the_declaration(tens, rules, key, flags):
    record = Record.of_deal(rules, 7)
    command = share_text(record, "").splitlines()[-1]
    assert BY_KEY[key] == rules
    assert command == f"goodthirteen --game tens {flags}--deal 7"
    assert shared_game(command) == commands.window_request(command.split()[1:])[1] == record
    assert decode_save(encode_save(record)) == record
    assert len(json.loads(encode_save(record))["rules"]) == len(key.split())


def test_a_flag_names_the_games_that_have_it(tens):
    with pytest.raises(
        InputError, match=r"no option --cover-pairs\. It goes with .* or --game tens\."
    ):
        commands.window_request(["--game", "pyramid", "--cover-pairs"])
