"""The club's players, ranked over its tournaments."""

from collections import Counter
from collections.abc import Iterable

from tournament.model import Tournament
from tournament.results import outcomes


def player_points(tournaments: Iterable[Tournament]) -> dict[int, int]:
    """Each player's VP in the finished ones: in full whatever was carried over, for the rounds that were theirs."""
    points = Counter[int]()
    for tournament in (each for each in tournaments if each.closed or each.played_out):
        by_entrant = outcomes(tournament, len(tournament.rounds))
        for entrant in (each for each in tournament.entrants if each.present and not each.house):
            for outcome in by_entrant[entrant.number]:
                points.update(dict.fromkeys(entrant.players(outcome.round), outcome.total.vp))
    return dict(points)
