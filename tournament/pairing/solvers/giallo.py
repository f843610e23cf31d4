"""Seats for individuals who change partner every round."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations
from operator import itemgetter
from random import Random

from tournament.pairing.solvers.matching import best_pairs
from tournament.pairing.solvers.mixing import Meetings, Mixing, Seats, fewest_repeats, link
from tournament.pairing.solvers.partners import new_partners

Table = tuple[tuple[int, int], tuple[int, int]]

_MOST_FOR_EXACT_SEARCH = 16
_TRIES = 25_000
_FRESH_STARTS = 20


def mixed_round(
    players: Sequence[int], partners: Mapping[frozenset[int], int], opponents: Mapping[frozenset[int], int], rng: Random
) -> list[Table]:
    """Seat `players`, given how often each two have been partners and opponents.

    No partner is repeated if that can be done. Then the opponents have met as seldom as can be: exactly so up to 16
    players, and as far as a bounded search finds above that.
    """
    if len(players) % 4:
        raise ValueError(f"{len(players)} players do not fill tables of four.")
    drawn = rng.sample(players, len(players))
    index_of = {player: index for index, player in enumerate(drawn)}
    partnered, opposed = _among(partners, index_of), _among(opponents, index_of)
    if len(drawn) <= _MOST_FOR_EXACT_SEARCH:
        seats = _best_seats(len(drawn), _meetings(partnered), _meetings(opposed))
    else:
        seats = [index for pair in best_pairs(len(drawn), partnered, ()) for index in pair]
        Mixing([seats], _meetings(partnered), _meetings(opposed)).search(rng, _TRIES, goal=(0, 0), heat=0.3)
    return _tables([drawn[index] for index in seats])


def calendar(players: int, rounds: int) -> list[list[Table]]:
    """Every round for an unchanged field of 0..players-1. Whoever is at no table rests.

    The first round is in order, and nobody rests again before all have. No partner is repeated until the possible
    partnerships cannot fill another round. A calendar of more rounds need not begin like one of fewer.
    """
    if players < 4:
        raise ValueError(f"{players} players do not fill a table of four.")
    return [_tables(seats) for seats in _calendar_seats(players, rounds)] if rounds else []


def _among(times: Mapping[frozenset[int], int], index_of: Mapping[int, int]) -> dict[tuple[int, int], int]:
    return {
        (index_of[one], index_of[other]): count
        for (one, other), count in times.items()
        if count and one in index_of and other in index_of
    }


def _meetings(times: Mapping[tuple[int, int], int]) -> Meetings:
    meetings = Meetings()
    meetings.uses.update((link(*pair), count) for pair, count in times.items())
    return meetings


def _best_seats(count: int, partners: Meetings, opponents: Meetings) -> Seats:
    partner_cost = sum(opponents.uses.values()) + 1

    def cost(a: int, b: int, c: int, d: int) -> int:
        opposed = sum(opponents.uses[link(one, other)] for one in (a, b) for other in (c, d))
        return partner_cost * (partners.uses[link(a, b)] + partners.uses[link(c, d)]) + opposed

    best_table = {
        (a, b, c, d): min((cost(*seats), seats) for seats in ((a, b, c, d), (a, c, b, d), (a, d, b, c)))
        for a, b, c, d in combinations(range(count), 4)
    }

    @cache
    def best(waiting: tuple[int, ...]) -> tuple[int, tuple[int, ...]]:
        options = []
        for three in combinations(waiting[1:], 3):
            table_cost, table = best_table[waiting[0], *three]
            others_cost, others = best(tuple(player for player in waiting[1:] if player not in three))
            options.append((table_cost + others_cost, table + others))
        return min(options, default=(0, ()))

    return list(best(tuple(range(count)))[1])


@lru_cache(maxsize=4)
def _calendar_seats(players: int, rounds: int) -> list[Seats]:
    rng = Random(0)
    links, tables = players * (players - 1) // 2, players // 4 * rounds
    goal = fewest_repeats(2 * tables, links), fewest_repeats(4 * tables, links)
    tries = max(_TRIES, min(30 * tables, 8 * _TRIES))
    best = Mixing(new_partners(players, rounds, rng, rest_by_lot=False)).search(rng, tries, goal, heat=0.25)
    if best[0] > goal and players % 4 < 2:
        best = min(best, Mixing(_whist(players, rounds, rng)).search(rng, _TRIES // 5, goal, heat=0.1))
    # In a small field much depends on who rests together, which the search does not change.
    for _ in range(_FRESH_STARTS if players % 4 and players < _MOST_FOR_EXACT_SEARCH and rounds <= players + 3 else 0):
        if best[0] > goal:
            fresh = Mixing(new_partners(players, rounds, rng, rest_by_lot=True))
            best = min(best, fresh.search(rng, _TRIES // 10, goal, heat=0.25), key=itemgetter(0))
    first = best[1][0]
    number_of = {player: number for number, player in enumerate([*first, *sorted(set(range(players)) - set(first))])}
    return [[number_of[player] for player in seats] for seats in best[1]]


def _whist(players: int, rounds: int, rng: Random) -> list[Seats]:
    """One round, turned round a circle of players; of a multiple of four, one stays at the centre.

    If partners in that round sit at each distance once, and opponents twice, then in a full turn everybody is
    everybody's partner once and opponent twice.
    """
    circle = players if players % 2 else players - 1

    def distance(one: int, other: int) -> int:
        return 0 if circle in (one, other) else min((one - other) % circle, (other - one) % circle)

    seats = [player for step in range(1, circle // 2 + 1) for player in (step, circle - step)]
    if circle < players:
        seats += 0, circle
    goal = 0, players // 2
    Mixing([seats], link=distance).search(rng, _TRIES // 3, goal, heat=0.8)
    Mixing([seats], link=distance, partner_weight=1).search(rng, _TRIES, goal, heat=0.27)
    return [[player if player == circle else (player + turn) % circle for player in seats] for turn in range(rounds)]


def _tables(seats: Seats) -> list[Table]:
    return [((seats[at], seats[at + 1]), (seats[at + 2], seats[at + 3])) for at in range(0, len(seats), 4)]
