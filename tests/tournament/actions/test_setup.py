import pytest

from tests.evenings import DATE, field, setup
from tests.tournament.steps import earned, play, play_out, seated
from tournament.actions.club import respell_player
from tournament.actions.plan import close
from tournament.actions.setup import Setup, edit_tournament, new_tournament
from tournament.errors import Refused
from tournament.model import Club, FirstRound
from tournament.plans import plan_of
from tournament.rules import FIBUR, FITAB


def test_the_default_is_three_mitchell_and_a_danese_of_four_hands_under_fibur():
    tournament = new_tournament(Club(), Setup(" Befana ", DATE)).tournament
    assert (tournament.name, tournament.rules, plan_of(tournament)) == ("Befana", FIBUR, setup("MMMD", 4).plan)


@pytest.mark.parametrize(
    ("wrong", "message"), [({"name": " "}, "empty"), ({"hands": 1}, "not 1"), ({"plan": "M" * 101}, "1 to 100")]
)
def test_a_tournament_needs_a_name_and_a_playable_plan(wrong, message):
    with pytest.raises(Refused, match=message):
        new_tournament(Club(), setup(**wrong))
    with pytest.raises(Refused, match=message):
        edit_tournament(field(4), setup(**wrong))


def test_changing_the_rules_rescores_what_was_played():
    tournament = edit_tournament(play(field(7), 105), setup(rules=FITAB)).tournament
    assert (earned(tournament, 1), earned(tournament, 7)) == ([(10, 105)], [(12, 315)])


def test_the_first_seating_cannot_change_once_published():
    with pytest.raises(Refused, match="already published"):
        edit_tournament(seated(8), setup(first_round=FirstRound.LOT))


def test_a_closed_tournament_can_have_its_names_corrected_but_not_its_rules():
    closed = close(play_out(field(8))).tournament
    assert edit_tournament(closed, setup(name="Befana")).tournament.name == "Befana"
    assert respell_player(closed, 1, " Nord  1").tournament.names(1) == ["Nord 1", "South 1"]
    with pytest.raises(Refused, match="Reopen it first"):
        edit_tournament(closed, setup(rules=FITAB))
