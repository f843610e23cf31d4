from itertools import combinations

import pytest

from tournament.pairing.solvers.round_robin import cycle_length, round_robin

COUNTS = [*range(1, 14), 40, 41]


def played(count, cycle):
    length = cycle_length(count)
    rounds = [round_robin(count, cycle * length + index) for index in range(length)]
    return [table for tables in rounds for table in tables if table[0] is not None]


def test_the_first_round_is_in_order_with_the_last_resting():
    assert round_robin(6, 0) == [(0, 1), (2, 3), (4, 5)]
    assert round_robin(5, 0) == [(0, 1), (2, 3), (None, 4)]


@pytest.mark.parametrize("count", COUNTS)
def test_in_a_cycle_everybody_meets_everybody_once(count):
    assert sorted(tuple(sorted(table)) for table in played(count, 0)) == list(combinations(range(count), 2))


@pytest.mark.parametrize("count", COUNTS)
def test_every_round_names_everybody_once(count):
    for index in range(3 * count):
        named = [entrant for table in round_robin(count, index) for entrant in table]
        assert len(named) == count + count % 2
        assert set(named) - {None} == set(range(count))


@pytest.mark.parametrize("count", COUNTS)
def test_everybody_sits_ns_as_often_as_ew_to_within_one(count):
    tables = played(count, 0)
    for entrant in range(count):
        assert abs(sum((north == entrant) - (east == entrant) for north, east in tables)) <= 1


@pytest.mark.parametrize("count", COUNTS)
def test_each_new_cycle_exchanges_the_sides(count):
    assert played(count, 1) == [table[::-1] for table in played(count, 0)]
    assert played(count, 2) == played(count, 0)
