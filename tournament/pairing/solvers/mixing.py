"""A bounded search for seats at which partners and opponents repeat least.

A round is a flat list of players, four to a table: seat s has its partner at s ^ 1, its opponents at s ^ 2 and s ^ 3.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from random import Random

Seats = list[int]
Link = Callable[[int, int], int]

# In the search a repeated partner is only dear, so that it can pass through one. It never ends on more of them.
_PARTNER_WEIGHT = 2


def link(one: int, other: int) -> int:
    """One number for two players, in either order."""
    return one << 16 | other if one < other else other << 16 | one


@dataclass
class Meetings:
    """How often each link was used. Its n-th use counts as n - 1 repeats, so an even spread counts least."""

    uses: defaultdict[int, int] = field(default_factory=lambda: defaultdict(int))
    repeats: int = 0

    def add(self, links: list[int]) -> None:
        uses, repeats = self.uses, self.repeats
        for each in links:
            repeats += uses[each]
            uses[each] += 1
        self.repeats = repeats

    def remove(self, links: list[int]) -> None:
        uses, repeats = self.uses, self.repeats
        for each in links:
            uses[each] -= 1
            repeats -= uses[each]
        self.repeats = repeats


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

    def __post_init__(self) -> None:
        for seats in self.rounds:
            self.partners.add(list(map(self.link, seats[::2], seats[1::2])))
            for north, east in ((0, 2), (0, 3), (1, 2), (1, 3)):
                self.opponents.add(list(map(self.link, seats[north::4], seats[east::4])))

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
        partners, opponents = self.partners, self.opponents
        before = _PARTNER_WEIGHT * partners.repeats + opponents.repeats
        old_partners, old_opponents = self._links(seats, one, other, width)
        _swap(seats, one, other, width)
        new_partners, new_opponents = self._links(seats, one, other, width)
        partners.remove(old_partners)
        partners.add(new_partners)
        opponents.remove(old_opponents)
        opponents.add(new_opponents)
        if _PARTNER_WEIGHT * partners.repeats + opponents.repeats - before <= allowance:
            return True
        _swap(seats, one, other, width)
        partners.remove(new_partners)
        partners.add(old_partners)
        opponents.remove(new_opponents)
        opponents.add(old_opponents)
        return False

    def _links(self, seats: Seats, one: int, other: int, width: int) -> tuple[list[int], list[int]]:
        link = self.link
        moving = (one, other) if width == 1 else (one, one + 1, other, other + 1)
        partners = [link(seats[seat], seats[seat ^ 1]) for seat in moving] if width == 1 else []
        return partners, [link(seats[seat], seats[seat ^ across]) for seat in moving for across in (2, 3)]


def _swap(seats: Seats, one: int, other: int, width: int) -> None:
    seats[one : one + width], seats[other : other + width] = seats[other : other + width], seats[one : one + width]
