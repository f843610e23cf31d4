"""Starting, editing and deleting a tournament."""

import datetime
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace

from tournament.actions.guards import field_change, require_open, require_storable_seed
from tournament.actions.plan import DEFAULT_PLAN, PlannedRound, plan_details, plan_of, planned_rounds, replanned
from tournament.change import Change, ClubChange, event
from tournament.errors import Refused
from tournament.language import _
from tournament.model import Club, FirstRound, Format, Tournament
from tournament.names import required_name
from tournament.rules import FIBUR, Rules


@dataclass(frozen=True)
class Setup:
    name: str
    date: datetime.date
    rules: Rules = FIBUR
    plan: Sequence[PlannedRound] = DEFAULT_PLAN
    first_round: FirstRound = FirstRound.LOT
    format: Format = Format.PAIRS


def setup_of(tournament: Tournament) -> Setup:
    return Setup(
        tournament.name,
        tournament.date,
        tournament.rules,
        plan_of(tournament),
        tournament.first_round,
        tournament.format,
    )


def fresh_seed() -> int:
    return secrets.randbelow(1_000_000)


def new_tournament(club: Club, setup: Setup, seed: int | None = None) -> Change:
    require_storable_seed(seed)
    tournament = Tournament(
        id=club.next_tournament_id,
        club=replace(club, next_tournament_id=club.next_tournament_id + 1),
        name=required_name(setup.name),
        date=setup.date,
        rules=setup.rules,
        seed=fresh_seed() if seed is None else seed,
        rounds=planned_rounds(setup.plan, setup.rules),
        format=setup.format,
        first_round=setup.first_round,
    )
    return Change(tournament, event("created", name=tournament.name))


def edit_tournament(tournament: Tournament, setup: Setup) -> Change:
    old = setup_of(tournament)
    if (setup.rules, list(setup.plan)) != (old.rules, old.plan):
        require_open(tournament)
    if tournament.started and setup.first_round is not old.first_round:
        raise Refused(_("Round 1 is already published."))
    changed = replace(
        tournament, name=required_name(setup.name), date=setup.date, rules=setup.rules, first_round=setup.first_round
    )
    changed = replanned(changed, setup.plan)
    before, after = _described(old), _described(setup_of(changed))
    done = event("edited", changes={key: [before[key], after[key]] for key in after if before[key] != after[key]})
    return Change(changed, done) if setup.first_round is old.first_round else field_change(changed, done)


def delete_tournament(club: Club, tournament_id: int, name: str) -> ClubChange:
    return ClubChange(club, event("deleted", name=name), deleted_tournaments=(tournament_id,))


def _described(setup: Setup) -> dict[str, object]:
    return {
        "name": setup.name,
        "date": setup.date.isoformat(),
        "rules": setup.rules.name,
        "first_round": setup.first_round,
        "plan": plan_details(setup.plan),
    }
