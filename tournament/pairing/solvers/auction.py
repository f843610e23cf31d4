"""An estimate of what each place is worth in a pairing. It decides how fast the optimum is found, never what it is."""

import numpy as np

from tournament.pairing.solvers.stretch_costs import Integers

# Bids are in fractions of a unit of cost, because their errors add up along the standings.
_FRACTIONS = 36
_NEVER = 2**62


def fair_prices(costs: Integers) -> tuple[Integers, list[int]]:
    """Prices at which no pair gains and the likely ones break even, and whom each place chose at those prices.

    They are the duals of the easier problem in which a choice need not be mutual, by Bertsekas's auction.
    """
    size = len(costs)
    tolls = np.zeros(size, dtype=np.int64)
    step = int(costs.max()) * _FRACTIONS
    while True:
        step = max(1, step // 6)
        choices = _auction(costs, tolls, step)
        tolls -= tolls.min()
        if step == 1:
            break
    paid = costs[np.arange(size), choices] * _FRACTIONS + tolls[choices]
    return (paid - tolls) // (2 * _FRACTIONS), choices


def _auction(costs: Integers, tolls: Integers, step: int) -> list[int]:
    """Raise `tolls` until everybody has a different choice, within `step` of their best."""
    size = len(costs)
    choices = [0] * size
    chosen_by: dict[int, int] = {}
    waiting = list(range(size))
    while waiting:
        bidder = waiting.pop()
        offers = costs[bidder] * _FRACTIONS
        offers += tolls
        offers[bidder] = _NEVER
        choice = int(offers.argmin())
        best = offers[choice]
        offers[choice] = _NEVER
        tolls[choice] += step + (offers[offers.argmin()] - best if size > 2 else 0)
        if choice in chosen_by:
            waiting.append(chosen_by[choice])
        chosen_by[choice], choices[bidder] = bidder, choice
    return choices
