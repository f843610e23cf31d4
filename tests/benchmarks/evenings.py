"""The state machine, at length: `python -m tests.benchmarks.evenings [EVENINGS] [FIRST_SEED]`.

Every action is a commit, so point TMPDIR at a folder in memory.
"""

import sys
import time

from tests.e2e.evening_machine import Tally, run_evening_with, run_evenings
from tests.e2e.test_state_machine import EVERY_KIND

BATCH = 100


def main(evenings=2000, seed=2):
    start, tally = time.perf_counter(), Tally()
    while tally.totals["evenings"] < evenings:
        run_evenings(tally, BATCH, seed)
        for index, kind in enumerate(EVERY_KIND):
            run_evening_with(tally, seed * BATCH + index, *kind)
        print(f"seed {seed}: no fault after {time.perf_counter() - start:.0f} s, {dict(tally.totals)}", flush=True)
        seed += 1
    print(f"{tally.done.total()} of {tally.tried.total()} actions changed something")
    print("by rounds published:", dict(sorted(tally.done_by_round.items())))
    for (format_, feature), changes in sorted(tally.depth.items()):
        print(f"{format_:8}{feature:16}{changes:7} changes")
    for name, tried in sorted(tally.tried.items()):
        print(f"{name:18}{tally.done[name]:7} of {tried:7}{tally.done[name] / tried:6.0%}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
