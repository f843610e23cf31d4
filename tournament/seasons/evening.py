"""A finished tournament, or an imported one, reduced to what rankings and ratings need."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from operator import attrgetter
from typing import NamedTuple

from tournament.model import EW, NS, OPEN_ROOM, Entrant, Format, PastEvening, Tournament
from tournament.results import Outcome, encounter_totals, outcomes
from tournament.seasons.season import EveningKey
from tournament.standings import Exact, standings

# One player, or the two of a pair with the lower id first, so that A + B is B + A.
Players = tuple[int, ...]

_PLAYER = attrgetter("player")


class Result(NamedTuple):
    place: int  # in the whole field
    vp: int
    mp: int
    share: Exact = 1  # of the evening's rounds: less for a substitute, and for the player replaced


class Game(NamedTuple):
    """A match that was really played. For teams, both rooms together."""

    sides: tuple[Players, Players]
    vp: int  # of the first side
    mp: int


@dataclass(frozen=True, slots=True)
class Evening:
    key: EveningKey
    name: str
    date: datetime.date | None
    rounds: int | None  # unknown for an imported one
    places: tuple[int, ...]  # of all its entrants, in order
    by_player: Mapping[Players, Result]
    by_pair: Mapping[Players, Result]
    games: tuple[Game, ...] = ()


class Listed(NamedTuple):
    """An evening whose results have not been read."""

    key: EveningKey
    name: str
    date: datetime.date | None


def chronology(evening: Listed) -> tuple[datetime.date, bool, int]:
    """Evenings without a date come first, in the order of their import."""
    return evening.date or datetime.date.min, not evening.key.imported, evening.key.id


def is_finished(tournament: Tournament) -> bool:
    return tournament.started and (tournament.closed or tournament.played_out)


def played_evening(tournament: Tournament) -> Evening:
    table = standings(tournament)
    rounds = table.after_round
    by_entrant: Mapping[int, Sequence[Outcome]] = {row.entrant: row.outcomes for row in table.rows}
    if table.first_round > 1:
        # A season counts every round in full, even those that a split did not carry over.
        by_entrant = outcomes(tournament, rounds)
    stays = [
        (players, row.place, own)
        for row in table.rows
        for players, own in _stays(tournament.entrant(row.entrant), by_entrant[row.entrant])
    ]
    return Evening(
        EveningKey(tournament.id),
        tournament.name,
        tournament.date,
        rounds,
        tuple(sorted(row.place for row in table.rows)),
        _results((((player,), place, own) for players, place, own in stays for player in players), rounds),
        _results(stays, rounds) if tournament.format is Format.PAIRS else {},
        tuple(_games(tournament)),
    )


def imported_evening(past: PastEvening) -> Evening:
    """Its places follow from VP, then MP."""
    order = sorted(((each.vp, each.mp) for each in past.results), reverse=True)
    places = {points: place for place, points in reversed(list(enumerate(order, start=1)))}
    rows = {tuple(sorted(each.players)): Result(places[each.vp, each.mp], each.vp, each.mp) for each in past.results}
    return Evening(
        EveningKey(past.id, imported=True),
        past.name,
        past.date,
        None,
        tuple(places[points] for points in order),
        {(player,): result for players, result in rows.items() for player in players},
        {players: result for players, result in rows.items() if len(players) == 2},
    )


class _Stay(NamedTuple):
    rounds: int
    vp: int
    mp: int


def _stays(entrant: Entrant, own: Sequence[Outcome]) -> Iterator[tuple[Players, _Stay]]:
    """What each line-up of the entrant made in the rounds that were its own."""
    line_ups: Mapping[Players, Sequence[Outcome]] = {entrant.players(): own}
    if any(member.first_round > 1 or member.last_round for member in entrant.members):
        line_ups = changing = defaultdict(list)
        for outcome in own:
            changing[entrant.players(outcome.round)].append(outcome)
    for players, played in line_ups.items():
        totals = [outcome.total for outcome in played]
        yield tuple(sorted(players)), _Stay(len(totals), sum(t.vp for t in totals), sum(t.mp for t in totals))


def _results(stays: Iterable[tuple[Players, int, _Stay]], rounds: int) -> dict[Players, Result]:
    """Whoever played for two entrants has the sum of both stays, and the place of the longer."""
    results: dict[Players, Result] = {}
    for players, place, stay in stays:
        result = Result(place, stay.vp, stay.mp, 1 if stay.rounds == rounds else Fraction(stay.rounds, rounds))
        if earlier := results.get(players):
            place = place if result.share > earlier.share else earlier.place
            result = Result(place, earlier.vp + stay.vp, earlier.mp + stay.mp, min(earlier.share + result.share, 1))
        results[players] = result
    return results


def _games(tournament: Tournament) -> Iterator[Game]:
    for round_ in tournament.published_rounds:
        scale, awarded = tournament.scale(round_), round_.stand_ins.keys()
        for match in round_.matches:
            if match.room != OPEN_ROOM or (awarded and not awarded.isdisjoint(match.entrants)):
                continue
            if totals := encounter_totals(round_, match):
                ns, ew = match.sides[NS].seats, match.sides[EW].seats
                for closed in round_.encounter(match)[1:]:
                    # Team-mates sit the other way round there.
                    ns, ew = ns + closed.sides[EW].seats, ew + closed.sides[NS].seats
                points = scale.points(totals[NS] - totals[EW])
                yield Game((tuple(map(_PLAYER, ns)), tuple(map(_PLAYER, ew))), points.vp, points.mp)
