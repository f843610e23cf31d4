from collections import Counter
from itertools import combinations
from math import comb
from random import Random

import pytest

from tests.tournament.pairing.solvers.mixes import opponents, partners, seated
from tournament.pairing.solvers.giallo import calendar, mixed_round


def every_round(players):
    if not players:
        yield []
    for partner in players[1:]:
        for others in combinations([player for player in players[1:] if player != partner], 2):
            for tables in every_round([player for player in players[1:] if player not in (partner, *others)]):
                yield [((players[0], partner), others), *tables]


def repeats(tables, partnered, opposed):
    return (
        sum(partnered[frozenset(side)] for table in tables for side in table),
        sum(opposed[frozenset((a, b))] for north, east in tables for a in north for b in east),
    )


@pytest.mark.parametrize(("count", "seed"), [*((count, seed) for count in (0, 4, 8) for seed in range(12)), (12, 0)])
def test_a_small_round_repeats_as_little_as_an_exhaustive_search(count, seed):
    rng = Random(seed)
    everybody = rng.sample(range(100), count + 2)
    players, twos = everybody[:count], [frozenset(two) for two in combinations(everybody, 2)]
    partnered = Counter({two: 1 for two in twos if rng.random() < 0.6})
    opposed = Counter({two: rng.randrange(4) for two in twos})
    tables = mixed_round(players, partnered, opposed, rng)
    assert sorted(seated(tables)) == sorted(players)
    assert repeats(tables, partnered, opposed) == min(repeats(t, partnered, opposed) for t in every_round(players))


def test_a_large_round_finds_the_only_new_partners():
    left = {frozenset((player, player + 20)) for player in range(20)}
    partnered = {frozenset(two): 1 for two in combinations(range(40), 2) if frozenset(two) not in left}
    assert set(partners([mixed_round(range(40), partnered, {}, Random(1))])) == left


def test_forty_players_drawn_round_by_round_meet_nobody_twice_in_six_rounds():
    rounds = []
    for seed in range(6):
        rounds.append(mixed_round(range(40), partners(rounds), opponents(rounds), Random(seed)))
        assert sorted(seated(rounds[-1])) == list(range(40))
    assert set(partners(rounds).values()) == set(opponents(rounds).values()) == {1}


@pytest.mark.parametrize("count", [8, 24])
def test_the_same_seed_gives_the_same_round(count):
    past = calendar(count, 3)
    first, again, other = (mixed_round(range(count), partners(past), opponents(past), Random(s)) for s in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("players", [*range(4, 12), 22, 23])
def test_no_partner_is_repeated_until_the_partnerships_run_out(players):
    rounds = comb(players, 2) // (players // 4 * 2)
    assert set(partners(calendar(players, rounds)).values()) == {1}


@pytest.mark.parametrize(
    ("players", "rounds"), [(4, 9), (5, 12), (6, 20), (7, 25), (9, 3), (18, 4), (43, 16), (999, 5)]
)
def test_a_calendar_starts_in_order_and_nobody_rests_again_before_all_have(players, rounds):
    planned = calendar(players, rounds)
    assert len(planned) == rounds
    assert seated(planned[0]) == list(range(players - players % 4))
    rests = Counter()
    for tables in planned:
        resting = set(range(players)) - set(seated(tables))
        assert (len(resting), len(tables)) == (players % 4, players // 4)
        rests.update(resting)
        assert max(rests[p] for p in range(players)) - min(rests[p] for p in range(players)) <= 1


@pytest.mark.parametrize("players", [4, 5, 8, 12, 13, 16])
def test_a_full_calendar_of_a_small_field_has_every_opponent_twice(players):
    met = opponents(calendar(players, players - 1 + players % 2))
    assert (len(met), set(met.values())) == (comb(players, 2), {2})


@pytest.mark.parametrize(("players", "rounds"), [(8, 3), (10, 4), (12, 4), (16, 5), (27, 8), (40, 8), (5000, 8)])
def test_on_an_ordinary_evening_nobody_has_the_same_opponent_twice(players, rounds):
    planned = calendar(players, rounds)
    assert set(partners(planned).values()) == set(opponents(planned).values()) == {1}


def test_a_calendar_is_the_same_whatever_was_drawn_in_between():
    first = calendar(14, 4)
    for players in range(30, 40):
        calendar(players, 2)
    assert calendar(14, 4) == first


def test_players_who_fill_no_table_are_an_error():
    with pytest.raises(ValueError, match="6 players"):
        mixed_round(range(6), {}, {}, Random(1))
    with pytest.raises(ValueError, match="3 players"):
        calendar(3, 2)
