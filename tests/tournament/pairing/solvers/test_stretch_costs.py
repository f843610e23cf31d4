from itertools import pairwise
from random import Random

from tournament.pairing.solvers.stretch_costs import Field


def cheapest(costs, places):
    return min(
        (costs[places[0], other] + cheapest(costs, [p for p in places[1:] if p != other]) for other in places[1:]),
        default=0,
    )


def test_the_stretches_together_never_cost_more_than_the_whole_field():
    for seed in range(150):
        rng = Random(seed)
        share = rng.random()
        field = Field.of(10, [(a, b) for a in range(10) for b in range(a) if rng.random() < share], ())
        cuts = [0, *sorted(rng.sample([2, 4, 6, 8], rng.randint(1, 4))), 10]
        parts = [field.stretch(start, stop).costs for start, stop in pairwise(cuts)]
        bound = sum(cheapest(costs, range(len(costs))) for costs in parts)
        assert bound <= cheapest(field.stretch(0, 10).costs, range(10)), seed
