"""Classic Canasta."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from tournament.games.cards import ACE, JOKER, RED_SUITS, Card, Cards, ranks_text
from tournament.games.game import FIRST_DEAL, Game, Heft
from tournament.games.hands import Deal, Fact, Line, Opening, Question, Tally, Worth
from tournament.games.melds import Bonus, Meld, Shape, as_group, one_rank
from tournament.games.settings import BONUSES, COUNT, MELDS, POINTS, THE_GAME, Ladder, Number
from tournament.language import N_, _

CANASTA_LENGTH = 7
MOST_WILDS = 3
RED_THREES = 4


@dataclass(frozen=True)
class Canasta(Game):
    title = N_("Canasta")
    heft = Heft(points=2, time=Fraction(3, 2))  # our own estimate
    settings = (
        Number("limit", N_("The game goes to"), range(1, 50_001), usual=(5000,), heading=THE_GAME),
        Number("natural", N_("Natural canasta"), POINTS, heading=BONUSES),
        Number("mixed", N_("Mixed canasta"), POINTS, heading=BONUSES),
        Number("going_out", N_("Going out"), POINTS, heading=BONUSES),
        Number("concealed", N_("Going out concealed"), POINTS, heading=BONUSES),
        Number("red_three", N_("Each red 3"), POINTS, heading=BONUSES),
        Ladder("first_melds", N_("The four least first melds"), POINTS, 4, heading=MELDS, on_card=False),
        Ladder(
            "steps", N_("The three totals at which they rise"), range(0, 50_001, 5), 3, heading=MELDS, on_card=False
        ),
    )

    name: str = N_("Classic Canasta")
    code: Literal["canasta"] = field(default="canasta", kw_only=True)
    limit: int = 5000
    natural: int = 500
    mixed: int = 300
    going_out: int = 100
    concealed: int = 200
    red_three: int = 100  # twice as much each when a side has all four
    steps: tuple[int, ...] = (0, 1500, 3000)  # the totals from which the next of the first melds is needed
    first_melds: tuple[int, ...] = (15, 50, 90, 120)

    @property
    def sides(self) -> range:
        return range(2, 3)

    @property
    def side_players(self) -> range:
        return range(2, 3)

    @property
    def usual_hand(self) -> range:
        return range(-1500, 5001)

    @property
    def target(self) -> int:
        return self.limit

    def total_words(self, total: int) -> str:
        return _("First meld: {points}").format(points=self.first_meld(total))

    @property
    def meld_steps(self) -> tuple[tuple[int, ...], tuple[int, ...]]:
        return self.steps, self.first_melds

    def first_meld(self, total: int) -> int:
        return self.first_melds[bisect_right(self.steps, total)]

    def value(self, card: Card) -> int:
        if _red_three(card):
            return 0
        return {JOKER.rank: 50, ACE: 20, 2: 20}.get(card.rank, 10 if card.rank >= 8 else 5)

    def worths(self) -> tuple[Worth, ...]:
        """The red 3s are a bonus, and no part of the lowest value."""
        *higher, lowest = Game.worths(self)
        return *higher, Worth(lowest.points, ", ".join((_("Black 3s"), ranks_text(range(4, 8)))), lowest.most)

    def bonuses(self, deal: Deal = FIRST_DEAL) -> tuple[Bonus, ...]:
        return Bonus("natural", self.natural), Bonus("mixed", self.mixed)

    def bonus_name(self, bonus: Bonus) -> str:
        return {"natural": _("Natural canasta"), "mixed": _("Mixed canasta")}[bonus.kind]

    def questions(self) -> tuple[Question, ...]:
        return (
            Question(Fact.CLOSED, _("Went out")),
            Question(Fact.IN_ONE_TURN, _("Concealed")),
            Question(Fact.RED_THREES, _("Red 3s"), range(RED_THREES + 1)),
            Question(Fact.TOTAL_SO_FAR, _("Total so far"), range(-20_000, 20_001, 5)),
        )

    def opening(self, melds: Sequence[Meld], deal: Deal = FIRST_DEAL, total: int = 0) -> Opening:
        if not all(meld.valid for meld in melds):
            return Opening(False, _("This cannot be the first meld: a meld is not valid."))
        points, needed = sum(meld.points for meld in melds), self.first_meld(total)
        if points < needed:
            words = _("Not enough for the first meld: {points} of the {needed} needed.")
        else:
            words = _("Enough for the first meld: {points}, with {needed} needed.")
        return Opening(points >= needed, words.format(points=points, needed=needed))

    def lines(self, side: Tally, table: Sequence[Tally], deal: Deal) -> Iterator[Line]:
        yield from self._bonus_lines(side)
        if side.fact(Fact.CLOSED):
            yield Line(_("Going out"), self.concealed if side.fact(Fact.IN_ONE_TURN) else self.going_out, in_base=True)
        threes = side.fact(Fact.RED_THREES)
        points = threes * self.red_three * (2 if threes == RED_THREES else 1)
        yield Line(_("Red 3s"), points if side.melded_points or side.bonus_count else -points, in_base=True)
        yield Line(_("Melded"), side.melded_points)
        yield Line(_("In hand"), -side.held_points)

    def doubts(self, side: Tally, deal: Deal) -> Iterator[str]:
        if side.fact(Fact.CLOSED) and not side.bonus_count:
            yield _("Going out needs a canasta.")
        if side.fact(Fact.IN_ONE_TURN) and not side.fact(Fact.CLOSED):
            yield _("“Concealed” counts only for the side that went out.")

    def card_doubts(self, melds: Sequence[Meld], in_hand: Cards) -> Iterator[str]:
        if any(map(_red_three, in_hand)):
            yield _("A red 3 is never kept in hand. Count it under “Red 3s”.")

    def table_doubts(self, table: Sequence[Tally]) -> Iterator[str]:
        yield from super().table_doubts(table)
        if sum(side.fact(Fact.RED_THREES) for side in table) > RED_THREES:
            yield _("The decks hold only four red 3s.")

    def _card_rows(self) -> Iterator[tuple[str, str, str]]:
        yield THE_GAME, _("Deal"), _("108 cards, 11 to each player. The deal passes to the left.")
        yield MELDS, _("Cards of one rank"), _("Three cards or more: two naturals at least, three wild cards at most.")
        yield MELDS, _("Wild cards"), _("Jokers and 2s.")
        yield MELDS, _(self.title), _("Seven cards or more. Going out needs one.")
        first = N_("Least first meld")
        yield first, _("With a total below {total}").format(total=self.steps[0]), str(self.first_melds[0])
        for total, least in zip(self.steps, self.first_melds[1:], strict=True):
            yield first, _("With a total from {total}").format(total=total), str(least)
        yield COUNT, _("Each side"), _("Bonuses and melded cards, less the cards left in hand.")
        yield COUNT, _("Red 3s"), _("All four count double. They count against a side that has not melded.")

    def _read(self, cards: Cards, deal: Deal) -> Meld | str:
        wilds = tuple(card for card in cards if card.rank in (JOKER.rank, 2))
        naturals = tuple(card for card in cards if card not in wilds)
        if any(map(_red_three, cards)):
            return _("A red 3 is never melded.")
        if len(naturals) < 2:
            return _("A meld needs at least two natural cards.")
        if not one_rank(naturals):
            return _("Canasta has no runs: the cards of a meld are of one rank.")
        if len(wilds) > MOST_WILDS:
            return _("A meld can hold at most three wild cards.")
        layout, (natural, mixed) = as_group(naturals, wilds), self.bonuses()
        bonus = (mixed if wilds else natural) if len(cards) >= CANASTA_LENGTH else None
        return Meld(layout, tuple(self.value(place.card) for place in layout), Shape.GROUP, bonus)


def _red_three(card: Card) -> bool:
    return card.rank == 3 and card.suit in RED_SUITS


PRESETS = {"classic": Canasta()}
