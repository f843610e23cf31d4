"""What each pair within a stretch of the standings costs, allowing for pairs that reach out of it.

Why a stretch's cheapest pairing is a lower bound. Take any pairing of the whole field, with every cut at an even place.
A pair from the a-th place above a cut to the b-th below it costs at least (a + b - 1)² >= (a² - ½) + (b² - ½): charge
each end its part. If it also flies over whole stretches, there is enough left to charge each the square of its size.
An even number of pairs cross each cut. So those who leave a stretch upwards can be coupled with each other, and so can
those who leave downwards, except for one of each when a pair flies over. Let two places of a stretch cost the least of
their true cost, their two charges upwards, their two charges downwards, and the charge for flying over: then the
stretch has a pairing that costs no more than it was charged.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]

_CUT_CHOICE = 32
_QUIET_ENOUGH = 4


@dataclass(frozen=True)
class Stretch:
    """Places are counted from the stretch's first."""

    costs: Integers
    # Where the cost is that of reaching out, not that of a true pair.
    reaches_out: NDArray[np.bool_]
    open_above: bool
    open_below: bool


@dataclass(frozen=True)
class Field:
    count: int
    met: list[list[int]]
    groups_of: list[list[int]]

    @classmethod
    def of(cls, count: int, rematches: Collection[tuple[int, int]], apart: Sequence[Collection[int]]) -> Self:
        met: list[list[int]] = [[] for _ in range(count)]
        for one, other in rematches:
            met[one].append(other)
            met[other].append(one)
        groups_of: list[list[int]] = [[] for _ in range(count)]
        for group, places in enumerate(apart):
            for place in places:
                groups_of[place].append(group)
        return cls(count, met, groups_of)

    def quiet_cut(self, earliest: int) -> int:
        """An even place at or soon after `earliest` with the most untroubled tables around it. Any would be sound."""
        if earliest + _CUT_CHOICE + 2 * _QUIET_ENOUGH > self.count:
            return self.count

        def quiet_tables(cut: int) -> int:
            for tables in range(_QUIET_ENOUGH):
                if self._troubled(cut + 2 * tables) or self._troubled(cut - 2 * tables - 2):
                    return tables
            return _QUIET_ENOUGH

        return max(range(earliest, earliest + _CUT_CHOICE, 2), key=quiet_tables)

    def stretch(self, start: int, stop: int) -> Stretch:
        size = stop - start
        open_above, open_below = start > 0, stop < self.count
        costs = self._true_costs(start, stop)
        reaches_out = np.zeros((size, size), dtype=np.bool_)
        charges = np.arange(1, size + 1, dtype=np.int64) ** 2
        # Some rows at a time, or a large stretch would need several times its memory.
        for first in range(0, size, 128):
            rows = slice(first, first + 128)
            least = costs[rows]
            if open_above:
                least = np.minimum(least, charges[rows, None] + charges - 1)
            if open_below:
                least = np.minimum(least, charges[::-1][rows, None] + charges[::-1] - 1)
            if open_above and open_below:
                least = np.minimum(least, size**2)
            reaches_out[rows] = least < costs[rows]
            costs[rows] = least
        return Stretch(costs, reaches_out, open_above, open_below)

    def _troubled(self, place: int) -> bool:
        return place + 1 in self.met[place] or not set(self.groups_of[place]).isdisjoint(self.groups_of[place + 1])

    def _true_costs(self, start: int, stop: int) -> Integers:
        size = stop - start
        # Each criterion outweighs the most that those after it can add up to.
        together_cost = self.count**3
        rematch_cost = together_cost * (self.count // 2 + 1)
        places = np.arange(size, dtype=np.int64)
        costs = places[:, None] - places
        costs *= costs
        members = defaultdict(list)
        for place in range(start, stop):
            for group in self.groups_of[place]:
                members[group].append(place - start)
        together = np.zeros((size, size), dtype=np.bool_)
        for group_places in members.values():
            if len(group_places) > 1:
                together[np.ix_(group_places, group_places)] = True
        np.add(costs, together_cost, out=costs, where=together)
        met = [
            (place - start) * size + other - start
            for place in range(start, stop)
            for other in self.met[place]
            if start <= other < stop
        ]
        costs.reshape(-1)[met] += rematch_cost
        return costs
