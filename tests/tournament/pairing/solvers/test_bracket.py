import pytest

from tournament.pairing.solvers.bracket import bracket_order


def test_a_bracket_of_eight_is_the_usual_one():
    assert bracket_order(8) == [0, 7, 3, 4, 1, 6, 2, 5]


@pytest.mark.parametrize("size", [1, 2, 4, 16, 128])
def test_while_favourites_win_the_best_left_meets_the_worst_left(size):
    left = bracket_order(size)
    assert sorted(left) == list(range(size))
    while len(left) > 1:
        matches = list(zip(left[::2], left[1::2], strict=True))
        assert {sum(match) for match in matches} == {len(left) - 1}
        left = [min(match) for match in matches]


@pytest.mark.parametrize("size", [-2, 0, 6])
def test_a_size_that_is_no_power_of_two_is_an_error(size):
    with pytest.raises(ValueError, match="power of two"):
        bracket_order(size)
