"""The Daily page, and the dot on its tab."""

from datetime import date

import pytest

from goodthirteen_gui.analysis.worker.messages import Job
from goodthirteen_gui.engine.games import editions
from goodthirteen_gui.engine.medals import Medal
from goodthirteen_gui.models import today
from tests.support.past_games import add, add_garbled
from tests.support.player import Key

GAMES = editions()


@pytest.fixture(autouse=True)
def calendar(monkeypatch):
    """Its `day` is today."""

    class Calendar:
        day = date(2027, 2, 28)

        @classmethod
        def today(cls):
            return cls.day

    monkeypatch.setattr(today, "date", Calendar)
    return Calendar


def add_daily(store, day, status="won", game="good-thirteen", **columns):
    add(store, status, GAMES[game], daily=f"2027-02-{day:02}", mistakes=0, **columns)


def buttons(page):
    return [tile.button.text() for tile in page.tiles.values()]


def test_each_tile_shows_how_its_deal_stands(player, store):
    add_daily(store, 28, score=250, medal=1)
    add_daily(store, 28, score=209, medal=2)
    add_daily(store, 28, "playing", "baroness")
    add_daily(store, 28, "lost", "pyramid")
    add_daily(store, 27, game="relaxed-pyramid")
    page = player.open_page("daily")
    assert (page.title.text(), page.streak.text()) == ("Sunday, 28 February", "2 days in a row")
    assert buttons(page) == ["209 points", "Play", "Resume", "Try again", "Play"]
    won = page.tiles["good-thirteen"].button
    assert won.accessibleName() == "Good Thirteen: Silver medal, 209 points, Play again"
    assert page.gold_button() is page.tiles["open-stock"].button
    assert page.gold_button().hasFocus()


def test_the_calendar_chooses_the_day_of_the_tiles(player, store, hear):
    add_daily(store, 21, game="baroness", medal=3)
    page = player.open_page("daily")
    assert [each.medal for each in page.month.standings[date(2027, 2, 21)]] == [Medal.GOLD]
    page.month.setFocus()
    hear()
    player.key(Key.Key_Right, Key.Key_Up)
    assert hear() == "Sunday, 21 February. Baroness: Gold medal"
    assert buttons(page)[2] == "Gold medal"
    player.click_on(page.earlier)
    assert (page.month_name.text(), page.month.standings) == ("January 2027", {})
    player.click_on(page.back_to_today)
    assert (page.title.text(), page.later.isEnabled()) == ("Sunday, 28 February", False)


def test_the_dot_goes_with_the_first_move_and_returns_after_midnight(player, calendar, hear):
    tab = player.window.toolbar.tabs.daily
    dotted = tab.grab().toImage()
    hear()
    player.window.commands.daily.hover()
    assert hear() == "You have not played today's deal yet."
    page = player.open_page("daily")
    player.click_on(page.tiles["good-thirteen"].picture)
    player.wait_for(Job.DAILY_DEAL)
    assert (player.controller.notes.daily, bool(tab.news)) == (calendar.day, True)
    player.by_clicks(player.legal_moves()[0])
    assert not tab.news
    assert tab.grab().toImage() != dotted
    assert buttons(player.open_page("daily"))[0] == "Resume"

    calendar.day = date(2027, 3, 1)
    player.window.today.look()
    assert tab.news
    assert (page.title.text(), page.month_name.text()) == ("Monday, 1 March", "March 2027")
    assert buttons(page)[0] == "Play"


def test_resume_returns_to_the_daily_deal_that_is_on_the_table(player, calendar):
    player.session.open_daily("good-thirteen", calendar.day)
    player.wait_for(Job.DAILY_DEAL)
    player.by_clicks(player.legal_moves()[0])
    record = player.controller.record
    player.open_page("daily")
    player.key(Key.Key_Return)
    assert (player.view.isVisible(), player.controller.record) == (True, record)


def test_garbled_rows_leave_the_month_to_be_painted(player, store):
    add_garbled(store)
    with store.database.use() as db:
        db.execute("UPDATE games SET daily = printf('2027-02-%02d', id % 31) WHERE daily IS NULL")
    page = player.open_page("daily")
    assert len(page.month.standings) == 28
    assert not page.grab().isNull()


def test_the_gold_button_is_in_view_on_a_page_that_scrolls(sit_down):
    player = sit_down(4, GAMES["relaxed-pyramid"], size=(1326, 678))
    player.session.preferences.text_percent = 200
    page = player.open_page("daily")
    button = page.tiles["relaxed-pyramid"].button
    player.qtbot.waitUntil(lambda: button.visibleRegion() == button.rect())
    assert page.gold_button() is button
