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
    badge = player.felt.rival
    theirs = game_of(Rival.BEGINNER, Record.of_deal(DEFAULT_RULES, 4)).states()
    assert (badge.name.text(), badge.standing.text()) == ("The Beginner", "level with you")
    player.type("kkk")
    assert (player.state.score, theirs[3].score) == (4, 6)
    assert badge.standing.text() == "2 points ahead"
    player.window.resize(640, 480)
    assert badge.isVisible()


def test_another_game_tells_the_rival_s_result_only_if_the_deal_is_known_to_be_winnable(
    sit_down, hear
):
    player = sit_down(4, Baroness(), size=WIDE)
    player.wait_for(Job.RIVAL)
    player.type("w")
    badge = player.felt.rival
    assert badge.standing.text() == "has the same cards"
    assert "Beginner" not in player.message + hear()
    player.session.play(record := Record.of_deal(Baroness(), 4), Notes(known_winnable=True))
    player.wait_for(Job.RIVAL)
    left = Baroness().cards_left(game_of(Rival.BEGINNER, record).state())
    assert badge.standing.text() == f"had {left} cards left"
    assert badge.toolTip() == "Win 2 races without help to meet the Regular."


def test_the_felt_shows_the_rival_chosen_in_the_menu(sit_down):
    player = sit_down(size=WIDE)
    badge, faces = player.felt.rival, []
    for rival in ("regular", "coach"):
        player.choose("rivals", rival)
        assert badge.name.text() == f"The {rival.title()}"
        faces.append(badge.face.pixmap().toImage())
    assert faces[0] != faces[1]
    player.choose("rivals", "none")
    assert not badge.isVisible()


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
