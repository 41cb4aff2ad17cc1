"""Whether skill earns the medals. A benchmark, not a test: it takes about an hour.

python3 run.py tool bench_medals [--deals 1000] [--only EDITION]

Each rival and each habit plays the same deals, and the game's own review judges every win.
"""

import argparse
from collections import Counter, defaultdict
from functools import partial
from random import Random

from goodthirteen_gui.analysis.coach.review import judgement
from goodthirteen_gui.analysis.search import Budget
from goodthirteen_gui.cli.pool import usable_cores, work_through
from goodthirteen_gui.engine.games import editions
from goodthirteen_gui.engine.goals import outcome
from goodthirteen_gui.engine.medals import Medal, medal_for
from goodthirteen_gui.engine.race import Rival
from goodthirteen_gui.engine.record import Record
from goodthirteen_gui.engine.rules import Status
from tests.support.careful_player import careful_game
from tests.support.casual_player import casual_game
from tests.support.habits import HABITS
from tests.support.rival_games import game_of
from tools.bench_hints import FIRST_DEAL


def rival_game(rival, rules, deal):
    return game_of(rival, Record.of_deal(rules, deal))


def habit_game(habit, rules, deal):
    """Ties are broken at random."""
    record, chance, line = Record.of_deal(rules, deal), Random(deal), []
    state = record.state()
    while outcome(rules, state) is Status.PLAYING:
        ranked = ((HABITS[habit](state, m), chance.random(), m) for m in rules.legal_moves(state))
        line.append(max(ranked)[-1])
        state = rules.apply(state, line[-1])
    return record.then(line)


def players(rules):
    rivals = {f"The {rival.word}": partial(rival_game, rival) for rival in Rival}
    if not rules.is_scored:
        return {"Takes any pair": casual_game, "Digs deepest": careful_game} | rivals
    habits = {"Any move": "any", "Always uses a new card": "chain"}
    if not rules.is_stock_open:
        habits["Then Kings and spare ranks first"] = "spares"
        habits["Then counts the partners to come"] = "partners"
    return {name: partial(habit_game, habit) for name, habit in habits.items()} | rivals


def play(rules, deal):
    counts = {}
    for name, player in players(rules).items():
        record = player(rules, deal)
        counts[name] = count = Counter(points=rules.points(record.state()))
        if record.status() is Status.WON:
            found = judgement(record, Budget())
            count.update(["won", medal_for(found.merit)])
            count["accuracy"] += found.merit.accuracy or 0
            count["undecided"] += not (found.mistakes or found.merit.is_flawless)
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--only", choices=editions())
    args = parser.parse_args()
    for rules in [editions()[args.only]] if args.only else editions().values():
        games, totals = [], defaultdict(Counter)
        deals = range(FIRST_DEAL, FIRST_DEAL + args.deals)
        work_through(partial(play, rules), deals, usable_cores(), games.append, batch_size=2)
        for counts in games:
            for name, count in counts.items():
                totals[name].update(count)
        last = "Mean accuracy" if rules.is_scored else "Gold withheld as undecided"
        print(f"\n| {rules.full_title} | Mean points | Wins | Gold | Silver | Bronze | {last} |")
        for name, total in totals.items():
            shares = (f"{100 * total[key] / len(games):.1f} %" for key in ("won", *reversed(Medal)))
            accuracy = total["accuracy"] / max(1, total["won"])
            last = f"{accuracy:.0f}" if rules.is_scored else total["undecided"]
            points = total["points"] / len(games)
            print(f"| {name} | {points:.0f} | {' | '.join(shares)} | {last} |", flush=True)


if __name__ == "__main__":
    main()
