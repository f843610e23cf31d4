"""Cards, decks, and how cards are written."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from tournament.errors import Refused
from tournament.language import _, pgettext

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANKS = tuple(range(ACE, KING + 1))
SUITS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
RED_SUITS = ("H", "D")
MAX_CARDS = 200

_LETTERS = {0: "JK", ACE: "A", JACK: "J", QUEEN: "Q", KING: "K"}


class Card(NamedTuple):
    rank: int
    suit: str  # empty for a joker, and for "any card of this rank"

    def __str__(self) -> str:
        return rank_text(self.rank) + self.suit

    @property
    def face(self) -> str:
        return rank_text(self.rank) + SUITS.get(self.suit, "")


JOKER = Card(0, "")
Cards = tuple[Card, ...]


@dataclass(frozen=True)
class Deck:
    """Everything that is shuffled together."""

    packs: int = 2
    jokers: int = 4
    ranks: tuple[int, ...] = RANKS

    def copies(self) -> Counter[Card]:
        naturals = {Card(rank, suit): self.packs for suit in SUITS for rank in self.ranks}
        return +Counter({JOKER: self.jokers} | naturals)


def rank_text(rank: int) -> str:
    return _LETTERS.get(rank, str(rank))


def ranks_text(ranks: Iterable[int]) -> str:
    """Such as "A, 2" or "8–K"."""
    listed = sorted(set(ranks))
    if len(listed) > 2 and listed[-1] - listed[0] == len(listed) - 1:
        return f"{rank_text(listed[0])}–{rank_text(listed[-1])}"
    return ", ".join(map(rank_text, listed))


def suit_name(suit: str) -> str:
    return {"S": _("Spades"), "H": _("Hearts"), "D": _("Diamonds"), "C": pgettext("suit", "Clubs")}[suit]


_WRITTEN = {written: card for card in Deck().copies() for written in (str(card), card.face)}


def parse_cards(text: str) -> Cards:
    """`4H 5h JK 7♥`, with spaces or commas between."""
    words = re.findall(r"[^\s,]+", text)
    if len(words) > MAX_CARDS:
        raise Refused(_("That is too many cards: the limit is {limit}.").format(limit=MAX_CARDS))
    for word in words:
        if word.upper() not in _WRITTEN:
            raise Refused(
                _("“{text}” is not a card. Write the rank, then S, H, D or C, as in AS or 10H. A joker is JK.").format(
                    text="".join(letter if letter.isprintable() else "?" for letter in word[:20])
                )
            )
    return tuple(_WRITTEN[word.upper()] for word in words)
