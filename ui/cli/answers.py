"""The JSON that scripts rely on. Keys may be added; none may change or go."""

from pathlib import Path
from typing import TYPE_CHECKING

from tournament.history import HistoryEntry
from tournament.language import speaking
from tournament.model import Award, AwardKind, Entrant, Match, Round, Tournament
from tournament.results import Outcome, outcomes
from tournament.standings import standings

if TYPE_CHECKING:
    from tournament.store.backups import Backup

Json = dict[str, object]


def tournament_json(tournament: Tournament) -> Json:
    return {
        "tournament": tournament.id,
        "name": tournament.name,
        "date": tournament.date.isoformat(),
        "rules": tournament.rules.name,
        "format": tournament.format,
        "first_round": tournament.first_round,
        "seed": tournament.seed,
        "closed": tournament.closed,
        "rounds": [
            {"round": round_.number, "movement": round_.movement, "hands": round_.hands, "state": round_.state}
            for round_ in tournament.rounds
        ],
    }


def entrant_json(tournament: Tournament, entrant: Entrant) -> Json:
    return {
        "number": entrant.number,
        "players": tournament.names(entrant.number),
        "present": entrant.present,
        "house": entrant.house,
        "fixed_table": entrant.fixed_table,
        "withdrawn": entrant.has_left,
    }


def waiting_names(tournament: Tournament) -> list[str]:
    return [tournament.club.players[player].name for player in tournament.waiting]


def seating_json(tournament: Tournament, round_: Round) -> Json:
    return {
        "round": round_.number,
        "tables": [
            {"table": match.table, "sides": [side.entrants for side in match.sides]} for match in round_.matches
        ],
        "resting": round_.idle,
        "walkovers": [number for number in round_.idle if round_.stand_ins[number] is AwardKind.WALKOVER_WON],
        "movement": round_.movement,
        "state": tournament.round(round_.number).state,
        "missing": round_.missing_tables,
    }


def standings_json(tournament: Tournament, after_round: int | None) -> Json:
    ranked = standings(tournament, after_round)
    return {
        "after_round": ranked.after_round,
        "rows": [
            {
                "rank": row.rank,
                "entrant": row.entrant,
                "players": tournament.names(row.entrant, ranked.after_round),
                "vp": row.vp,
                "mp": row.mp,
            }
            for row in ranked.rows
        ],
        "final": ranked.final,
        "missing_scores": ranked.missing_scores,
    }


def card_json(tournament: Tournament, number: int) -> Json:
    players = tournament.names(number)
    played = outcomes(tournament, len(tournament.published_rounds))[number]
    return {
        "entrant": number,
        "players": players,
        "rounds": [_outcome_json(tournament, number, outcome) for outcome in played],
        "vp": sum(outcome.total.vp for outcome in played),
        "mp": sum(outcome.total.mp for outcome in played),
    }


def _outcome_json(tournament: Tournament, number: int, outcome: Outcome) -> Json:
    match = outcome.match
    return {
        "round": outcome.round,
        "players": tournament.names(number, outcome.round),
        "table": match.table if match else None,
        "opponents": match.opponents_of(number) if match else (),
        "totals": _own_total_first(match, number) if match and match.scored else None,
        "vp": outcome.total.vp,
        "mp": outcome.total.mp,
        "awards": [_award_json(award) for award in outcome.awards],
    }


def _own_total_first(match: Match, number: int) -> list[int | None]:
    return [side.total for side in sorted(match.sides, key=lambda side: number not in side.entrants)]


def _award_json(award: Award) -> Json:
    return {"kind": award.kind, "reason": award.reason}


def history_json(entries: list[HistoryEntry]) -> Json:
    with speaking("en"):
        return {
            "history": [
                {
                    "id": entry.id,
                    "at": entry.at.isoformat(),
                    "desk": entry.desk,
                    "kind": entry.kind,
                    "action": entry.event.code,
                    "text": entry.text,
                }
                for entry in entries
            ]
        }


def backups_json(backups: "list[Backup]", second_folder: Path | None) -> Json:
    with speaking("en"):
        listed = [
            {
                "backup": backup.serial,
                "at": backup.at.isoformat(),
                "occasion": backup.occasion,
                "file": str(backup.path),
                "text": backup.contents_text,
            }
            for backup in backups
        ]
    return {"backups": listed, "second_folder": str(second_folder) if second_folder else None}
