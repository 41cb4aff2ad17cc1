"""Good Thirteen with the stock open, from the deal to the review."""

import pytest

from goodthirteen_gui.analysis.grades import grade_of
from goodthirteen_gui.analysis.open_stock.planning import move_values
from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.games import DEFAULT_RULES, OPEN_RULES
from goodthirteen_gui.engine.notes import Help
from goodthirteen_gui.engine.race import Rival
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.models.activities import why
from goodthirteen_gui.models.activities.drill import begin_next_drill
from goodthirteen_gui.models.messages import Command
from goodthirteen_gui.models.table.board import Role
from goodthirteen_gui.models.wording import verdict_text
from tests.support.rival_games import game_of, play_like

DEAL = Record.of_deal(OPEN_RULES, 162)


@pytest.fixture
def player(sit_down):
    return sit_down(DEAL)


def lit(player):
    rows = map(player.session.board.index, range(52))
    return {row.data(Role.CARD) for row in rows if row.data(Role.LIT)}


def test_par_is_shown_from_the_start_and_only_a_verdict_says_when_it_is_out_of_reach(player):
    player.wait_for(Job.PAR)
    assert player.shown.score.par == 281
    game = game_of(Rival.BEGINNER, DEAL)
    player.play(*game.moves[:20])
    player.wait_for(Job.PAR, Job.VERDICT)
    assert (player.message, player.shown.score.par) == ("", 281)
    player.session.preferences.live_verdict = True
    player.wait_for(Job.VERDICT)
    assert player.shown.standing == "Par is out of reach."
    player.accept(Command.GO_BACK)
    player.wait_for(Job.VERDICT)
    assert verdict_text(OPEN_RULES, player.session.coach) == "Par is still in reach."
    values = move_values(player.state)
    assert values[game.moves[player.controller.record.cursor]] < max(values.values()) == 281


def test_a_hint_lights_the_cards_of_its_reason(player):
    player.play(*game_of(Rival.COACH, DEAL).moves[:11])
    player.run(Command.HINT)
    player.wait_for(Job.HINT)
    assert (player.hinted, lit(player)) == ({"TD", "3D"}, {"2C", "8D", "5C"})
    player.type("t3")
    assert not lit(player)


def test_see_why_plays_each_line_to_the_point_of_the_reason(sit_down, monkeypatch, qtbot):
    monkeypatch.setattr(why, "_STEP_MS", 0)
    player = sit_down(game_of(Rival.BEGINNER, DEAL))
    player.run(Command.REVIEW)
    player.wait_for(Job.REVIEW)
    position, reviewer = player.state, player.session.reviewer
    mistake = reviewer.review.mistakes[reviewer.position + 1]
    for showing, command in zip(
        mistake.showings, (Command.SEE_WHY, Command.OTHER_LINE), strict=True
    ):
        player.accept(command)
        assert player.state == position
        qtbot.waitUntil(lambda: not player.can(Command.REDO))
        assert player.state == OPEN_RULES.after(position, showing.moves)
        assert player.shown.comment.text == showing.conclusion
    player.accept(Command.CLOSE_REVIEW)
    assert (player.state, player.shown.comment.text) == (position, mistake.reason)
    assert [game.help for game in player.history()] == [Help.NONE]


def test_a_mistake_comes_back_as_a_drill_with_the_stock_open(sit_down):
    player = sit_down(game_of(Rival.BEGINNER, DEAL))
    player.wait_for(Job.REVIEW)
    begin_next_drill(player.session)
    values = move_values(player.state)
    player.play(max(values, key=values.get))
    player.wait_for(Job.CORRECTION)
    assert player.controller.rules == OPEN_RULES
    assert player.message.startswith("Right. ")
    assert lit(player)


def test_deals_begin_easy_and_gold_offers_the_next_grade(sit_down, qtbot):
    player = sit_down(None, OPEN_RULES, is_new=True)
    assert player.controller.notes.known_winnable
    for grade in ("easy", "medium", "hard"):
        player.session.worker.start()
        qtbot.waitUntil(
            lambda: player.controller.is_in_play and "Looking" not in player.message, timeout=60_000
        )
        assert grade_of(OPEN_RULES, player.controller.record.deck) == grade
        play_like(Rival.COACH, player)
        if grade != "hard":
            player.accept(Command.HARDER_DEAL)
    assert Command.HARDER_DEAL not in player.shown.offers
    assert player.session.preferences.deals(DEFAULT_RULES) == "any"


def test_gold_in_the_classic_game_tells_of_the_open_stock_once(sit_down):
    player = sit_down(4, is_new=True)
    play_like(Rival.BEGINNER, player)
    assert Command.TRY_OPEN_STOCK not in player.shown.offers
    for deal, is_told in ((862, True), (6, False)):
        player.session.open_record(Record.of_deal(DEFAULT_RULES, deal))
        play_like(Rival.COACH, player)
        assert player.shown.ending.detail.startswith("Gold medal")
        assert ("With the stock open" in player.shown.ending.detail) == is_told
        assert (Command.TRY_OPEN_STOCK in player.shown.offers) == is_told


def test_a_stock_that_was_seen_open_makes_the_classic_deal_a_replay(player):
    assert not player.controller.notes.help
    player.session.open_record(Record.of_deal(DEFAULT_RULES, 162))
    assert player.controller.notes.help == Help.REPLAY


def test_it_has_a_daily_deal_of_its_own(sit_down):
    player = sit_down(None, OPEN_RULES, daily=True)
    player.wait_for(Job.DAILY_DEAL)
    assert player.controller.notes.daily
    assert grade_of(player.controller.rules, player.controller.record.deck) in ("medium", "hard")


def test_each_lesson_of_its_guide_is_a_best_move_and_the_king_s_two_matter(player):
    player.run(Command.TUTORIAL)
    stakes = []
    while move := player.activity.pointed_at:
        values = move_values(player.state)
        assert values[move] == max(values.values())
        stakes.append(sum(value == values[move] for value in values.values()))
        player.play(move)
    assert (len(stakes), stakes[1], stakes[3]) == (4, 1, 1)
