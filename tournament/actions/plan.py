"""The plan of rounds, before and during play, and the end of the tournament."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tournament.actions.doubtful_places import doubtful_places
from tournament.actions.guards import field_change, require_open
from tournament.change import Change, event
from tournament.errors import Queried, Refused
from tournament.language import _
from tournament.model import MAX_ROUNDS, Movement, Round, RoundState, Tournament, covers
from tournament.pairing.drawing import missing_scores_text
from tournament.pairing.oddities import first_repeating_round, repeat_text
from tournament.rules import Rules
from tournament.scores import require_well_formed


@dataclass(frozen=True, slots=True)
class PlannedRound:
    movement: Movement
    hands: int = 4


DEFAULT_PLAN = (*[PlannedRound(Movement.MITCHELL)] * 3, PlannedRound(Movement.DANESE))


def plan_of(tournament: Tournament) -> list[PlannedRound]:
    return [PlannedRound(round_.movement, round_.hands) for round_ in tournament.rounds]


def planned_rounds(plan: Sequence[PlannedRound], rules: Rules) -> tuple[Round, ...]:
    if not 1 <= len(plan) <= MAX_ROUNDS:
        raise Refused(_("A tournament has from 1 to {limit} rounds.").format(limit=MAX_ROUNDS))
    for planned in plan:
        rules.scale(planned.hands)
    return tuple(Round(number, p.movement, p.hands) for number, p in enumerate(plan, start=1))


def replanned(tournament: Tournament, plan: Sequence[PlannedRound]) -> Tournament:
    """With that whole plan. A published round stays, and only its number of hands can be corrected."""
    rounds = list(planned_rounds(plan, tournament.rules))
    for old in tournament.rounds:
        new = rounds[old.number - 1] if old.number <= len(rounds) else None
        if old.published and (new is None or new.movement is not old.movement):
            raise Refused(
                _("Round {round} is published: it cannot be dropped or change movement.").format(round=old.number)
            )
        if new and old.state is not RoundState.PLANNED and new.movement is old.movement:
            for match in old.matches:
                if scores := [side.score for side in match.sides if side.score]:
                    require_well_formed(scores, len(scores), new.hands)
            rounds[old.number - 1] = old if new.hands == old.hands else replace(old, hands=new.hands)
    return _with_rounds(tournament, tuple(rounds))


def _with_rounds(tournament: Tournament, rounds: tuple[Round, ...]) -> Tournament:
    """A substitute whose rounds are all dropped never played, and must not be named in the standings."""
    last = len(rounds)
    for entrant in tournament.entrants:
        if any(member.first_round > last for member in entrant.members):
            stay = (m for m in entrant.members if m.first_round <= last)
            members = tuple(replace(m, last_round=None) if covers(m, last) else m for m in stay)
            tournament = tournament.with_entrant(replace(entrant, members=members))
    return replace(tournament, rounds=rounds)


def plan_details(plan: Sequence[PlannedRound]) -> list[list[object]]:
    return [[planned.movement, planned.hands] for planned in plan]


def change_plan(tournament: Tournament, plan: Sequence[PlannedRound]) -> Change:
    """Add, drop or change rounds."""
    require_open(tournament)
    done = event("plan-changed", old_plan=plan_details(plan_of(tournament)), plan=plan_details(plan))
    changed = replanned(tournament, plan)
    repeating = first_repeating_round(changed)
    return Change(changed, done, (repeat_text(repeating),) if repeating else ())


def close(tournament: Tournament) -> Change:
    """The standings become final."""
    require_open(tournament)
    if missing := missing_scores_text(tournament.published_rounds):
        raise Refused(missing)
    if tournament.next_round:
        raise Refused(
            _("Round {round} has not been played. Play it, or end the tournament early.").format(
                round=tournament.next_round.number
            )
        )
    return Change(replace(tournament, closed=True), event("closed"), tuple(doubtful_places(tournament)))


def end_early(tournament: Tournament, *, force: bool = False) -> Change:
    """Close on the last full round, dropping the later ones (art. 41)."""
    require_open(tournament)
    full = max((round_.number for round_ in tournament.rounds if round_.complete), default=0)
    if missing := missing_scores_text(tournament.rounds[:full]):
        raise Refused(missing)
    if not full:
        raise Refused(_("No round is complete yet, so there are no standings to end on."))
    scored = sum(match.scored for round_ in tournament.rounds[full:] for match in round_.matches)
    if scored and not force:
        raise Queried(
            _("Scores entered after round {round} will not count (tables: {count}).").format(round=full, count=scored)
        )
    told = []
    if 2 * full <= len(tournament.rounds):
        told.append(_("No more than half the rounds were played: the federations' codes would refund the fees."))
    ended = replace(_with_rounds(tournament, tournament.rounds[:full]), closed=True)
    return field_change(ended, event("ended-early", round=full), *told, *doubtful_places(ended))


def reopen(tournament: Tournament) -> Change:
    if not tournament.closed:
        raise Refused(_("This tournament is not closed."))
    return Change(replace(tournament, closed=False), event("reopened"))
