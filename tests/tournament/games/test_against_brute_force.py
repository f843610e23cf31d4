"""The judge against one that shares nothing with it: it tries every card in place of every wild."""

import random
from dataclasses import replace
from itertools import product

import pytest

from tournament.games.burraco import PRESETS
from tournament.games.canasta import Canasta
from tournament.games.cards import parse_cards
from tournament.games.continental import Continental
from tournament.games.hands import Deal
from tournament.games.presets import GAMES
from tournament.games.scala40 import Scala40

LADDER = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
PACK = [rank + suit for rank in LADDER[:13] for suit in "SHDC"]
ROWS = [[rank + suit for rank in LADDER[a:b]] for suit in "SHDC" for a in range(14) for b in range(a + 3, 15)]
ROWS_BY_CARDS = {}
for each in ROWS:
    ROWS_BY_CARDS.setdefault(tuple(sorted(each)), []).append(each)

# pulito, semipulito, sporco, reale, reale sporco, super, super sporco
BONUSES = {
    "fibur": (200, 150, 100, 200, 150, 200, 150),
    "fitab": (200, 150, 100, 300, 250, 250, 200),
    "house": (200, 150, 100, 300, 150, 250, 150),
    "french": (200, 100, 100, 200, 100, 200, 100),
}


def generated(seed, count, missing=()):
    """Runs and groups, most of them then spoilt a little."""
    chance = random.Random(seed)
    ranks = [rank for rank in LADDER[:13] if rank not in missing]
    for _meld in range(count):
        if chance.random() < 0.7:
            start, suit = chance.randrange(13), chance.choice("SHDC")
            start = chance.choice([0, 1, start, start])
            cards = [ranks[(start + step) % len(ranks)] + suit for step in range(chance.randint(2, 14))]
        else:
            rank, suit = chance.choice(LADDER), "S"
            cards = [rank + "SHDC"[step % 4] for step in range(chance.choice([2, 3, 3, 4, 4, 5, 6, 7, 8, 9]))]
        for _change in range(chance.choice([0, 1, 1, 2, 3])):
            new = chance.choice(["JK", "JK", "2" + suit, "2D", chance.choice(cards), chance.choice(PACK)])
            place = chance.randrange(len(cards))
            cards[place : place + chance.randint(0, 1)] = [new]
        chance.shuffle(cards)
        yield cards


def rows_of(cards):
    return ROWS_BY_CARDS.get(tuple(sorted(cards)), [])


def same_rank(cards):
    return len({card[:-1] for card in cards}) == 1


def with_one_wild(cards, may_be_wild):
    """The natural cards, and the stand-in if there is one."""
    if "JK" not in cards:
        yield cards, []
    for index, card in enumerate(cards):
        others = cards[:index] + cards[index + 1 :]
        if may_be_wild(card) and "JK" not in others:
            yield from ((others, [stand_in]) for stand_in in PACK)


def burraco_bonus(cards, bonuses, only_at_end):
    pulito, semipulito, sporco, reale, reale_sporco, super_, super_sporco = bonuses
    found = []
    for naturals, wild in with_one_wild(cards, lambda card: card == "JK" or card[0] == "2"):
        if same_rank(naturals + wild) and naturals[0][0] != "2" and len(naturals) <= 8 and len(cards) >= 3:
            found.append(
                {7: (pulito, semipulito), 8: (super_, super_sporco)}.get(len(naturals), (0, sporco))[len(wild)]
            )
        for row in rows_of(naturals + wild) if len(set(naturals)) == len(naturals) else []:
            if len(naturals) == 13:
                found.append(reale_sporco if wild else reale)
            elif not wild:
                found.append(pulito)
            else:
                picture = "".join("w" if card in wild else "n" for card in row)
                seven = "nnnnnnnw" in picture or "wnnnnnnn" in picture
                found.append(semipulito if seven and not (only_at_end and "nwn" in picture) else sporco)
    return (max(found) if len(cards) >= 7 else 0) if found else None


def scala_points(cards):
    def worth(card):
        return {"A": 11, "J": 10, "Q": 10, "K": 10}.get(card[:-1]) or int(card[:-1])

    found = []
    for naturals, wild in with_one_wild(cards, lambda card: card == "JK"):
        meant = naturals + wild
        if same_rank(meant) and 3 <= len(meant) == len(set(meant)):
            found.append(sum(map(worth, meant)))
        if len(set(naturals)) == len(naturals):
            found += [sum(map(worth, row)) - 10 * (row[0][0] == "A") for row in rows_of(meant)]
    return max(found, default=None)


def continental_valid(cards, missing=(), jokers=True):
    """`missing` are the ranks that a Spanish deck lacks."""
    naturals = [card for card in cards if card != "JK"]
    if any(card[:-1] in missing for card in cards) or (not jokers and naturals != cards):
        return False
    near = [card for card in PACK if naturals and (card[-1] == naturals[0][-1] or same_rank([card, naturals[0]]))]
    rows = (
        {tuple(sorted(card for card in row if card[:-1] not in missing)) for row in ROWS} if missing else ROWS_BY_CARDS
    )
    for stand_ins in product([card for card in near if card[:-1] not in missing], repeat=len(cards) - len(naturals)):
        meant = [*naturals, *stand_ins]
        if len(set(meant)) == len(meant) and (
            (same_rank(meant) and len(meant) >= 3) or (len(meant) >= 4 and tuple(sorted(meant)) in rows)
        ):
            return True
    return False


def canasta_bonus(cards):
    for rank in set(LADDER) - {"2"}:
        naturals = sum(card != "JK" and card[:-1] == rank and card not in ("3H", "3D") for card in cards)
        wilds = sum(card == "JK" or card[0] == "2" for card in cards)
        if naturals >= 2 and wilds <= 3 and naturals + wilds == len(cards) >= 3:
            return 0 if len(cards) < 7 else 300 if wilds else 500
    return None


def bonus_of(meld):
    return (meld.bonus.points if meld.bonus else 0) if meld.valid else None


def compare(game, seed, count, verdict, expected, missing=()):
    valid = 0
    for cards in generated(seed, count, missing):
        meld = game.judge(parse_cards(" ".join(cards)))
        assert verdict(meld) == expected(cards), cards
        assert game.judge(parse_cards(" ".join(reversed(cards)))) == meld, cards
        assert sorted(str(place.card) for place in meld.places) == sorted(cards)
        valid += meld.valid
    assert count / 12 < valid < count * 0.75


@pytest.mark.parametrize("only_at_end", [False, True])
@pytest.mark.parametrize("rules", BONUSES)
def test_burraco(rules, only_at_end):
    game = replace(PRESETS[rules], semipulito_only_at_end=only_at_end)
    compare(game, f"{rules}{only_at_end}", 1000, bonus_of, lambda c: burraco_bonus(c, BONUSES[rules], only_at_end))


def test_internazionale():
    def expected(cards):
        naturals = [card for card in cards if card != "JK" and card[0] != "2"]
        if len(naturals) > 1 and same_rank(naturals) and naturals[0][0] not in "A3":
            return None
        return burraco_bonus(cards, (200, 100, 100, 200, 100, 200, 100), only_at_end=False)

    compare(PRESETS["internazionale"], 4, 1000, bonus_of, expected)


def test_brazilian():
    doubled = 0
    for cards in generated(5, 1000):
        naturals = [card for card in cards if card != "JK" and card[0] != "2"]
        plain, hearts = burraco_bonus(cards, BONUSES["fibur"], False), {card[-1] for card in naturals} == {"H"}
        meld = PRESETS["brazilian"].judge(parse_cards(" ".join(cards)), Deal(suit="H"))
        assert bonus_of(meld) == (plain and plain * (2 if hearts else 1)), cards
        doubled += bool(plain and hearts)
    assert doubled > 20


@pytest.mark.parametrize(("rules", "missing"), [("spanish-40", ("8", "9", "10")), ("spanish-48", ("10",))])
def test_continental_with_a_spanish_deck(rules, missing):
    game = GAMES["continental"][rules]
    compare(game, rules, 400, lambda meld: meld.valid, lambda cards: continental_valid(cards, missing), missing)


def test_continental_without_jokers():
    game = GAMES["continental"]["no-jokers"]
    compare(game, 6, 1000, lambda meld: meld.valid, lambda cards: continental_valid(cards, jokers=False))


def test_scala_40():
    compare(Scala40(), 1, 2000, lambda meld: meld.points if meld.valid else None, scala_points)


def test_continental():
    compare(Continental(), 2, 1500, lambda meld: meld.valid, continental_valid)


def test_canasta():
    compare(Canasta(), 3, 2000, bonus_of, canasta_bonus)
