"""The open stock's speed, grades and habits. A benchmark, not a test: run it on its own.

python3 run.py tool bench_open_stock [--deals 1000]
"""

import argparse
import time
from collections import defaultdict
from itertools import count, islice, takewhile
from statistics import mean, quantiles

from goodthirteen_gui.analysis.coach.hints import hint
from goodthirteen_gui.analysis.coach.review import review
from goodthirteen_gui.analysis.grades import Grade, is_suitable
from goodthirteen_gui.analysis.memory import forget_answers
from goodthirteen_gui.analysis.open_stock import planning
from goodthirteen_gui.analysis.open_stock.planning import RULES, best_score, move_values
from goodthirteen_gui.analysis.search import Budget, Verdict
from goodthirteen_gui.analysis.solvers import verdict
from goodthirteen_gui.cli.pool import usable_cores, work_through
from goodthirteen_gui.engine.good_thirteen import chain_after
from goodthirteen_gui.engine.record import Record
from tests.support.habits import is_king
from tests.support.open_habits import HABITS, score_by
from tools.bench_hints import FIRST_DEAL

LOOKS = (1, 2, 3, 4, 6, 8)
TIMED_DEALS = 100


def start_of(deal):
    return Record.of_deal(RULES, deal).state()


def winnable_deals():
    deals = count(FIRST_DEAL)
    return (d for d in deals if verdict(RULES, start_of(d), Budget()) is Verdict.WINNABLE)


def cold_ms(action, *arguments):
    """CPU time, with nothing remembered."""
    forget_answers()
    planning._latest_search.clear()
    started = time.process_time()
    action(*arguments)
    return 1000 * (time.process_time() - started)


def find(grade, deals):
    next(deal for deal in deals if is_suitable(RULES, deal, grade, Budget()))


def speed():
    times = defaultdict(list)
    for deal in islice(winnable_deals(), TIMED_DEALS):
        game = Record.of_deal(RULES, deal).then(planning.game_looking_ahead(start_of(deal), 1))
        times["A hint"] += (cold_ms(hint, RULES, s, Budget()) for s in game.states()[:-1])
        times["A whole review"].append(cold_ms(review, game, Budget()))
    for grade in Grade:
        deals = count(FIRST_DEAL)
        times[f"Finding a deal: {grade}"] = [
            cold_ms(find, grade, deals) for _ in range(TIMED_DEALS)
        ]
    print("| Task | Median | 95th percentile |\n|---|---|---|")
    for task, each in times.items():
        cuts = quantiles(each, n=20)
        print(f"| {task} | {cuts[9]:.0f} ms | {cuts[18]:.0f} ms |", flush=True)


def graded(deal):
    start = start_of(deal)
    games = (planning.game_looking_ahead(start, look) for look in LOOKS)
    scores = [RULES.after(start, game).score for game in games]
    return planning.grade(start) or "not dealt", best_score(start), scores


def grades(how_many):
    found = defaultdict(list)
    deals = takewhile(lambda _: min(len(found[g]) for g in Grade) < how_many, winnable_deals())
    work_through(graded, deals, usable_cores(), lambda r: found[r[0]].append(r[1:]), batch_size=8)
    print("\n| Grade | Share of winnable deals |", " | ".join(map(str, LOOKS)), "|")
    for grade, games in found.items():
        pars, scores = zip(*games[:how_many], strict=True)
        shares = (f"{sum(each) / sum(pars):.0%}" for each in zip(*scores, strict=True))
        share = len(games) / sum(map(len, found.values()))
        print(f"| {grade} | {share:.0%} |", " | ".join(shares), "|", flush=True)


def needs_a_break(state, failed):
    """Whether every line to par gives up a chain that could have gone on."""
    values = move_values(state)
    longest = max((chain_after(state, move) for move in values), default=0)
    for move, value in values.items():
        after = RULES.apply(state, move)
        is_on_course = value == best_score(state) and chain_after(state, move) == longest
        if is_on_course and RULES.essence(after) not in failed:
            if not needs_a_break(after, failed):
                return False
            failed.add(RULES.essence(after))
    return bool(values)


def king_verdicts(state):
    """Along a best line, wherever a new King and a new pair differ: whether the King is better."""
    while values := move_values(state):
        links = [move for move in values if not state.fresh.isdisjoint(move.cards)]
        kings, pairs = ([values[m] for m in links if is_king(m) == k] for k in (True, False))
        if kings and pairs and max(kings) != max(pairs):
            yield max(kings) > max(pairs)
        state = RULES.apply(state, max(values, key=values.get))


def played(deal):
    start = start_of(deal)
    scores = {habit: score_by(habit, start, deal) for habit in HABITS}
    for look in LOOKS[2:]:
        game = planning.game_looking_ahead(start, look)
        scores[f"Look {look} removals ahead"] = RULES.after(start, game).score
    scores["Par"] = best_score(start)
    return scores, needs_a_break(start, set()), list(king_verdicts(start))


def habits(how_many):
    results = []
    deals = islice(winnable_deals(), how_many)
    work_through(played, deals, usable_cores(), results.append, batch_size=8)
    games, breaks, kings = zip(*results, strict=True)
    print("\n| Habit | Mean score | Reaches par |\n|---|---|---|")
    for habit in games[0]:
        reached = mean(game[habit] == game["Par"] for game in games)
        print(f"| {habit} | {mean(game[habit] for game in games):.0f} | {reached:.0%} |")
    verdicts = [verdict for game in kings for verdict in game]
    print(f"Par needs a chain broken on purpose on {mean(breaks):.0%} of deals.")
    print(
        f"Of {len(verdicts)} choices between a King and a pair, the King wins {mean(verdicts):.0%}."
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    deals = parser.parse_args().deals
    speed()
    habits(deals)
    grades(deals)
