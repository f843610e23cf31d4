"""The desk's tables, cut down to what can be read across a hall."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from reports.report import Table
from reports.seating import seating_by_name_table
from reports.standings import standings_table
from tournament.hall.choices import PODIUM_RANKS
from tournament.language import _
from tournament.model import Format, Tournament
from tournament.stages import groups_in
from tournament.standings import standings
from tournament.words import decimal_text, entrant_names, round_name

_NAME, _TABLE, _SIDE = range(3)


@dataclass(frozen=True, slots=True)
class PodiumStep:
    rank: int
    names: tuple[str, ...]
    vp: str


def find_your_table(tournament: Tournament) -> Table:
    """Of the newest published round: a draft is never shown."""
    round_ = tournament.published_round()
    table = seating_by_name_table(tournament, round_)
    rows = tuple((row[_NAME], row[_TABLE], row[_SIDE] if row[_TABLE] else row[-1]) for row in table.rows)
    return Table(f"{round_name(round_.number)} · " + _("Find your table"), table.columns[: _SIDE + 1], rows)


def hall_standings(tournament: Tournament) -> list[Table]:
    """One for each group, after the last round that has a score in it."""
    begun = [r.number for r in tournament.published_rounds if r.has_results]
    after = max(begun, default=1)
    count = groups_in(tournament, after).count
    tables = (standings_table(tournament, after, group=group if count > 1 else None) for group in range(count))
    return [_totals_only(table) for table in tables if table.rows]


def podium(tournament: Tournament) -> list[PodiumStep]:
    """The first three places, best first; those who tie share a step."""
    rows = [row for row in standings(tournament).rows if row.place <= PODIUM_RANKS]
    steps = []
    for place in sorted({row.place for row in rows}):
        level = [row for row in rows if row.place == place]
        names = [entrant_names(tournament, row.entrant) for row in level]
        if len(level) == 1 and tournament.format is Format.PAIRS:
            names = tournament.names(level[0].entrant)
        steps.append(PodiumStep(place, tuple(names), decimal_text(level[0].vp)))
    return steps


def _totals_only(table: Table) -> Table:
    kept: Sequence[int] = [
        n for n, column in enumerate(table.columns) if n == 2 or (column.strong and not column.group)
    ]
    rows = tuple(tuple(row[n] for n in kept) for row in table.rows)
    return replace(table, columns=tuple(table.columns[n] for n in kept), rows=rows, notes=())
