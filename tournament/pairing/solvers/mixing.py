"""A bounded search for seats at which partners and opponents repeat least.

A round is a flat list of players, four to a table: seat s has its partner at s ^ 1, its opponents at s ^ 2 and s ^ 3.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from random import Random

Seats = list[int]
Link = Callable[[int, int], int]

# An exchange that has cost this much in partners is not worth trying on the opponents.
_MOST_TO_GAIN = 3


def link(one: int, other: int) -> int:
    """One number for two players, in either order."""
    return one << 16 | other if one < other else other << 16 | one


@dataclass
class Meetings:
    """How often each link was used. Its n-th use counts as n - 1 repeats, so an even spread counts least."""

    uses: defaultdict[int, int] = field(default_factory=lambda: defaultdict(int))
    repeats: int = 0

    def replace(self, old: Iterable[int], new: Iterable[int]) -> int:
        """Returns by how much the repeats rose."""
        uses, rise = self.uses, 0
        for each in old:
            uses[each] -= 1
            rise -= uses[each]
        for each in new:
            rise += uses[each]
            uses[each] += 1
        self.repeats += rise
        return rise


def fewest_repeats(uses: int, links: int) -> int:
    """The repeats when `uses` are spread evenly over `links`."""
    each, extra = divmod(uses, links)
    return links * each * (each - 1) // 2 + extra * each


@dataclass
class Mixing:
    """Rounds to improve, on top of whatever `partners` and `opponents` already hold."""

    rounds: list[Seats]
    partners: Meetings = field(default_factory=Meetings)
    opponents: Meetings = field(default_factory=Meetings)
    link: Link = link
    # A low weight lets the search pass through a repeated partner, but in a large field it never finds its way back.
    # Whatever the weight, it does not end on more of them than it began with.
    partner_weight: float = 1000

    def __post_init__(self) -> None:
        for seats in self.rounds:
            self.partners.replace((), map(self.link, seats[::2], seats[1::2]))
            for north, east in ((0, 2), (0, 3), (1, 2), (1, 3)):
                self.opponents.replace((), map(self.link, seats[north::4], seats[east::4]))

    @property
    def repeats(self) -> tuple[int, int]:
        return self.partners.repeats, self.opponents.repeats

    def search(
        self, rng: Random, tries: int, goal: tuple[int, int], heat: float
    ) -> tuple[tuple[int, int], list[Seats]]:
        """Anneal until `goal` or for `tries` exchanges. Returns the fewest repeats seen, and their rounds."""
        best = self.repeats
        since_best: list[tuple[Seats, int, int, int]] = []
        for tried, (seats, seat) in zip(range(tries), self._troubled_seats(), strict=False):
            if best <= goal:
                break
            other = int(rng.random() * len(seats))
            width = 1 if rng.random() < 0.6 else 2
            seat, other = seat - seat % width, other - other % width
            allowance = rng.expovariate(1) * heat * (1 - tried / tries / 2)
            if seat ^ other >= 2 * width and self._exchange(seats, seat, other, width, allowance):
                since_best.append((seats, seat, other, width))
                if self.repeats < best:
                    best = self.repeats
                    since_best.clear()
        for move in reversed(since_best):
            self._exchange(*move, allowance=float("inf"))
        return best, self.rounds

    def _troubled_seats(self) -> Iterator[tuple[Seats, int]]:
        """Round and round the seats that have a repeat, for as long as there are any."""
        link, partners, opponents = self.link, self.partners.uses, self.opponents.uses
        while self.repeats > (0, 0):
            for seats in self.rounds:
                for seat, player in enumerate(seats):
                    if (
                        opponents[link(player, seats[seat ^ 2])] > 1
                        or opponents[link(player, seats[seat ^ 3])] > 1
                        or partners[link(player, seats[seat ^ 1])] > 1
                    ):
                        yield seats, seat

    def _exchange(self, seats: Seats, one: int, other: int, width: int, allowance: float) -> bool:
        """Exchange two players, or two pairs if `width` is 2, unless that costs more than `allowance`."""
        link, partners, opponents = self.link, self.partners, self.opponents
        a, b, c, d = seats[one], seats[one ^ 1], seats[other], seats[other ^ 1]
        old_partners = new_partners = []
        if width == 1:
            old_partners, new_partners = [link(a, b), link(c, d)], [link(c, b), link(a, d)]
            allowance -= self.partner_weight * partners.replace(old_partners, new_partners)
        if allowance >= -_MOST_TO_GAIN:
            moving = (one, other) if width == 1 else (one, one + 1, other, other + 1)
            old_opponents = [link(seats[seat], seats[seat ^ across]) for seat in moving for across in (2, 3)]
            _swap(seats, one, other, width)
            new_opponents = [link(seats[seat], seats[seat ^ across]) for seat in moving for across in (2, 3)]
            if opponents.replace(old_opponents, new_opponents) <= allowance:
                return True
            _swap(seats, one, other, width)
            opponents.replace(new_opponents, old_opponents)
        partners.replace(new_partners, old_partners)
        return False


def _swap(seats: Seats, one: int, other: int, width: int) -> None:
    seats[one : one + width], seats[other : other + width] = seats[other : other + width], seats[one : one + width]
