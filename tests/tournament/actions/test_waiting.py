import pytest

from tests.evenings import field
from tournament.actions.entries import Entry, register
from tournament.actions.waiting import add_waiting, pair_waiting, remove_waiting
from tournament.errors import Refused


def alone(*names):
    tournament = field(1)
    for name in names:
        tournament = add_waiting(tournament, name).tournament
    return tournament


def waiting(tournament):
    return [tournament.club.players[player].name for player in tournament.waiting]


def test_those_who_wait_are_paired_in_order_of_arrival_and_an_odd_one_waits_on():
    tournament = pair_waiting(alone("Ugo", "Ada", "Eva", "Leo", "Pia")).tournament
    assert [tournament.names(2), tournament.names(3), waiting(tournament)] == [["Ugo", "Ada"], ["Eva", "Leo"], ["Pia"]]


def test_the_director_can_choose_the_two():
    tournament = alone("Ugo", "Ada", "Eva")
    tournament = pair_waiting(tournament, tournament.waiting[::2]).tournament
    assert (tournament.names(2), waiting(tournament)) == (["Ugo", "Eva"], ["Ada"])


def test_a_player_who_finds_a_partner_or_goes_home_leaves_the_list():
    tournament = register(alone("Ugo", "Ada", "Eva"), [Entry(("Leo", "ugo"))]).tournament
    assert waiting(remove_waiting(tournament, "eva").tournament) == ["Ada"]


@pytest.mark.parametrize(
    ("action", "name", "message"),
    [
        (add_waiting, "ugo", "Ugo is already waiting"),
        (add_waiting, "North 1", "already in pair 1"),
        (remove_waiting, "Ada", "Ada is not waiting"),
        (pair_waiting, (), "takes 2"),
    ],
)
def test_the_list_refuses_what_makes_no_sense(action, name, message):
    with pytest.raises(Refused, match=message):
        action(alone("Ugo"), name)
