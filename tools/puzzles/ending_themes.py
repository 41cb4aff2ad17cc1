"""What each theme of Baroness and the Pyramids must prove."""

from dataclasses import replace
from functools import cache

from goodthirteen_gui.analysis.puzzle_themes import PuzzleTheme
from goodthirteen_gui.engine.baroness import PILES, Baroness
from goodthirteen_gui.engine.cards import Rank
from goodthirteen_gui.engine.moves import Move, Remove, Shift, Turn, cards_of
from goodthirteen_gui.engine.pyramid import PYRAMID_SIZE, PYRAMID_SLOTS, REMOVAL_POINTS
from goodthirteen_gui.engine.rules import DISCARDS, State
from tools.puzzles.graph import LOST, Graph


def theme_of(graph: Graph, state: State) -> PuzzleTheme | None:
    """The theme of a position in which one first move is right, and no King puts the choice off."""
    rules = graph.rules
    moves, removals = rules.legal_moves(state), rules.removals(state)
    if len(moves) < 2 or any(len(move.cards) == 1 for move in removals):
        return None
    right = [move for move in moves if graph.is_right(state, move)]
    if right == moves or len({graph.edge(state, move) for move in right}) > 1:
        return None
    tempting = [move for move in removals if move not in right]
    if isinstance(rules, Baroness):
        return _baroness_theme(rules, state, right[0], tempting)
    if graph.for_points:
        costs_a_row = any(_costs_a_row(graph, state, move) for move in tempting)
        return PuzzleTheme.GO_FOR_ROWS if costs_a_row else None
    return _pyramid_theme(graph, state, right[0], tempting)


def _baroness_theme(
    rules: Baroness, state: State, right: Move, tempting: list[Remove]
) -> PuzzleTheme | None:
    if isinstance(right, Shift):
        return PuzzleTheme.GAP_FIRST if tempting else PuzzleTheme.FILL_THE_GAP

    def has_gap(after: Move) -> bool:
        return not all(rules.apply(state, after).piles[:PILES])

    opens_a_gap = has_gap(right) and not all(map(has_gap, tempting))
    if opens_a_gap and Graph(replace(rules, gaps=False)).value(state) == LOST:
        return PuzzleTheme.OPEN_A_GAP
    return PuzzleTheme.PICK_THE_PARTNER if _shares_a_card(right, tempting) else None


def _pyramid_theme(
    graph: Graph, state: State, right: Move, tempting: list[Remove]
) -> PuzzleTheme | None:
    following = [graph.rules.apply(state, move) for move in tempting]
    if any(graph.value(after) != LOST for after in following):
        return PuzzleTheme.SHORT_WAY
    if not graph.counts_moves and any(map(_strands_a_card, following)):
        return PuzzleTheme.STRAND_NO_CARD
    if tempting and isinstance(right, Turn):
        return PuzzleTheme.LET_IT_PASS
    return PuzzleTheme.PICK_THE_PARTNER if _shares_a_card(right, tempting) else None


def _shares_a_card(right: Move, tempting: list[Remove]) -> bool:
    return any(card in move.cards for card in cards_of(right) for move in tempting)


def _costs_a_row(graph: Graph, state: State, move: Remove) -> bool:
    """Whether a move gives away more than all the removals that are left could score."""
    cards = [card for pile in state.piles[:DISCARDS] for card in pile]
    removals = (len(cards) + sum(card.rank is Rank.KING for card in cards)) // 2
    return graph.value(state) - graph.value_by(graph.edge(state, move)) > REMOVAL_POINTS * removals


def _strands_a_card(state: State) -> bool:
    """Whether a card of the pyramid has partners only among those over and under it."""
    placed = [(slot, card) for slot, pile in enumerate(state.piles[:DISCARDS]) for card in pile]
    return any(
        all(
            other in _covers(slot) or slot in _covers(other)
            for other, partner in placed
            if partner.rank is card.rank.partner
        )
        for slot, card in placed
        if slot < PYRAMID_SIZE and card.rank.partner
    )


@cache
def _covers(slot: int) -> frozenset[int]:
    """The slots that must be empty before this one is free."""
    nearest = PYRAMID_SLOTS[slot].covered_by if slot < PYRAMID_SIZE else ()
    return frozenset(nearest).union(*map(_covers, nearest))
