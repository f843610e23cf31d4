"""What every game answers, so that the rest of the program need not know which one it is."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, Self

from tournament.games.cards import Card, Cards, Deck, ranks_text
from tournament.games.hands import Deal, Fact, Line, Opening, Question, Tally, Worth
from tournament.games.melds import Bonus, Meld, Place
from tournament.language import _

SHORTEST_MELD = 3
FIRST_DEAL = Deal()


@dataclass(frozen=True)
class Game(ABC):
    """Each game is a frozen dataclass of settings. A new setting needs a default that keeps old results."""

    title: ClassVar[str]
    low_wins: ClassVar[bool] = False  # and then only the cards left in hand count
    switches: ClassVar[Mapping[str, str]] = {}  # the yes-or-no settings that bear on a hand, with their words
    name: str
    code: str = field(kw_only=True)  # stored with the settings, to say whose they are

    @property
    def deck(self) -> Deck:
        return Deck()

    @property
    @abstractmethod
    def sides(self) -> range:
        """How many sides a hand may have."""

    @abstractmethod
    def value(self, card: Card) -> int:
        """What a card counts when it is left in hand."""

    @abstractmethod
    def questions(self) -> tuple[Question, ...]:
        """What each side is asked besides its cards."""

    @abstractmethod
    def lines(self, side: Tally, table: Sequence[Tally], deal: Deal) -> Iterator[Line]:
        """The count of one of the sides at the table."""

    @abstractmethod
    def _read(self, cards: Cards, deal: Deal) -> Meld | str:
        """The best reading of three sorted cards or more, or why there is none."""

    def switched(self, setting: str) -> Self:
        """With one of its `switches` the other way."""
        return replace(self, **{setting: not getattr(self, setting)})  # type: ignore[arg-type]

    def judge(self, cards: Cards, deal: Deal = FIRST_DEAL) -> Meld:
        cards, known = tuple(sorted(cards)), self.deck.copies()
        if strangers := [card for card in cards if card not in known]:
            verdict: Meld | str = _("This game is played without {card}.").format(card=strangers[0].face)
        elif len(cards) < SHORTEST_MELD:
            verdict = _("A meld needs at least three cards.")
        else:
            verdict = self._read(cards, deal)
        if isinstance(verdict, Meld):
            return verdict
        return Meld(tuple(map(Place, cards)), tuple(map(self.value, cards)), reason=verdict)

    def opening(self, melds: Sequence[Meld], deal: Deal = FIRST_DEAL, total: int = 0) -> Opening | None:
        """May a side with that total so far go down with these? None where any meld will do."""
        return None

    def bonuses(self, deal: Deal = FIRST_DEAL) -> tuple[Bonus, ...]:
        return ()

    def bonus_name(self, bonus: Bonus) -> str:
        return bonus.kind.capitalize() + " ×2" * bonus.doubled

    def deal_choices(self) -> Mapping[str, tuple[str, Sequence[tuple[str, object]]]]:
        """The fields of a Deal that matter in this game: each one's words, and its values with theirs."""
        return {}

    def worths(self) -> tuple[Worth, ...]:
        """The values that cards have, the highest first."""
        cards: dict[int, Counter[Card]] = {}
        for card, copies in self.deck.copies().items():
            cards.setdefault(self.value(card), Counter())[card] = copies
        return tuple(
            Worth(points, ranks_text(card.rank for card in alike), alike.total())
            for points, alike in sorted(cards.items(), reverse=True)
            if points
        )

    def doubts(self, side: Tally, deal: Deal) -> Iterator[str]:
        """What should not be in one side's hand."""
        return iter(())

    def card_doubts(self, melds: Sequence[Meld], in_hand: Cards) -> Iterator[str]:
        """The same, where only the very cards show it."""
        return iter(())

    def table_doubts(self, table: Sequence[Tally]) -> Iterator[str]:
        if sum(side.fact(Fact.CLOSED) for side in table) > 1:
            yield _("Only one side can close.")

    def _bonus_lines(self, side: Tally) -> Iterator[Line]:
        for bonus, times in side.bonuses.items():
            yield Line(f"{times} × {self.bonus_name(bonus)}", times * bonus.points, in_base=True)
