"""Good Thirteen's puzzles: where to look for them, and what each theme must prove."""

from collections.abc import Iterator
from itertools import accumulate

from goodthirteen_gui.analysis.good_thirteen.par import is_winnable
from goodthirteen_gui.analysis.open_stock.planning import (
    RULES,
    best_score,
    game_looking_ahead,
    move_values,
)
from goodthirteen_gui.analysis.puzzle_themes import PuzzleTheme
from goodthirteen_gui.engine.cards import Card
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.goals import ReachPoints
from goodthirteen_gui.engine.moves import Move, Remove
from goodthirteen_gui.engine.rules import State
from tools.puzzles.graph import likeness
from tools.puzzles.proof import LEVELS, Find, Proof

# By level: the removals that a player must look ahead. At the last level none of these is enough.
DEPTHS = (2, 3, 4, 6)
MOST_IN_THE_STOCK = (10, 16, 18, 20, 24)
# Most deals would make a whole-deal puzzle, and each is slow to grade.
_WHOLE_DEAL_EVERY = 20


def finds_in(deal: int) -> list[Find]:
    """The puzzles along the game of a player who looks only one removal ahead."""
    start, finds = RULES.start(deck_for(deal)), list[Find]()
    if not is_winnable(start):
        return finds
    if deal % _WHOLE_DEAL_EVERY == 0 and (proof := prove(start)):
        finds.append(Find(deal, [], proof))
    line = game_looking_ahead(start, 1)
    for made, state in enumerate(accumulate(line, RULES.apply, initial=start)):
        proof = prove(state) if 0 < len(state.stock) <= MOST_IN_THE_STOCK[-1] else None
        if proof and len(state.stock) <= MOST_IN_THE_STOCK[proof.level - 1]:
            finds.append(Find(deal, line[:made], proof))
    return finds


def prove(state: State) -> Proof | None:
    """The puzzle in a position that can be won, or None if it has no theme."""
    if (theme := _theme_of(state)) is None:
        return None
    par, solution, choices, position = best_score(state), list[Move](), 0, state
    while right := _right_moves(position):
        after = RULES.apply(position, right[0])
        wrong = (move for move in RULES.removals(position) if move not in right)
        choices += any(RULES.apply(position, move).score >= after.score for move in wrong)
        solution.append(right[0])
        position = after

    def reaches_par(depth: int) -> bool:
        return RULES.after(state, game_looking_ahead(state, depth)).score == par

    enough = (level for level, depth in zip(LEVELS, DEPTHS, strict=False) if reaches_par(depth))
    level = next(enough, LEVELS[-1])
    is_easy = reaches_par(1) or (level == 1 and choices < 2)
    if level == 1 and state.cleared and len(state.stock) > MOST_IN_THE_STOCK[0]:
        level = 2  # A theme begins with puzzles that can be taken in at a glance.
    return Proof(theme, ReachPoints(par), solution, level, choices, is_easy)


def _theme_of(state: State) -> PuzzleTheme | None:
    if not state.cleared:
        return PuzzleTheme.WHOLE_DEAL
    right, keeping = _right_moves(state), _keeping_moves(state)
    tempting = [move for move in keeping if move not in right]
    if not tempting or len(_positions_after(state, right)) > 1:
        return None
    # A player may take any best line, so a claim must hold for all of them.
    chains = list(_best_chains(RULES.apply(state, right[0])))
    length = min(chain[-1].chain for chain in chains)
    shorter = [move for move in tempting if _longest_chain(RULES.apply(state, move)) < length]
    if right[0] not in keeping:
        return PuzzleTheme.BREAK_TO_BUILD if shorter == tempting else None
    if any(len(move.cards) == 1 for move in shorter):
        return PuzzleTheme.HOLD_THE_KING
    if shorter == tempting and not any(_keeping_moves(RULES.apply(state, m)) for m in tempting):
        return PuzzleTheme.KEEP_THE_CHAIN
    table = [card.rank for card in RULES.free_cards(state)]
    spent = [card for move in shorter for card in move.cards if table.count(card.rank) == 1]
    if any(all(_is_the_only_partner(card, chain) for chain in chains) for card in spent):
        return PuzzleTheme.SAVE_A_PARTNER
    return None


def _right_moves(state: State) -> list[Remove]:
    values, best = move_values(state), best_score(state)
    return [move for move in RULES.removals(state) if values[move] == best]


def _keeping_moves(state: State) -> list[Remove]:
    return [move for move in RULES.removals(state) if not state.fresh.isdisjoint(move.cards)]


def _longest_chain(state: State) -> int:
    """The greatest length that the present chain can reach."""
    following = _positions_after(state, _keeping_moves(state))
    return max(map(_longest_chain, following), default=state.chain)


def _best_chains(state: State) -> Iterator[list[State]]:
    """The positions of each best line, from here for as long as the present chain lasts."""
    right = _right_moves(state)
    keeping = [move for move in _keeping_moves(state) if move in right]
    if len(keeping) < len(right) or not right:
        yield [state]
    for after in _positions_after(state, keeping):
        yield from ([state, *rest] for rest in _best_chains(after))


def _positions_after(state: State, moves: list[Remove]) -> list[State]:
    """One of each that the moves lead to, suits aside."""
    following = (RULES.apply(state, move) for move in moves)
    return list({likeness(RULES, after): after for after in following}.values())


def _is_the_only_partner(card: Card, chain: list[State]) -> bool:
    """Whether a card leaves within the chain, having been the table's only one of its rank."""
    waiting = [state for state in chain if card not in state.cleared]
    ranks = ([each.rank for each in RULES.free_cards(state)] for state in waiting)
    return 0 < len(waiting) < len(chain) and all(table.count(card.rank) == 1 for table in ranks)
