"""The order in which a draw receives the entrants."""

from random import Random

from tournament.model import FirstRound, Movement, Round, Tournament
from tournament.names import folded
from tournament.standings import standings
from tournament.words import entrant_names


def depends_on_results(round_: Round) -> bool:
    return round_.number > 1 and round_.movement is not Movement.MITCHELL


def draw_order(tournament: Tournament, round_: Round, seed: int) -> tuple[int, ...]:
    """House pairs come last: they are there to fill the incomplete table."""
    field = tournament.field_of(round_.number)
    numbers = [entrant.number for entrant in field if not entrant.house]
    if depends_on_results(round_):
        playing = set(numbers)
        numbers = [r.entrant for r in standings(tournament, round_.number - 1).rows if r.entrant in playing]
    elif round_.number == 1 and tournament.first_round is FirstRound.LOT:
        Random(seed).shuffle(numbers)
    elif round_.number == 1 and tournament.first_round is FirstRound.ALPHABETICAL:
        numbers.sort(key=lambda number: folded(entrant_names(tournament, number, 1)))
    return (*numbers, *(entrant.number for entrant in field if entrant.house))
