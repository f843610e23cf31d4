"""Awards are void if they would win an absent pair a prize (art. 39). That is for the director to rule."""

from tournament.language import _
from tournament.model import AWAY_KINDS, AwardKind, Tournament
from tournament.results import Outcome
from tournament.standings import standings
from tournament.words import entrant_label

PRIZE_PLACES = 3


def doubtful_places(tournament: Tournament, places: int = PRIZE_PLACES) -> list[str]:
    """The pairs in the top places that would be lower without the VP awarded for their absences."""
    rows = standings(tournament).rows
    doubts = []
    for row in rows:
        if row.rank > places:
            break
        awarded = sum(_vp_for_absence(outcome) for outcome in row.outcomes)
        if awarded and any(other.rank > row.rank and other.vp >= row.vp - awarded for other in rows):
            doubts.append(
                _(
                    "{entrant} has rank {rank} thanks to {vp} VP awarded for rounds missed. "
                    "The codes void such awards if they win a prize: you may set those results by hand."
                ).format(entrant=entrant_label(tournament, row.entrant), rank=row.rank, vp=awarded)
            )
    return doubts


def _vp_for_absence(outcome: Outcome) -> int:
    kinds = {award.kind for award in outcome.awards}
    missed = not kinds.isdisjoint((*AWAY_KINDS, AwardKind.WALKOVER_LOST)) and AwardKind.RULING not in kinds
    return outcome.points.vp if missed and outcome.points else 0
