from tests.evenings import field
from tests.tournament.steps import play
from tournament.actions.absences import substitute
from tournament.actions.entries import set_house
from tournament.club_ranking import player_points


def by_name(tournament):
    return {tournament.club.players[player].name: vp for player, vp in player_points([tournament]).items()}


def test_a_substitute_and_the_player_replaced_each_get_their_own_rounds():
    tournament = play(field(2, "DDD"), 505)
    tournament = substitute(tournament, 1, tournament.entrant(1).players()[0], "Reserve").tournament
    points = by_name(play(play(tournament)))
    assert (points["North 1"], points["Reserve"], points["South 1"]) == (13, 20, 33)


def test_playing_for_the_house_earns_nothing():
    assert by_name(play(set_house(field(2, "D"), 2, True).tournament)) == {"North 1": 10, "South 1": 10}
