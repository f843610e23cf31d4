import pytest

from tests.evenings import entries, field, totals
from tests.tournament.steps import earned, play, play_by_hand, play_out, score, seated, seating
from tournament.actions.absences import come_back, withdraw
from tournament.actions.draws import draft_round, draw_round, swap_seats
from tournament.actions.entries import Entry, register, remove_entrant, set_house
from tournament.actions.scoring import enter_scores
from tournament.checking.check import check_tournament
from tournament.errors import Refused

HOUSE = Entry(("Host", "Hostess"), house=True)


def late(tournament, count=1, **options):
    return register(tournament, entries(count, len(tournament.entrants) + 1), **options).tournament


def with_house(tournament):
    return register(tournament, [HOUSE]).tournament


def resting(tournament):
    return [round_.idle for round_ in tournament.published_rounds]


def test_a_late_pair_completes_the_incomplete_table_and_the_rest_score_goes():
    tournament = late(seated(5))
    assert seating(tournament, 1) == {1: (1, 2), 2: (3, 4), 3: (6, 5)}
    assert earned(tournament, 5) == [(0, 0)]
    assert seating(play(score(tournament)), 2) == {1: (1, 5), 2: (3, 2), 3: (6, 4)}


def test_two_late_pairs_open_a_new_table():
    assert seating(late(seated(4), 2), 1) == {1: (1, 2), 2: (3, 4), 3: (6, 5)}


@pytest.mark.parametrize("join_now", [True, False])
@pytest.mark.parametrize("after", [1, 2, 3])
@pytest.mark.parametrize("count", [1, 2, 3])
@pytest.mark.parametrize("pairs", [10, 11])
def test_mitchell_carries_on_without_a_rematch_or_a_second_rest(pairs, count, after, join_now):
    tournament = field(pairs, "MMMMM")
    for number in range(1, 6):
        tournament = draw_round(tournament).tournament
        if number == after:
            tournament = late(tournament, count, join_now=join_now)
    matches = [frozenset(match.entrants) for round_ in tournament.rounds for match in round_.matches]
    rests = [number for idle in resting(tournament) for number in idle]
    assert (len(set(matches)), len(set(rests))) == (len(matches), len(rests))
    assert check_tournament(tournament) == []


def test_a_newcomer_takes_the_place_of_a_pair_gone_for_good():
    tournament = play(late(withdraw(play(field(6)), 3).tournament))
    assert seating(tournament, 2) == {1: (1, 6), 2: (7, 2), 3: (5, 4)}


def test_a_late_pair_is_not_seated_against_a_resting_pair_that_has_gone_home():
    assert 6 not in late(withdraw(seated(5), 5).tournament).round(1).seated


def test_a_pair_that_comes_back_meets_the_opponent_that_it_was_drawn_against():
    tournament = draw_round(withdraw(play(field(7)), 3).tournament).tournament
    assert seating(come_back(tournament, 3, join_now=True).tournament, 2)[2] == (3, 2)


@pytest.mark.parametrize("plan", ["MMMD", "DMMD"])
def test_a_house_pair_fills_an_odd_field_and_sits_out_of_an_even_one(plan):
    assert resting(play_out(with_house(field(7, plan)))) == [()] * 4
    assert resting(play_out(with_house(field(8, plan)))) == [(9,)] * 4


def test_a_pair_made_a_house_pair_midway_gives_its_seat_to_the_pair_that_would_rest():
    tournament = play(set_house(play(field(7)), 3, True).tournament)
    assert (seating(tournament, 2), tournament.round(2).idle) == ({1: (1, 7), 2: (6, 2), 3: (5, 4)}, (3,))


def test_when_the_house_pair_leaves_the_table_is_incomplete_again():
    tournament = play(withdraw(play(with_house(field(5))), 6).tournament)
    assert tournament.round(2).stand_ins[4] == "rest"


@pytest.mark.parametrize("seats", [None, [((1,), (2,)), ((3,), (4,)), ((6,), (5,))]])
def test_a_late_pair_takes_the_seat_of_the_house_pair(seats):
    change = register(draw_round(with_house(field(5)), seats=seats).tournament, entries(1, 7))
    assert seating(change.tournament, 1) == {1: (1, 2), 2: (3, 4), 3: (7, 5)}
    assert any("gives up" in notice for notice in change.notices)
    assert resting(play_out(score(change.tournament))) == [(6,)] * 4
    assert check_tournament(change.tournament) == []


def test_a_house_pair_keeps_a_match_that_has_a_score_and_gives_way_in_the_next_round():
    tournament = enter_scores(draw_round(with_house(field(5))).tournament, 1, {3: totals(0, 500)}).tournament
    assert resting(play(score(late(tournament)))) == [(7,), (6,)]


def test_two_late_pairs_leave_the_house_pair_seated():
    tournament = late(draw_round(with_house(field(3))).tournament, 2)
    assert seating(tournament, 1) == {1: (1, 2), 2: (4, 3), 3: (6, 5)}


def test_house_pairs_alone_are_no_field():
    with pytest.raises(Refused, match="does not play for the house"):
        draw_round(set_house(with_house(field(1)), 1, True).tournament)


def test_a_pair_entered_by_mistake_can_be_removed_until_a_round_moves_on_from_its_place():
    tournament = with_house(seated(6))
    assert remove_entrant(tournament, 7).tournament.rounds == seated(6).rounds
    with pytest.raises(Refused, match="Record a withdrawal instead"):
        remove_entrant(play(score(tournament)), 7)


def test_removing_a_pair_swapped_into_the_rest_of_round_one_is_no_fault():
    tournament = draw_round(swap_seats(draft_round(field(7)).tournament, 1, 2, 7).tournament).tournament
    assert check_tournament(remove_entrant(tournament, 2).tournament) == []


def test_a_detour_does_not_send_a_real_pair_to_rest_in_place_of_the_house_pair():
    tournament = play_by_hand(with_house(field(6)), (1, 5, 0), (2, 3, 0), (4, 6, 0))
    # Mitchell would now bring 2 back to 3, and the house pair to the incomplete table.
    tournament = play(play_by_hand(tournament, (1, 2, 0), (3, 4, 0), (5, 7, 0)))
    assert tournament.round(3).idle == (7,)
    assert (3, 2) not in seating(tournament, 3).values()
