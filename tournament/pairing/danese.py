"""Danese (art. 2): first against second, third against fourth. Rematches are allowed."""

from collections.abc import Sequence
from dataclasses import replace

from tournament.model import Pairing, Round, Tournament
from tournament.pairing.past import earlier_rounds, rest_counts


def pair_off(numbers: Sequence[int]) -> tuple[Pairing, ...]:
    """Neighbours meet; one left over is EW of the incomplete table."""
    pairings: list[Pairing] = [((ns,), (ew,)) for ns, ew in zip(numbers[::2], numbers[1::2], strict=False)]
    return (*pairings, ((), (numbers[-1],))) if len(numbers) % 2 else tuple(pairings)


def who_rests(tournament: Tournament, round_: Round) -> int | None:
    """A house pair, or else the lowest ranked of those that have rested least."""
    if len(round_.order) % 2 == 0:
        return None
    rests = rest_counts(earlier_rounds(tournament, round_))
    return min(reversed(round_.order), key=lambda n: (not tournament.entrant(n).house, rests[n]))


def draw(tournament: Tournament, round_: Round) -> Round:
    resting = who_rests(tournament, round_)
    return replace(round_, pairings=pair_off(sorted(round_.order, key=lambda number: number == resting)))
