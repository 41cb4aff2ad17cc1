import json

OPEN = "--open-stock", "--deal", 162


def answer(printed, *arguments):
    return json.loads(*printed(*arguments, "--json"))


def test_hints_are_exact_and_reach_par(printed):
    coached, par = answer(printed, "coach", *OPEN), answer(printed, "solve", *OPEN)["par"]
    assert coached["points"] == par == 281
    hint = answer(printed, "hint", *OPEN, "--moves", " ".join(coached["line"][:11]))
    assert (hint["move"], hint["cards"]) == ("3D+TD", ["2C", "5C", "8D"])
    assert hint["values"]["3D+TD"] == par
    assert {type(value) for value in hint["values"].values()} == {int}


def test_a_review_has_exact_errors_their_reasons_and_no_luck(printed):
    moves = " ".join([*answer(printed, "coach", *OPEN)["line"][:11], "KC"])
    review = answer(printed, "review", *OPEN, "--moves", moves)
    assert (review["luck"], review["par"]) == (None, 281)
    assert review["errors"] == review["dropped"]
    assert list(review["reasons"]) == list(review["errors"]) == ["12"]
    assert review["reasons"]["12"]["text"].startswith("KC brings in only 2C")
    assert "2C" in review["reasons"]["12"]["cards"]


def test_the_table_lists_the_stock(printed):
    assert "  Stock, next card first: QH KS QD 5S" in "\n".join(printed("replay", *OPEN))
