import json
import re
import subprocess

import pytest

from goodthirteen_gui.engine.deals import LAST_DEAL, deck_for
from goodthirteen_gui.engine.errors import InputError
from goodthirteen_gui.engine.games import make_rules
from goodthirteen_gui.engine.moves import parse_moves
from goodthirteen_gui.engine.steps import steps_of
from tests.support.command import GOODTHIRTEEN, environment
from tests.support.random_play import after
from tests.support.reference import DATA, DEAL_4, DECKS, ROOT

DEAL_1 = " ".join(map(str, deck_for(1)))


@pytest.fixture
def answers(printed):
    return lambda *arguments: [json.loads(line) for line in printed("solve", *arguments, "--json")]


def steps(game, deal, moves):
    rules = make_rules(game)
    found = steps_of(rules, rules.start(deck_for(deal)), parse_moves(moves), suits=True)
    return [step.words for step in found]


def test_one_answer_a_deal_in_the_order_given(answers):
    found = answers("--deal", f"4,1-2,{LAST_DEAL}")
    assert [answer["deal"] for answer in found] == ["4", "1", "2", str(LAST_DEAL)]
    assert [(answer["verdict"], answer["par"]) for answer in found[:2]] == [
        ("winnable", 260),
        ("unwinnable", 17),
    ]
    assert list(found[0]) == ["deal", "verdict", "line", "ms", "par"]


def test_the_line_starts_after_the_moves_given(answers):
    rules = make_rules("relaxed-pyramid")
    (answer,) = answers("--game", rules.name, "--deal", 3, "--moves", "KS draw")
    assert "par" not in answer
    whole = " ".join(["KS draw", *answer["line"]])
    assert rules.is_won(after(rules, rules.start(deck_for(3)), whole))


def test_out_of_time_is_unknown(answers, printed):
    (answer,) = answers("--deck", DECKS / "ok-plain.txt", "--time-limit", 0)
    del answer["ms"]
    assert answer == {"deal": None, "verdict": "unknown", "line": [], "par": None}
    assert printed("solve", "--deal", 4, "--time-limit", 0)[-1].startswith("Unknown: ")


@pytest.mark.parametrize("game", ["good-thirteen", "baroness", "pyramid", "relaxed-pyramid"])
def test_following_the_numbered_steps_wins(printed, game):
    deal = 4 if game == "good-thirteen" else 3
    text = "\n".join(printed("solve", "--game", game, "--deal", deal))
    found = re.findall(r"^ *(\d+)\. (\S+)(?: x(\d+))?", text, re.MULTILINE)
    assert [int(number) for number, _, _ in found] == list(range(1, len(found) + 1))
    moves = " ".join(f"{move} " * int(times or 1) for _, move, times in found)
    rules = make_rules(game)
    assert rules.is_won(after(rules, rules.start(deck_for(deal)), moves))


def test_steps_say_where_cards_lie_and_what_draws_show():
    assert steps("pyramid", 3, "KS draw draw 6D+7C" + " draw" * 22 + " recycle") == [
        "Remove the King of spades (row 7, place 1)",
        "Draw 2 times, to show the Three of diamonds on the stock"
        " and the Six of diamonds on the waste",
        "Pair the Seven of clubs (row 7, place 2) with the Six of diamonds (waste)",
        "Draw 22 times, to show the Five of clubs on the waste",
        "Turn the waste over, to show the Ace of clubs on the stock",
    ]
    assert steps("baroness", 3, "KC 2D@1 draw")[1:] == [
        "Move the Two of diamonds (pile 2) to empty pile 1",
        "Deal a row, to show 8♥, 10♥, 4♦, 7♦, J♥",
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_decks_are_read_one_a_line(answers, tmp_path, encoding):
    file = tmp_path / "decks.txt"
    file.write_bytes(f"# Mine\r\n{DEAL_4.replace('S', '♠')}\r\n\r\n{DEAL_1}".encode(encoding))
    assert [answer["par"] for answer in answers("--decks", file)] == [260, 17]


@pytest.mark.parametrize("option", ["--deck", "--decks"])
def test_windows_1252_separators_are_read(answers, tmp_path, option):
    file = tmp_path / "decks.txt"
    file.write_bytes(f"“{DEAL_4.replace(' ', ' – ')}”\r\n".encode("cp1252"))
    assert [answer["par"] for answer in answers(option, file)] == [260]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"{DEAL_1}\n\n{DEAL_4[:-3]}\n", "decks.txt: line 3: There are 51 cards"),
        (f"{DEAL_1}\nJoker {DEAL_4}\n", "'Joker' on line 2"),
        (f"{DEAL_1}\n{' ' * 20_000}", "line 2: This line is far too long"),
        ("\0".join(DEAL_4), "line 1: This is not plain text"),
        ("# Nothing yet\n", "There are no decks"),
    ],
    ids=["short", "word", "long", "binary", "empty"],
)
def test_a_bad_line_is_named(answers, tmp_path, text, cause):
    (tmp_path / "decks.txt").write_text(text)
    with pytest.raises(InputError, match=cause):
        answers("--decks", tmp_path / "decks.txt")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--deal 5-3", "5-3 runs backwards"),
        ("--deal 1,,2", "'' is not a deal or a range"),
        ("--deal 3-", "'3-' is not a deal or a range"),
        ("--deal 0-3", "'0' is not a deal number"),
        ("--deal 1 --time-limit nan", "'nan' is not a number of seconds"),
        ("--deal 1 --time-limit -1", "'-1' is not a number of seconds"),
        ("--deal 4,1 --moves KS", "deal 1: Move 1 (KS) is illegal"),
        ("--decks absent.txt", "Cannot read absent.txt"),
    ],
)
def test_bad_input_names_its_cause(answers, arguments, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        answers(*arguments.split())


@pytest.mark.parametrize("source", [["--decks", "-"], ["--deal", f"4-{LAST_DEAL}"]])
def test_the_first_answer_does_not_wait_for_the_last_deal(source):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    command = [*GOODTHIRTEEN, "solve", *source, "--json"]
    with subprocess.Popen(command, cwd=ROOT, env=environment(), text=True, **pipes) as process:
        print(DEAL_4, file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["par"] == 260
        process.stdout.close()
        process.stdin.close()
        assert process.stderr.read() == ""


@pytest.mark.parametrize(
    ("game", "goal", "length", "points"),
    [
        ("relaxed-pyramid --passes 1 --cover-pairs --deal 300171", "shortest", 34, None),
        ("relaxed-pyramid --passes unlimited --deal 300234", "points", None, 380),
        ("relaxed-pyramid --passes unlimited --deal 300234", "shortest", 0, 0),
        ("good-thirteen --deal 4", "points", 28, 260),
        ("baroness --deal 4", "points", None, 52),
    ],
)
def test_a_goal_adds_points_and_proven(printed, game, goal, length, points):
    arguments = "--game", *game.split(), "--json"
    answer = json.loads(*printed("solve", *arguments, "--goal", goal))
    end = json.loads(*printed("replay", *arguments, "--moves", " ".join(answer["line"])))
    assert (answer["proven"], answer["points"]) == (True, end["points"])
    assert length in (None, len(answer["line"]))
    assert points in (None, answer["points"])


def test_a_deck_of_ranks_alone_is_solved_without_naming_a_suit(printed):
    deck = DATA / "decks-2/ok-numbers-ranks-only.txt"
    text = "\n".join(printed("solve", "--game", "relaxed-pyramid", "--deck", deck))
    assert "Pair the Queen (row 7, place 2) with the Ace (row 7, place 6)" in text
    assert not re.search(r"clubs|diamonds|hearts|spades|\b[2-9TJQKA][CDHS]\b", text)


def test_the_order_of_a_deck_can_be_given(printed):
    folder, game = DATA / "decks-2", ("--game", "relaxed-pyramid")
    assert (
        printed("deal", *game, "--deck", folder / "stock-top-last.txt", "--reverse-stock")
        == printed("deal", "--deck", folder / "bad-bottom-first.txt", "--bottom-first")
        == printed("deal", "--deal", 4)
    )


@pytest.mark.parametrize("game", ["good-thirteen", "baroness", "pyramid"])
def test_a_whole_table_of_any_game_gives_its_order_to_each_as_it_was_released(printed, game):
    for name in ("ok-drawn.txt", "ok-labels.txt"):
        assert printed("deal", "--game", game, "--deck", DECKS / name) == [DEAL_4]
