"""The rival in the window."""

from PySide6.QtWidgets import QApplication

from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.games import DEFAULT_RULES
from goodthirteen_gui.engine.medals import Medal
from goodthirteen_gui.engine.notes import Notes
from goodthirteen_gui.engine.race import Rival
from goodthirteen_gui.engine.record import Record
from tests.support.rival_games import game_of, play_like

WIDE = (1200, 800)


def test_good_thirteen_shows_the_race_removal_by_removal(sit_down):
    player = sit_down(size=WIDE)
    player.wait_for(Job.RIVAL)
    box = player.window.play.panel.coach_page.race
    theirs = game_of(Rival.BEGINNER, Record.of_deal(DEFAULT_RULES, 4)).states()
    assert (box.title.text(), box.figure.text()) == ("YOU AGAINST THE BEGINNER", "0 to 0")
    player.type("kkk")
    player.wait_for()
    assert box.figure.text() == f"{player.state.score} to {theirs[3].score}"
    assert list(box.chart.theirs) == [state.score for state in theirs[:4]]
    player.window.resize(640, 480)
    assert player.view.score.rival.isVisible()
    assert player.view.score.rival.text() == f"Beginner: {theirs[3].score}"


def test_another_game_tells_the_rival_s_result_only_if_the_deal_is_known_to_be_winnable(
    sit_down, hear
):
    player = sit_down(4, Baroness(), size=WIDE)
    player.wait_for(Job.RIVAL)
    player.type("w")
    box = player.window.play.panel.coach_page.race
    assert box.result.text().endswith("You will see how it did at the end.")
    assert "Beginner" not in player.message + hear()
    player.session.play(record := Record.of_deal(Baroness(), 4), Notes(known_winnable=True))
    player.wait_for(Job.RIVAL)
    left = Baroness().cards_left(game_of(Rival.BEGINNER, record).state())
    assert box.result.text() == f"The Beginner was left with {left} cards."
    assert box.note.text() == "Win 2 races without help to meet the Regular."
    assert not box.figure.isVisible()


def test_the_panel_names_the_rival_chosen_in_the_menu(sit_down):
    player = sit_down(size=WIDE)
    box = player.window.play.panel.coach_page.race
    for rival in ("regular", "coach"):
        player.choose("rivals", rival)
        player.wait_for()
        assert box.title.text().endswith(rival.upper())
    player.choose("rivals", "none")
    player.wait_for()
    assert not box.isVisible()


def test_a_daily_s_medal_is_on_the_calendar_and_in_a_text_that_opens_the_deal(sit_down):
    player = sit_down(None, daily=True)
    player.wait_for(Job.DAILY_DEAL)
    record, day = player.controller.record, player.controller.notes.daily
    play_like(Rival.COACH, player)
    player.shortcut("Ctrl+C")
    title, result, _chain, invitation = QApplication.clipboard().text().splitlines()
    assert title.startswith("Good Thirteen, daily deal of ")
    assert result == f"{player.state.score} points  ·  Gold medal  ·  Accuracy 100"
    assert "--" not in invitation
    player.shortcut("Ctrl+N")
    player.shortcut("Ctrl+V")
    assert player.controller.record == record
    assert player.controller.notes.daily == day
    (standing,) = player.open_page("daily").month.standings[day]
    assert standing.medal is Medal.GOLD


def test_daily_puzzles_and_progress_are_one_click_away_in_the_smallest_window(sit_down):
    player = sit_down(size=(640, 480))
    commands, bar = player.window.commands, player.window.toolbar
    shown = {b.defaultAction() for b in bar.tabs.buttons if b.visibleRegion() == b.rect()}
    assert shown >= {commands.daily, commands.puzzles, commands.statistics}
