"""The Swiss matching in round 5, against plain rustworkx on each place's 40 nearest, and as the field grows.

Targets: at least 2× faster at no higher cost; from 200 to 2,000 pairs at most 80× the time and 15× the memory.
Memory is what Python and numpy allocate. Hard fields follow, with the longest time for which each holds the GIL.
Run with: python -m tests.benchmarks.matching
"""

import sys
import time
import timeit
import tracemalloc
from unittest.mock import patch

import rustworkx

from tests.tournament.pairing.solvers.fields import cost, neighbours, plain_matching, swiss_rematches
from tournament.pairing.solvers.matching import best_pairs


def seconds(work):
    return min(timeit.repeat(work, timer=time.process_time, number=1, repeat=5))


def beats_plain_matching():
    rematches = swiss_rematches(1000, 4)
    # Twenty on either side: the smaller, and so the faster, reading of "40 nearest".
    _graph, plain = plain_matching(1000, rematches, (), reach=20)
    ours, theirs = seconds(lambda: best_pairs(1000, rematches, ())), seconds(plain)
    our_cost, their_cost = cost(best_pairs(1000, rematches, ()), rematches, ()), cost(plain(), rematches, ())
    print(f"1,000 pairs: {ours:.3f} s at cost {our_cost}, plain {theirs:.3f} s at {their_cost}: {theirs / ours:.1f}×")
    return theirs >= 2 * ours and our_cost <= their_cost


def time_and_memory(count):
    rematches = swiss_rematches(count, 4)
    tracemalloc.start()
    best_pairs(count, rematches, ())
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return seconds(lambda: best_pairs(count, rematches, ())), peak


def grows_gently():
    slower, larger = (big / small for small, big in zip(time_and_memory(200), time_and_memory(2000), strict=True))
    print(f"200 to 2,000 pairs: {slower:.1f}× the time, {larger:.1f}× the memory")
    return slower <= 80 and larger <= 15


def show_hard_field(name, rematches, apart):
    match, calls = rustworkx.max_weight_matching, []

    def timed_match(graph, **options):
        started = time.process_time()
        pairs = match(graph, **options)
        calls.append(time.process_time() - started)
        return pairs

    started = time.process_time()
    with patch("rustworkx.max_weight_matching", timed_match):
        best_pairs(1000, rematches, apart)
    print(f"1,000 pairs, {name}: {time.process_time() - started:.2f} s, longest call {max(calls):.3f} s")


if __name__ == "__main__":
    met = [beats_plain_matching(), grows_gently()]
    show_hard_field("300 leaders kept apart", swiss_rematches(1000, 4), [range(300)])
    show_hard_field("one club of 700", swiss_rematches(1000, 4), [[place for place in range(1000) if place % 10 < 7]])
    show_hard_field("round 100", swiss_rematches(1000, 99), ())
    show_hard_field("each has met the 100 nearest", neighbours(1000, 50), ())
    sys.exit(0 if all(met) else 1)
