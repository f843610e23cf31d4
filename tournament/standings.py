"""The one ranking behind every screen, print and draw."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from tournament.model import Tournament
from tournament.results import Outcome, outcomes
from tournament.rules import TieBreak


@dataclass(frozen=True, slots=True)
class Standing:
    entrant: int
    vp: int
    mp: int
    outcomes: tuple[Outcome, ...]  # one for each round counted
    rank: int = 0
    decided_by: TieBreak | None = None  # the last tie-break that set it apart from others on equal VP
    shared: bool = False


@dataclass(frozen=True)
class Standings:
    after_round: int
    rows: tuple[Standing, ...]
    final: bool
    missing_scores: int


@dataclass(frozen=True, slots=True)
class RankChange:
    entrant: int
    old: int
    new: int


def standings(tournament: Tournament, after_round: int | None = None) -> Standings:
    """By default after the newest published round, finished or not."""
    counted = tournament.published_rounds
    if after_round is not None:
        counted = counted[: tournament.published_round(after_round).number]
    by_entrant = outcomes(tournament, len(counted))
    unranked = [
        _sum_up(entrant.number, by_entrant[entrant.number])
        for entrant in tournament.entrants
        if entrant.present and not entrant.house
    ]
    rows: list[Standing] = []
    for level_on_vp in _levels(unranked, [row.vp for row in unranked]):
        for tied, decided_by in _break_ties(level_on_vp, tournament.rules.tie_breaks, None):
            rank = len(rows) + 1
            rows += [replace(row, rank=rank, decided_by=decided_by, shared=len(tied) > 1) for row in tied]
    return Standings(
        after_round=len(counted),
        rows=tuple(rows),
        final=tournament.closed and len(counted) == len(tournament.rounds),
        missing_scores=sum(len(round_.missing_tables) for round_ in counted),
    )


def rank_changes(before: Tournament, after: Tournament) -> list[RankChange]:
    old = {row.entrant: row.rank for row in standings(before).rows}
    return [
        RankChange(row.entrant, old[row.entrant], row.rank)
        for row in standings(after).rows
        if old.get(row.entrant, row.rank) != row.rank
    ]


def _sum_up(number: int, rounds: list[Outcome]) -> Standing:
    totals = [outcome.total for outcome in rounds]
    return Standing(number, sum(t.vp for t in totals), sum(t.mp for t in totals), tuple(rounds))


def _levels(rows: list[Standing], values: list[int]) -> list[list[Standing]]:
    """The rows in groups of equal value, best first; within a group they keep their order."""
    ranked = sorted(zip(values, rows, strict=True), key=lambda valued: -valued[0])
    return [[row for _value, row in level] for _key, level in groupby(ranked, key=lambda valued: valued[0])]


def _break_ties(
    tied: list[Standing], chain: Sequence[TieBreak], decided_by: TieBreak | None
) -> Iterator[tuple[list[Standing], TieBreak | None]]:
    if len(tied) == 1 or not chain:
        yield tied, decided_by
        return
    levels = _levels(tied, [tie_break_value(chain[0], row, tied) for row in tied])
    for level in levels:
        yield from _break_ties(level, chain[1:], chain[0] if len(levels) > 1 else decided_by)


def tie_break_value(tie_break: TieBreak, row: Standing, tied: Sequence[Standing]) -> int:
    if tie_break is TieBreak.MP:
        return row.mp
    played = [(o.match, o.points.mp) for o in row.outcomes if o.played and o.match and o.points]
    match tie_break:
        case TieBreak.HEAD_TO_HEAD:
            if len(tied) != 2:
                return 0
            rival = next(other.entrant for other in tied if other is not row)
            return sum(mp for match, mp in played if rival in match.opponents_of(row.entrant))
        case TieBreak.BIGGEST_WIN:
            return max((mp for _match, mp in played if mp > 0), default=0)
        case TieBreak.MOST_WINS:
            return sum(mp > 0 for _match, mp in played)
