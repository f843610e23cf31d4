from itertools import combinations
from random import Random

import pytest

from tests.tournament.pairing.solvers.fields import cost, neighbours, plain_matching, swiss_rematches
from tournament.pairing.solvers.matching import best_pairs


def every_pairing(places):
    if not places:
        yield []
    for other in places[1:]:
        for others in every_pairing([place for place in places[1:] if place != other]):
            yield [(places[0], other), *others]


def some(rng, things, share):
    return {thing for thing in things if rng.random() < share}


def checked_cost(count, rematches, apart):
    pairs = best_pairs(count, rematches, apart)
    assert sorted(place for pair in pairs for place in pair) == list(range(count))
    assert pairs == sorted(pairs)
    assert all(higher < lower for higher, lower in pairs)
    return cost(pairs, rematches, apart)


def full_graph_cost(count, rematches, apart):
    _graph, match = plain_matching(count, rematches, apart, reach=count)
    return cost(match(), rematches, apart)


@pytest.mark.parametrize("count", [0, 2, 4, 6, 8, 10, 12])
def test_a_small_field_costs_what_an_exhaustive_search_finds(count):
    for seed in range(10 if count == 12 else 40):
        rng = Random(seed)
        rematches = some(rng, combinations(range(count), 2), rng.random())
        apart = [some(rng, range(count), rng.random()) for _ in range(seed % 3)]
        least = min(cost(pairs, rematches, apart) for pairs in every_pairing(list(range(count))))
        assert checked_cost(count, rematches, apart) == least, seed


@pytest.mark.parametrize("seed", range(60))
def test_trouble_anywhere_in_the_standings_costs_what_the_full_graph_finds(seed):
    rng = Random(seed)
    count = 2 * rng.randint(36, 80)
    rematches = some(rng, neighbours(count, rng.choice([1, 2, 4, 9])), rng.random())
    apart = []
    for _ in range(seed % 4):
        first = rng.randrange(count)
        apart.append(some(rng, range(first, min(count, first + rng.randint(2, 50))), rng.uniform(0.6, 1.2)))
    for loner in rng.sample(range(count), seed % 3):
        rematches |= {(loner, other) for other in range(count) if 0 < abs(other - loner) < rng.randint(30, 60)}
    assert checked_cost(count, rematches, apart) == full_graph_cost(count, rematches, apart)


@pytest.mark.parametrize(
    "apart",
    [
        [],
        [range(90)],
        [range(181)],
        [{place for place in range(120) if place % 7}],
        [range(0, 80), range(50, 140), range(0, 300, 3)],
        [range(100, 190)],
        [range(220, 300)],
    ],
    ids=["none", "leaders", "majority", "most leaders", "overlapping", "middle", "last"],
)
def test_a_swiss_of_300_costs_what_the_full_graph_finds_whoever_is_kept_apart(apart):
    rematches = swiss_rematches(300, 6)
    assert checked_cost(300, rematches, apart) == full_graph_cost(300, rematches, apart)


def test_two_who_have_met_everybody_else_meet_from_the_ends_of_the_standings():
    rematches = {(end, other) for end in (0, 199) for other in range(1, 199)}
    assert best_pairs(200, rematches, ()) == [(0, 199), *((place, place + 1) for place in range(1, 199, 2))]


def test_two_odd_halves_that_have_met_each_other_need_one_rematch():
    rematches = {(one, other) for one in range(51) for other in range(51, 102)}
    assert checked_cost(102, rematches, ()) == (1, 0, 51)


def test_three_who_may_meet_only_each_other_leave_one_to_the_rest():
    apart = [{leader, *range(3, 400)} for leader in range(3)]
    assert checked_cost(400, (), apart) == (0, 199, 200)


def test_when_everything_is_forbidden_neighbours_meet():
    assert checked_cost(100, neighbours(100, 100), [range(100)]) == (50, 50, 50)


def test_a_pair_that_shares_two_groups_counts_once():
    assert best_pairs(4, (), [{0, 1}, {0, 1}, {0, 2}, {0, 3}]) == [(0, 1), (2, 3)]


def test_among_equal_draws_the_leaders_get_the_closer_pairs():
    assert best_pairs(6, {(2, 3)}, ()) == [(0, 1), (2, 4), (3, 5)]


def test_the_order_in_which_the_past_is_told_changes_nothing():
    rematches = sorted(swiss_rematches(120, 10))
    assert best_pairs(120, rematches, ()) == best_pairs(120, [pair[::-1] for pair in reversed(rematches)] * 2, ())


def test_the_largest_field_is_paired_without_a_rematch():
    assert checked_cost(5000, swiss_rematches(5000, 3), [range(40)])[:2] == (0, 0)


def test_an_odd_field_is_an_error():
    with pytest.raises(ValueError, match="odd field of 7"):
        best_pairs(7, (), ())
