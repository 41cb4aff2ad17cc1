"""What each theme claims, checked on every puzzle by searches that share nothing with the miner."""

from functools import cache
from itertools import combinations
from math import inf

import pytest

from goodthirteen_gui.analysis.puzzle_book import puzzles, puzzles_by_theme
from goodthirteen_gui.engine.baroness import Baroness
from goodthirteen_gui.engine.goals import WIN, ReachPoints, WinWithin
from goodthirteen_gui.engine.moves import Remove, Shift, Turn, parse_moves
from goodthirteen_gui.engine.pyramid import PYRAMID_SIZE, PYRAMID_SLOTS


def of_theme(*themes):
    found = [puzzle for puzzle in puzzles().values() if puzzle.theme in themes]
    assert found
    return found


# Good Thirteen, by ranks alone. A position is (old cards, new cards, stock, chain).


def position_of(puzzle):
    state = puzzle.record().state()
    table = [card for pile in state.piles[:10] for card in pile]
    old, new = (
        tuple(sorted(int(card.rank) for card in table if (card in state.fresh) == is_new))
        for is_new in (False, True)
    )
    return old, new, tuple(int(card.rank) for card in reversed(state.stock)), state.chain


def removals(position):
    """The position after each removal, by the ranks that go and whether one of them is new."""
    old, new, stock, chain = position
    table, found = old + new, {}
    for size in (1, 2):
        for places in combinations(range(len(table)), size):
            if sum(ranks := sorted(table[place] for place in places)) == 13:
                keeps = places[-1] >= len(old)
                rest = tuple(sorted(rank for at, rank in enumerate(table) if at not in places))
                found[*ranks, keeps] = rest, stock[:size], stock[size:], chain + 1 if keeps else 1
    return found


@cache
def points_after(position):
    """What the removal that led here scored, and the most that can follow."""
    return position[3] + max(map(points_after, removals(position).values()), default=0)


def keeping(position):
    return {move: after for move, after in removals(position).items() if move[-1]}


def best(position):
    following = removals(position)
    most = max(map(points_after, following.values()), default=0)
    return {move: after for move, after in following.items() if points_after(after) == most}


def longest_chain(position):
    return max(map(longest_chain, keeping(position).values()), default=position[3])


def shortest_best_chain(position):
    lengths = (shortest_best_chain(a) if m[-1] else position[3] for m, a in best(position).items())
    return min(lengths, default=position[3])


def chain_question(puzzle):
    """The one right move, the position after it, and those after the wrong chain-keeping moves."""
    position = position_of(puzzle)
    ((right, after),) = best(position).items()
    assert puzzle.goal == ReachPoints(puzzle.record().state().score + points_after(after))
    tempting = {move: each for move, each in keeping(position).items() if move != right}
    assert tempting
    return right, after, tempting


def test_keep_the_chain_has_one_move_after_which_a_new_card_can_be_played():
    for puzzle in of_theme("keep-the-chain"):
        right, after, tempting = chain_question(puzzle)
        assert right[-1], puzzle.id
        assert shortest_best_chain(after) > after[3], puzzle.id
        assert not any(map(keeping, tempting.values())), puzzle.id


def test_hold_the_king_has_a_new_king_that_cuts_the_chain_short():
    for puzzle in of_theme("hold-the-king"):
        (_low, _high, keeps), after, tempting = chain_question(puzzle)
        assert keeps, puzzle.id
        assert longest_chain(tempting[13, True]) < shortest_best_chain(after), puzzle.id


def test_save_a_partner_has_a_lone_card_that_the_chain_needs_later():
    def is_needed(rank, position):
        old, new, *_rest = position
        following = best(position)
        return (old.count(rank), new.count(rank), bool(following)) == (1, 0, True) and all(
            move[-1] and (rank in move[:-1] or is_needed(rank, after))
            for move, after in following.items()
        )

    for puzzle in of_theme("save-a-partner"):
        right, after, tempting = chain_question(puzzle)
        shorter = [m for m in tempting if longest_chain(tempting[m]) < shortest_best_chain(after)]
        assert right[-1], puzzle.id
        assert any(is_needed(rank, after) for move in shorter for rank in move[:-1]), puzzle.id


def test_break_to_build_begins_a_chain_that_outgrows_the_one_given_up():
    for puzzle in of_theme("break-to-build"):
        right, after, _tempting = chain_question(puzzle)
        assert not right[-1], puzzle.id
        assert longest_chain(position_of(puzzle)) < shortest_best_chain(after), puzzle.id


def test_the_whole_deal_has_no_set_up_and_par_for_its_goal():
    whole_deals = of_theme("whole-deal")
    assert {puzzle.setup for puzzle in whole_deals} == {""}
    for puzzle in whole_deals[::12]:
        assert puzzle.goal == ReachPoints(points_after(position_of(puzzle))), puzzle.id


def test_the_habits_of_the_strategy_page_solve_no_puzzle_of_good_thirteen():
    for row in puzzles_by_theme("good-thirteen").values():
        for puzzle in row:
            position, score = position_of(puzzle), puzzle.record().state().score
            while following := removals(position):
                table = position[0] + position[1]
                spares = {m: sum(table.count(rank) > 1 for rank in m[:-1]) for m in following}
                move = max(following, key=lambda m: (m[-1], m[0] == 13, spares[m], -m[0]))
                position = following[move]
                score += position[3]
            assert score < puzzle.goal.points, puzzle.id


# Baroness and the Pyramids, by trying every move of the rules.


class Ending:
    """A puzzle with its right first move, and the positions after the wrong pairs."""

    def __init__(self, puzzle):
        self.rules, self.state, goal = puzzle.rules, puzzle.record().state(), puzzle.goal
        self._known = {}
        rules, state = self.rules, self.state
        following = {move: rules.apply(state, move) for move in rules.legal_moves(state)}
        if isinstance(goal, ReachPoints):
            assert self.outcomes(state)[:2] == (inf, goal.points), puzzle.id
            right = [m for m in following if self.outcomes(following[m])[1] == goal.points]
        else:
            assert goal in (WIN, WinWithin(self.moves_to_win(state))), puzzle.id
            limit = getattr(goal, "moves", inf)
            right = [m for m in following if self.moves_to_win(following[m]) < limit]
        self.right = parse_moves(puzzle.solution)[0]
        self.after = following[self.right]
        assert len({tuple(sorted(ranks_in(following[move]))) for move in right}) == 1, puzzle.id
        self.wrong = {move: after for move, after in following.items() if move not in right}
        self.tempting = {m: after for m, after in self.wrong.items() if isinstance(m, Remove)}

    def outcomes(self, state):
        """The fewest moves to a win, the most points, and the fewest rows left standing."""
        rules, key = self.rules, (ranks_in(state), state.recycles)
        if key not in self._known:
            later = [self.outcomes(rules.apply(state, move)) for move in rules.legal_moves(state)]
            now = -1 if rules.is_won(state) else inf, rules.points(state), rows_in(state)
            moves, points, rows = zip(now, *later, strict=True)
            self._known[key] = min(moves) + 1, max(points), min(rows)
        return self._known[key]

    def moves_to_win(self, state):
        return self.outcomes(state)[0]


def ranks_in(state):
    return tuple(tuple(card.rank for card in pile) for pile in state.piles[:-1])


def rows_in(state):
    places = zip(PYRAMID_SLOTS, state.piles, strict=False)
    return max((slot.row for slot, pile in places if pile), default=0)


def test_pick_the_partner_has_a_card_with_a_right_partner_and_a_losing_one():
    for puzzle in of_theme("pick-the-partner"):
        ending = Ending(puzzle)
        rivals = [a for m, a in ending.tempting.items() if set(m.cards) & set(ending.right.cards)]
        assert set(map(ending.moves_to_win, rivals)) == {inf}, puzzle.id


def test_fill_the_gap_has_no_pair_and_one_right_card_for_the_gap():
    for puzzle in of_theme("fill-the-gap"):
        ending = Ending(puzzle)
        assert {type(move) for move in ending.wrong} == {type(ending.right)} == {Shift}, puzzle.id


@pytest.mark.parametrize(("theme", "kind"), [("gap-first", Shift), ("let-it-pass", Turn)])
def test_a_pair_is_free_and_every_pair_loses(theme, kind):
    for puzzle in of_theme(theme):
        ending = Ending(puzzle)
        assert isinstance(ending.right, kind), puzzle.id
        assert set(map(ending.moves_to_win, ending.tempting.values())) == {inf}, puzzle.id


def test_open_a_gap_empties_a_pile_and_cannot_be_won_without_gaps():
    rules = Baroness(gaps=False)

    def wins(state):
        following = (rules.apply(state, move) for move in rules.legal_moves(state))
        return rules.is_won(state) or any(map(wins, following))

    for puzzle in of_theme("open-a-gap"):
        ending = Ending(puzzle)
        assert (all(ending.state.piles[:5]), all(ending.after.piles[:5])) == (True, False)
        assert any(all(after.piles[:5]) for after in ending.tempting.values()), puzzle.id
        assert not wins(ending.state), puzzle.id


def test_strand_no_card_has_a_pair_that_leaves_a_card_no_partner_it_can_meet():
    spots = [(row, place) for row in range(7) for place in range(row + 1)]

    def overlap(slot, other):
        if other >= PYRAMID_SIZE:
            return False
        (row, place), (lower_row, lower_place) = sorted((spots[slot], spots[other]))
        return 0 <= lower_place - place <= lower_row - row

    def strands(state):
        cards = [(slot, rank) for slot, pile in enumerate(ranks_in(state)) for rank in pile]
        return any(
            all(overlap(slot, other) for other, partner in cards if rank + partner == 13)
            for slot, rank in cards
            if slot < PYRAMID_SIZE and rank != 13
        )

    for puzzle in of_theme("strand-no-card"):
        assert any(map(strands, Ending(puzzle).tempting.values())), puzzle.id


def test_the_short_way_has_a_pair_that_wins_too_late():
    for puzzle in of_theme("short-way"):
        ending = Ending(puzzle)
        lengths = (1 + ending.moves_to_win(after) for after in ending.tempting.values())
        assert any(puzzle.goal.moves < length < inf for length in lengths), puzzle.id


def test_go_for_the_rows_cannot_be_won_and_has_a_pair_that_costs_a_row():
    for puzzle in of_theme("go-for-rows"):
        ending = Ending(puzzle)
        rows = rows_in(ending.rules.after(ending.state, parse_moves(puzzle.solution)))
        assert isinstance(puzzle.goal, ReachPoints)
        assert any(ending.outcomes(a)[2] > rows for a in ending.tempting.values()), puzzle.id
