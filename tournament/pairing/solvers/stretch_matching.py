"""The cheapest pairing of one stretch, found on a sparse graph and proved for the complete one.

Give each place a price, and each pair a gain: its two prices less its cost. Every full pairing collects all the prices,
so the cheapest is the one that gains most. None gains more than the best matching, full or not, of the pairs with a
positive gain. So if that matching leaves nobody out, it is the optimum, and no omitted pair could have helped. If it
does leave somebody out, prices rise. Any prices are sound; good ones keep the graph sparse.
"""

from dataclasses import dataclass

import numpy as np
import rustworkx

from tournament.pairing.solvers.auction import fair_prices
from tournament.pairing.solvers.stretch_costs import Integers, Stretch

# The same price for all makes a band: these reach 3, 7 and 15 places.
_FLAT_PRICES = (8, 32, 128)
_LONGEST_FOR_FLAT_PRICES = 256
# Breaking ties all the way down a long stretch doubles the time.
_PLACES_WITH_TIE_BREAK = 128
_ATTEMPTS_RAISING_ALL = 3
_ATTEMPTS_BEFORE_COMPLETE_GRAPH = 13


@dataclass(frozen=True)
class Leak:
    """The stretch cannot be proved on its own, and should grow in these directions."""

    upwards: bool
    downwards: bool


def match_stretch(stretch: Stretch) -> list[tuple[int, int]] | Leak:
    size = len(stretch.costs)
    for price in _FLAT_PRICES if size <= _LONGEST_FOR_FLAT_PRICES else ():
        pairs = _most_gainful(stretch, np.full(size, price, dtype=np.int64))
        if (leak := _leak(stretch, pairs)) or 2 * len(pairs) == size:
            return leak or pairs
    prices, choices = fair_prices(stretch.costs)
    # All who reach out are equally good for each other, which would make a dense graph only to find the same leak.
    return _leak(stretch, list(enumerate(choices))) or _match_above(stretch, prices)


def _match_above(stretch: Stretch, prices: Integers) -> list[tuple[int, int]] | Leak:
    """Add margins to fair prices until nobody is left out. At an `ample` margin every pair gains, so nobody is."""
    size = len(prices)
    ample = int(stretch.costs.max() - 2 * min(0, prices.min())) + 1
    margins = np.full(size, 8, dtype=np.int64)
    attempt = 0
    while True:
        pairs = _most_gainful(stretch, prices + margins)
        if (leak := _leak(stretch, pairs)) or 2 * len(pairs) == size:
            return leak or pairs
        attempt += 1
        if attempt <= _ATTEMPTS_RAISING_ALL:
            margins *= 4
        elif attempt <= _ATTEMPTS_BEFORE_COMPLETE_GRAPH:
            # An odd clique may need a margin as large as a rematch. Given to all, that would make the graph complete.
            for place in set(range(size)).difference(*pairs):
                likely_partners = np.argsort(stretch.costs[place] - prices, kind="stable")[:attempt]
                margins[[place, *likely_partners]] = min(ample, 512 * 64 ** (attempt - _ATTEMPTS_RAISING_ALL))
        else:
            margins[:] = ample


def _leak(stretch: Stretch, pairs: list[tuple[int, int]]) -> Leak | None:
    size = len(stretch.costs)
    in_upper_half = {one + other < size for one, other in pairs if stretch.reaches_out[one, other]}
    if not in_upper_half:
        return None
    if stretch.open_above and stretch.open_below:
        return Leak(upwards=True in in_upper_half, downwards=False in in_upper_half)
    return Leak(upwards=stretch.open_above, downwards=stretch.open_below)


def _most_gainful(stretch: Stretch, prices: Integers) -> list[tuple[int, int]]:
    size = len(prices)
    graph: rustworkx.PyGraph[None, int] = rustworkx.PyGraph()
    graph.add_nodes_from([None] * size)
    # Ties go to true pairs, then to close pairs at the top. All such bonuses together are less than one unit of gain.
    bonus = 2 * size**3
    unit = bonus * size
    for first in range(0, size, 128):
        gains = prices[first : first + 128, None] + prices - stretch.costs[first : first + 128]
        rows, lowers = np.nonzero(np.triu(gains > 0, first + 1))
        highers = rows + first
        bonuses = bonus - (lowers - highers) ** 2 * (2 * size - highers - lowers)
        bonuses[highers >= _PLACES_WITH_TIE_BREAK] = bonus
        bonuses[stretch.reaches_out[highers, lowers]] = 0
        weights = [
            gain * unit + extra for gain, extra in zip(gains[rows, lowers].tolist(), bonuses.tolist(), strict=True)
        ]
        graph.add_edges_from(list(zip(highers.tolist(), lowers.tolist(), weights, strict=True)))
    return sorted((min(pair), max(pair)) for pair in rustworkx.max_weight_matching(graph, weight_fn=int))
