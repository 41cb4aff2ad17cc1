import textwrap
from random import Random

import pytest

from goodthirteen_gui.engine import challenge
from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.challenge import LONGEST_WORD, moves_in, word_for
from goodthirteen_gui.engine.deals import LAST_DEAL
from goodthirteen_gui.engine.errors import InputError
from goodthirteen_gui.engine.games import BY_KEY, DEFAULT_RULES
from goodthirteen_gui.engine.goals import outcome
from goodthirteen_gui.engine.moves import Shift, Turn
from goodthirteen_gui.engine.pyramid import UNLIMITED, RelaxedPyramid
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Status
from goodthirteen_gui.engine.sharing import challenge_text, named_deal, shared_game, shared_moves
from tests.support.reference import DATA
from tests.support.stored_games import played

IN_TRANSIT = [
    str,
    str.upper,
    lambda text: f'Try this! "{text}".\r\nBye',
    lambda text: text.replace(" ", "\xa0"),
    lambda text: "\u200e".join(text),
    lambda text: f"\u2068{text}\u2069".replace("{", "{\u00ad"),
    lambda text: textwrap.fill(text, 24, initial_indent="> ", subsequent_indent="> "),
    lambda text: text.replace("-", "-\r\n>> "),
]


def to_the_end(record):
    """A game that takes the first removal, or else draws."""
    state, line = record.state(), []
    while outcome(record.rules, state) is Status.PLAYING:
        line.append(min(record.rules.legal_moves(state), key=lambda move: isinstance(move, Shift)))
        state = record.rules.apply(state, line[-1])
    return record.then(line)


def received(text):
    deal = shared_game(text)
    return deal.then(shared_moves(text, deal))


@pytest.mark.parametrize("rules", BY_KEY.values(), ids=lambda rules: rules.key)
def test_a_challenge_holds_the_whole_game_whatever_happens_to_it_in_transit(rules):
    game = to_the_end(Record.of_deal(rules, LAST_DEAL - 1))
    text = challenge_text(game, "Won")
    for change in IN_TRANSIT:
        assert received(change(text)) == game, change(text)


def test_words_that_were_sent_go_on_working():
    game = to_the_end(Record.of_deal(DEFAULT_RULES, 4))
    assert challenge_text(game, "Won").splitlines() == [
        "Good Thirteen, deal 4",
        "Won",
        "▁▁▁▁▁▁▁▁▂▂▁▁▁▁▁▁▁▁▂▂▂▃▃▃▁▁▁▁",
        "Your turn! Paste this into Good Thirteen: [good-thirteen #4] {61fdf30f6myht5jvy}",
    ]
    assert word_for(to_the_end(Record.of_deal(Baroness(), 4))) == "3n3fpkf68kqsm2"


def test_a_jam_and_an_unfinished_game_send_only_the_deal():
    for game in (played(1, 99), played(4, 5), played(4, 0)):
        assert received(challenge_text(game, "")) == game.unplayed


def test_laps_of_the_stock_that_changed_nothing_are_left_out():
    start = Record.of_deal(RelaxedPyramid(UNLIMITED), 4)
    lap = [*[Turn.DRAW] * 24, Turn.RECYCLE]
    direct, circling = to_the_end(start.then(lap)), to_the_end(start.then(lap * 9))
    assert moves_in(word_for(circling), start) == direct.moves


def test_a_word_with_any_letter_changed_lost_or_added_is_refused():
    game = to_the_end(Record.of_deal(DEFAULT_RULES, 4))
    word = word_for(game)
    for place in range(len(word)):
        for middle in ("", "é", *challenge._LETTERS, word[place] * 2):
            if middle != word[place]:
                with pytest.raises(InputError, match="damaged"):
                    moves_in(word[:place] + middle + word[place + 1 :], game)


@pytest.mark.parametrize("end", ["{", "{}", "{bcd", "{" + "b" * 10**6 + "}", "{" + " " * 10**6])
def test_a_damaged_or_overlong_word_leaves_the_deal_as_it_is(end):
    text = f"[good-thirteen #4] {end}"
    deal = shared_game(text)
    assert deal == Record.of_deal(DEFAULT_RULES, 4)
    with pytest.raises(InputError, match="plain deal"):
        shared_moves(text, deal)


def test_a_word_belongs_to_its_deal_and_its_options():
    word = word_for(to_the_end(Record.of_deal(Baroness(), 4)))
    for other in (Record.of_deal(Baroness(), 5), Record.of_deal(Baroness(gaps=False), 4)):
        with pytest.raises(InputError):
            moves_in(word, other)


@pytest.mark.parametrize("rules", [Baroness(), RelaxedPyramid(UNLIMITED)], ids=str)
def test_a_made_up_word_with_a_right_check_is_a_whole_game_or_refused(rules):
    deal, chance, refused = Record.of_deal(rules, 4), Random(1), 0
    for length in range(0, LONGEST_WORD - 5, 7):
        body = "".join(chance.choices(challenge._LETTERS, k=length))
        try:
            moves = moves_in(body + challenge._check(deal, body), deal)
        except InputError:
            refused += 1
        else:
            assert deal.then(moves).status() is not Status.PLAYING
    assert refused > 15


def test_texts_with_the_invisible_marks_of_chat_programs_open_their_deals():
    read = {path.stem: path.read_text("utf-8") for path in (DATA / "decks-3").glob("paste-*")}
    assert shared_game(read["paste-baroness-158"]) == Record.of_deal(Baroness(), 158)
    assert named_deal(read["paste-deal-617"]) == 617
