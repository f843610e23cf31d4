"""The verdict on a meld, and the ways of laying out cards that all the games share."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from tournament.games.cards import ACE, JOKER, RANKS, SUITS, Card, Cards
from tournament.language import _


class Shape(StrEnum):
    RUN = "run"
    GROUP = "group"


class Place(NamedTuple):
    card: Card
    stands_for: Card | None = None  # only where it is wild

    @property
    def meant(self) -> Card:
        return self.stands_for or self.card


Layout = tuple[Place, ...]


class Bonus(NamedTuple):
    """A kind of burraco or canasta, and what one is worth."""

    kind: str
    points: int
    doubled: bool = False


@dataclass(frozen=True)
class Meld:
    places: Layout  # as it lies on the table
    values: tuple[int, ...]  # of each place
    shape: Shape | None = None
    bonus: Bonus | None = None
    reason: str = ""  # why it is invalid

    @property
    def valid(self) -> bool:
        return not self.reason

    @property
    def points(self) -> int:
        return sum(self.values) if self.valid else 0

    @property
    def wilds(self) -> Layout:
        return tuple(place for place in self.places if place.stands_for)


def split_jokers(cards: Cards) -> tuple[Cards, Cards]:
    return tuple(card for card in cards if card != JOKER), tuple(card for card in cards if card == JOKER)


def one_rank(cards: Cards) -> bool:
    return len({card.rank for card in cards}) == 1


def one_suit(cards: Cards) -> bool:
    return len({card.suit for card in cards}) == 1


def as_group(naturals: Cards, wilds: Cards) -> Layout:
    return (*map(Place, naturals), *(Place(wild, Card(naturals[0].rank, "")) for wild in wilds))


def as_runs(naturals: Cards, wilds: Cards, ranks: Sequence[int] = RANKS) -> Iterator[Layout]:
    """Every way to lay them out in a row, the lowest first. The ace may come again after the king."""
    held = {card.rank for card in naturals}
    if not one_suit(naturals) or len(held) < len(naturals):
        return
    ladder, length = (*ranks, ACE), len(naturals) + len(wilds)
    for start in range(len(ladder) - length + 1):
        stretch = [Card(rank, naturals[0].suit) for rank in ladder[start : start + length]]
        if held <= {card.rank for card in stretch}:
            spare = iter(wilds)
            yield tuple(
                Place(card) if card.rank in held and card not in stretch[:index] else Place(next(spare), card)
                for index, card in enumerate(stretch)
            )


def run_fault(naturals: Cards, wilds: Cards, ranks: Sequence[int] = RANKS) -> str:
    """Why cards that are not of one rank make no run either."""
    if not one_suit(naturals):
        return _("These cards are neither of one rank nor of one suit.")
    if twice := _repeated(naturals):
        return _("A run cannot hold {card} twice.").format(card=twice.face)
    held, suit = {card.rank for card in naturals}, naturals[0].suit

    def gaps(turn: int) -> list[int]:
        ladder = [*ranks[turn:], *ranks[:turn]]
        steps = [step for step, rank in enumerate(ladder) if rank in held]
        return [rank for rank in ladder[steps[0] : steps[-1]] if rank not in held]

    if any(len(gaps(turn)) <= len(wilds) for turn in range(len(ranks))):
        return _("A run cannot wrap round: the ace is below the 2 or above the king.")
    missing = " ".join(Card(rank, suit).face for rank in min(gaps(0), gaps(1), key=len))
    if wilds:
        return _("The run lacks {cards}: that is more than its wild cards can fill.").format(cards=missing)
    return _("The run lacks {cards}.").format(cards=missing)


def suits_fault(naturals: Cards, wilds: Cards) -> str:
    """For the games in which a group may not repeat a suit."""
    if twice := _repeated(naturals):
        return _("Cards of one rank must be of different suits, and {card} is there twice.").format(card=twice.face)
    if len(naturals) + len(wilds) > len(SUITS):
        return _("A meld of one rank has at most four cards, one for each suit.")
    return ""


def _repeated(cards: Cards) -> Card | None:
    return next((card for card, copies in Counter(cards).items() if copies > 1), None)
