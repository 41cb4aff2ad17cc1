"""Measure every solver and print Markdown tables. A benchmark, not a test: run it on its own.

python3 run.py tool bench_solvers [--deals 1000] [--sample 10] [--only TEXT]
"""

import argparse
import math
import multiprocessing
import platform
import statistics
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import pairwise

from goodthirteen_gui.analysis.intervals import win_rate_interval
from goodthirteen_gui.analysis.search import Budget, Verdict
from goodthirteen_gui.analysis.solvers import solve
from goodthirteen_gui.engine.deals import deck_for
from goodthirteen_gui.engine.games import RULE_SETS
from goodthirteen_gui.engine.pyramid import UNLIMITED, RelaxedPyramid
from tests.support.plain_search import plainly_winnable

PRESETS = (
    RelaxedPyramid(UNLIMITED, cover_pairs=True),
    *(RelaxedPyramid(passes, face_down=True) for passes in (1, 2, 3, UNLIMITED)),
)
TIME_LIMIT = 10
PLAIN_POSITIONS = 10_000
# The mean and the 99th percentile, in milliseconds.
TARGETS = {
    "relaxed-pyramid passes=3": (2, 30),
    "pyramid passes=2": (30, 500),
    "baroness gaps=1": (7, 60),
}
OTHER_TARGET = (45, 500)
MOST_MEGABYTES = 200
MOST_CANCEL_MS = 100


def timed(function, *arguments):
    """The result, and its CPU time in milliseconds."""
    started = time.process_time()
    result = function(*arguments)
    return result, 1000 * (time.process_time() - started)


def cancel_delay(rules, state, full_ms):
    """The longest that a cancelled search would run on, in CPU milliseconds.

    That is the longest stretch between two checks, plus letting go of its tables. It is stopped
    near its end, when they are largest.
    """
    checks = [time.process_time()]

    def is_cancelled():
        checks.append(time.process_time())
        return checks[-1] - checks[0] > 0.9 * full_ms / 1000

    solve(rules, state, Budget(TIME_LIMIT, is_cancelled))
    unwinding = time.process_time() - checks[-1]
    stretches = [later - earlier for earlier, later in pairwise(checks)]
    return 1000 * (max(stretches, default=0) + unwinding)


def peak_megabytes():
    if sys.platform == "win32":
        return math.nan
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def measure(rules, deals, sample):
    """One row for each of the two tables."""
    starts = {deal: rules.start(deck_for(deal)) for deal in range(1, deals + 1)}
    verdicts, times = {}, {}
    for deal, state in starts.items():
        solution, times[deal] = timed(solve, rules, state, Budget(TIME_LIMIT))
        verdicts[deal] = solution.verdict
    by_time = sorted(times, key=times.get)
    mean = statistics.mean(times.values())
    percentile = times[by_time[math.ceil(0.99 * deals) - 1]]
    counts = Counter(verdicts.values())
    memory = peak_megabytes()
    delay = max(cancel_delay(rules, starts[deal], times[deal]) for deal in by_time[-2:])
    most_mean, most_percentile = TARGETS.get(rules.key, OTHER_TARGET)
    missed = {
        "mean": mean > most_mean,
        "99th": percentile > most_percentile,
        "unknown": counts[Verdict.UNKNOWN] > 0,
        "memory": memory > MOST_MEGABYTES,
        "cancel": delay > MOST_CANCEL_MS,
    }
    speed = {
        "Rules": rules.full_title,
        "Mean (target)": f"{mean:.1f} ({most_mean})",
        "Median": f"{statistics.median(times.values()):.1f}",
        "99th percentile (target)": f"{percentile:.0f} ({most_percentile})",
        "Worst": f"{times[by_time[-1]]:.0f} (deal {by_time[-1]})",
        f"Unknown at {TIME_LIMIT} s (0)": counts[Verdict.UNKNOWN],
        f"Peak MB ({MOST_MEGABYTES})": f"{memory:.0f}",
        f"Cancel ({MOST_CANCEL_MS})": f"{delay:.0f}",
        "Missed": ", ".join(name for name, is_missed in missed.items() if is_missed) or "none",
    }

    sampled = list(starts)[:sample]
    plain = [timed(plainly_winnable, rules, starts[deal], PLAIN_POSITIONS) for deal in sampled]
    for deal, (winnable, _ms) in zip(sampled, plain, strict=True):
        if winnable is not None and verdicts[deal] is not Verdict.UNKNOWN:
            assert winnable == (verdicts[deal] is Verdict.WINNABLE), (rules, deal)
    low, high = win_rate_interval(counts)
    baseline = {
        "Rules": rules.full_title,
        "Winnable (95% interval)": f"{counts[Verdict.WINNABLE] / deals:.1%} ({low:.1%}–{high:.1%})",
        "Solver's mean on the sample": f"{statistics.mean(times[deal] for deal in sampled):.1f}",
        "Plain search's mean, at least": f"{statistics.mean(ms for _, ms in plain):.0f}",
        "Plain search gave up": f"{sum(won is None for won, _ in plain)} of {len(plain)}",
    }
    return speed, baseline


def markdown(rows):
    lines = [rows[0], ["---"] * len(rows[0]), *(row.values() for row in rows)]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines)


def main():
    parser = argparse.ArgumentParser(description="Measure every solver.")
    parser.add_argument("--deals", type=int, default=1000, help="deals for each rule set")
    parser.add_argument("--sample", type=int, default=10, help="deals for plain search")
    parser.add_argument("--only", default="", help="rule sets whose key holds this text")
    args = parser.parse_args()
    chosen = [rules for rules in (*RULE_SETS, *PRESETS) if args.only in rules.key]
    if not chosen or min(args.deals, args.sample) < 1:
        parser.error("there is nothing to measure")

    results = []
    for rules in chosen:
        print(rules.full_title, file=sys.stderr)
        # A fresh process each, so that the peak of memory is the rule set's own.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            results.append(pool.submit(measure, rules, args.deals, args.sample).result())
    speeds, baselines = zip(*results, strict=True)
    print(f"Deals 1 to {args.deals}, CPU milliseconds, Python {platform.python_version()}.")
    print(f"\n{markdown(speeds)}\n")
    print(f"Plain search gives a verdict only, and gives up at {PLAIN_POSITIONS:,} positions.")
    print(f"\n{markdown(baselines)}")


if __name__ == "__main__":
    main()
