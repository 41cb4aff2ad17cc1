import sqlite3
from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QMessageBox, QWidget

from goodthirteen_gui.analysis.puzzle_book import puzzles
from goodthirteen_gui.engine.games import DEFAULT_RULES, RULE_SETS
from goodthirteen_gui.i18n import percent
from goodthirteen_gui.storage.exercises import PuzzleProgress
from goodthirteen_gui.ui.progress.dialog import HistoryDialog
from tests.support.past_games import add, add_garbled

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def show(qtbot, store):
    window = QWidget()
    qtbot.addWidget(window)
    window.resize(640, 480)

    def show(statistics=False, rules=DEFAULT_RULES):
        dialog = HistoryDialog(window, store, rules, statistics=statistics)
        with qtbot.waitExposed(dialog):
            dialog.open()
        return dialog

    return show


def words(widget):
    return [label.text() for label in widget.findChildren(QLabel) if label.isVisible()]


def answer(qtbot, dialog, text):
    qtbot.mouseClick(dialog.clear, LEFT)
    buttons = dialog.findChild(QMessageBox).buttons()
    qtbot.mouseClick(next(button for button in buttons if button.text() == text), LEFT)


def test_an_empty_history_invites_play(show):
    dialog = show()
    assert any("No games yet" in text for text in words(dialog))
    assert not dialog.review.isEnabled()
    dialog.tabs.setCurrentIndex(1)
    assert words(dialog) == ["Finish a game of Good Thirteen, and your figures appear here."]


def test_only_the_shown_tab_is_computed(show, store):
    add(store)
    assert show().statistics.figures is None
    dialog = show(statistics=True)
    assert dialog.history.model.total == 0
    dialog.tabs.setCurrentIndex(0)
    assert dialog.history.model.total == 1


@pytest.mark.parametrize("way", ["review", "replay", "enter"])
def test_the_chosen_game_is_handed_over_once_the_dialog_has_closed(qtbot, show, store, way):
    older = add(store, "abandoned")
    add(store, "abandoned")
    dialog, received = show(), []
    request = dialog.replay_requested if way == "replay" else dialog.review_requested
    request.connect(lambda entry: received.append((entry.id, dialog.isVisible())))
    qtbot.keyClick(dialog.history.table, Qt.Key.Key_Down)
    if way == "enter":
        qtbot.keyClick(dialog.history.table, Qt.Key.Key_Return)
    else:
        qtbot.mouseClick(getattr(dialog, way), LEFT)
    assert received == [(older, False)]


def test_clicks_sort_and_filter(qtbot, show, store):
    older, newer = add(store, started=1000), add(store, started=2000, help=1)
    page = show().history
    header = page.table.header()
    assert [game.id for game in page.model.games] == [newer, older]
    assert page.model.index(0, 3).data() == "Won *"
    spot = header.rect().center()
    spot.setX(20)
    qtbot.mouseClick(header.viewport(), LEFT, pos=spot)
    assert [game.id for game in page.model.games] == [older, newer]
    qtbot.keyClick(page.unaided, Qt.Key.Key_Space)
    assert [game.id for game in page.model.games] == [older]
    qtbot.keyClick(page.result, Qt.Key.Key_End)
    assert "No games match these filters." in words(page)


def test_clearing_asks_first_and_says_where_the_backup_is(qtbot, show, store, home):
    add(store, "won")
    add(store, "playing")
    dialog = show()
    answer(qtbot, dialog, "Cancel")
    assert not list(home.glob("history-backup*"))
    qtbot.waitUntil(lambda: dialog.findChild(QMessageBox) is None)
    answer(qtbot, dialog, "Clear history")
    (backup,) = home.glob("history-backup*.sqlite3")
    assert any(str(backup) in text for text in words(dialog))
    assert [game.status for game in dialog.history.model.games] == ["playing"]
    with closing(sqlite3.connect(backup)) as db:
        assert db.execute("SELECT count(*) FROM games").fetchone() == (2,)


@pytest.mark.parametrize("statistics", [False, True])
def test_an_unusable_history_is_explained(show, store, statistics):
    with store.database.use() as db:
        db.execute("PRAGMA user_version = 99")
    store.database.close()
    shown = " ".join(words(show(statistics)))
    assert "newer Good Thirteen" in shown
    assert "cannot be shown just now" in shown


def test_a_damaged_game_is_refused_in_plain_text(qtbot, show, store):
    add(store, moves="<b>KS</b>")
    dialog = show()
    qtbot.mouseClick(dialog.review, LEFT)
    assert dialog.message.isVisible()
    assert "Game 1 of the history is damaged" in dialog.message.text()
    assert dialog.message.textFormat() is Qt.TextFormat.PlainText


def test_progress_shows_accuracy_medals_and_the_ladder_from_the_first_game(show, store):
    add(store, points=150, score=150, accuracy=96, mistakes=1, medal=2)
    PuzzleProgress(next(iter(puzzles())), None, is_solved=True).write(store.database)
    page = show(statistics=True).statistics
    assert [tile.figure.text() for tile in page.tiles] == ["96", "150", "100%", "1"]
    assert page.bars.accessibleDescription().splitlines() == ["Gold: 0", "Silver: 1", "Bronze: 0"]
    assert page.line.accessibleDescription().splitlines()[1:] == ["Bronze: 75", "Silver: 95"]
    assert page.ladder.text().endswith("Win 2 races without help to meet the Regular.")


def test_the_progress_chart_is_also_text(qtbot, show, store):
    for figure in (80, 50):
        add(store, accuracy=figure, elapsed_ms=1000 * figure)
    page = show(statistics=True).statistics

    def points():
        return [line.split(": ")[1] for line in page.line.accessibleDescription().splitlines()]

    assert points()[:2] == ["80", "50"]
    qtbot.keyClick(page.measure, Qt.Key.Key_End)
    assert (page.line.accessibleName(), points()) == ("Average time of a win", ["1:20", "0:50"])


def test_every_page_paints_garbled_rows_in_the_smallest_window(show, store):
    add_garbled(store)
    for rules in RULE_SETS:
        add(store, "lost", rules)
    dialog = show()
    assert dialog.grab().size().toTuple() == (640, 480)
    dialog.tabs.setCurrentIndex(1)
    page = dialog.statistics
    for game in range(len(RULE_SETS)):
        page.game.setCurrentIndex(game)
        for measure in range(page.measure.count()):
            page.measure.setCurrentIndex(measure)
            assert page.sheet.widget().grab().width() <= page.sheet.viewport().width()


def test_rounding_never_claims_all_or_none():
    assert list(map(percent, (0, 0.001, 0.999, 1, None))) == ["0%", "1%", "99%", "100%", "–"]


def test_a_long_list_of_help_does_not_make_the_table_scroll_sideways(show, store, qapp):
    add(store, rules=RULE_SETS[-1], number=999_999_999, help=63)
    dialog = show()
    dialog.resize(1080, 660)
    qapp.processEvents()
    assert dialog.history.table.horizontalScrollBar().maximum() == 0
