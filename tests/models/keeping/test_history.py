import pytest
from PySide6.QtCore import QModelIndex, Qt

from goodthirteen_gui.engine.pyramid import Pyramid
from goodthirteen_gui.models.keeping import history
from goodthirteen_gui.models.keeping.history import COLUMNS, HistoryModel
from goodthirteen_gui.storage.listing import Order, Query
from tests.support.past_games import add, add_garbled


@pytest.fixture
def model(qapp, store):
    return HistoryModel(store.database)


def ids(model):
    return [game.id for game in model.games]


def place_of(order):
    return [column.order for column in COLUMNS].index(order)


def test_keeps_qts_contract(model, store, qtmodeltester, monkeypatch):
    monkeypatch.setattr(history, "_PAGE", 3)
    for status in ("won", "lost", "abandoned", "playing") * 2:
        add(store, status)
    model.select(Query())
    qtmodeltester.check(model)
    assert model.total == 8


def test_reads_by_the_page_and_is_not_upset_by_new_games(model, store, monkeypatch):
    monkeypatch.setattr(history, "_PAGE", 3)
    games = [add(store) for _ in range(7)]
    model.select(Query())
    assert (model.rowCount(), model.total) == (3, 7)
    add(store)
    while model.canFetchMore(QModelIndex()):
        model.fetchMore(QModelIndex())
    assert ids(model) == games[::-1]


@pytest.mark.parametrize(
    ("order", "low", "high"),
    [
        (Order.STARTED, {"started": 9}, {"started": 10}),
        (Order.GAME, {}, {"rules": Pyramid(1)}),
        (Order.DEAL, {"deal": "9" * 19}, {"deal": "1" + "0" * 19}),
        (Order.RESULT, {}, {"status": "won"}),
        (Order.VERDICT, {"verdict": "unwinnable"}, {"verdict": "winnable"}),
        (Order.RESULT, {"status": "won", "medal": 1}, {"status": "won", "medal": 3}),
        (Order.ACCURACY, {"accuracy": 9}, {"accuracy": 10}),
        (Order.POINTS, {"score": 9}, {"score": 10}),
        (Order.PAR, {"par": 9}, {"par": 10}),
        (Order.TIME, {"elapsed_ms": 9}, {"elapsed_ms": 10}),
        (Order.HELP, {}, {"help": 1}),
    ],
)
def test_sorts_by_value(model, store, order, low, high):
    games = [add(store, **{"status": "lost"} | columns) for columns in (high, low)]
    model.sort(place_of(order), Qt.SortOrder.AscendingOrder)
    assert ids(model) == games[::-1]
    model.sort(place_of(order), Qt.SortOrder.DescendingOrder)
    assert ids(model) == games


def test_filters_combine_and_unplayed_games_are_never_listed(model, store):
    wanted = add(store, "won", Pyramid(1))
    add(store, "won", Pyramid(1), help=2)
    add(store, "won", Pyramid(2))
    add(store, "lost", Pyramid(1))
    add(store, "playing", move_count=0)
    model.select(Query())
    assert model.total == 4
    model.select(Query(Pyramid(1), "won", unaided=True))
    assert ids(model) == [wanted]


@pytest.mark.parametrize("order", [Order.VERDICT, Order.PAR])
def test_a_game_in_progress_is_not_spoiled_even_by_its_place(model, store, order):
    playing = add(store, "playing", verdict="winnable", par=260)
    add(store, "lost", verdict="unwinnable", par=4)
    for direction in Qt.SortOrder:
        model.sort(place_of(order), direction)
        assert ids(model)[1] == playing
        assert model.index(1, place_of(order)).data() == ""


def test_every_cell_of_a_garbled_row_is_text(model, store):
    add_garbled(store)
    model.select(Query())
    cells = [column.text(game) for game in model.games for column in COLUMNS]
    assert {type(cell) for cell in cells} == {str}
