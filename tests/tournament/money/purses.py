"""Evenings with money in them."""

from dataclasses import replace

from tests.evenings import field
from tests.tournament.steps import play
from tournament.actions.money import set_prizes, set_terms
from tournament.actions.plan import close
from tournament.money.prize_list import prize_list
from tournament.money.ready_plans import by_place

USUAL = by_place([5000, 3000, 2000])


def charging(tournament, fee=1000, prizes=(), **terms):
    tournament = set_terms(tournament, replace(tournament.purse, fee=fee, **terms)).tournament
    return set_prizes(tournament, prizes).tournament if prizes else tournament


def eight_pairs(*leads):
    """Closed after one round. By default the order is 1, 3, 5, 7, 8, 6, 4, 2."""
    return close(play(field(8, "M"), *(leads or (2100, 1000, 600, 200)))).tournament


def won(tournament):
    return [(win.winner and win.winner.entrant, win.amount) for win in prize_list(tournament).wins]


def players_of(tournament, *numbers):
    return [player for number in numbers for player in tournament.entrant(number).players()]
