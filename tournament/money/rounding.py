"""Turning exact shares into sums that can be handed out."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

STEPS = (1000, 500, 100, 50, 10, 5, 1)
_SMALL_COINS = (10, 1)


@dataclass(frozen=True, slots=True)
class Claim:
    due: Fraction
    parts: int  # what it gets must divide into so many equal sums
    fixed: bool = False  # paid as promised, to the cent, and given none of the change


def rounded(claims: Sequence[Claim], step: int) -> list[int]:
    """Each part is a multiple of `step`, but for change too small for that, which goes out in smaller coins.

    The sum is that of the dues, less any cents that no claim can divide.
    """
    units = [claim.parts * (1 if claim.fixed else step) for claim in claims]
    sums = [claim.due // unit * unit for claim, unit in zip(claims, units, strict=True)]
    change = int(sum(claim.due for claim in claims)) - sum(sums)

    def furthest_below_due() -> list[int]:
        return sorted((n for n, claim in enumerate(claims) if not claim.fixed), key=lambda n: sums[n] - claims[n].due)

    for n in furthest_below_due():
        affordable = sums[n] < claims[n].due and units[n] <= change
        if affordable and not _overtakes(claims[n], sums[n] + units[n], claims, sums):
            sums[n] += units[n]
            change -= units[n]
    order = furthest_below_due()
    # If one claim can fairly take all the change, every other keeps the step.
    if takers := [n for n in order if _can_take(change, n, claims, sums, step)]:
        order = [min(takers, key=lambda n: claims[n].parts)]
    for coin in _SMALL_COINS:
        for n in order:
            given = change - change % (coin * claims[n].parts)
            sums[n] += given
            change -= given
    return sums


def _can_take(change: int, taker: int, claims: Sequence[Claim], sums: Sequence[int], step: int) -> bool:
    """In equal parts, each of which stays within a step of what is due."""
    claim = claims[taker]
    near = sums[taker] + change - claim.due < step * claim.parts
    return change % claim.parts == 0 and near and not _overtakes(claim, sums[taker] + change, claims, sums)


def _overtakes(claim: Claim, paid: int, claims: Sequence[Claim], sums: Sequence[int]) -> bool:
    """Whether, part for part, it would get more than a share that is due more."""
    return any(
        other.due * claim.parts > claim.due * other.parts and given * claim.parts < paid * other.parts
        for other, given in zip(claims, sums, strict=True)
        if not other.fixed
    )
