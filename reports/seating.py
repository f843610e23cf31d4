"""Who sits where: by table for the director, by name for the players."""

from reports import columns
from reports.report import Cell, Column, Kind, Table
from tournament.language import _
from tournament.model import AWAY_KINDS, EW, NS, Round, RoundState, Tournament
from tournament.names import folded
from tournament.words import award_name, entrant_names, round_name, round_summary, side_name, side_names


def seating_table(tournament: Tournament, round_: Round) -> Table:
    rows: list[tuple[Cell, ...]] = [
        (
            match.table,
            *(cell for side in match.sides for cell in (side.entrants[0], side_names(tournament, side))),
            "; ".join(
                f"{side_name(index)}: {award_name(kind)}"
                for index, side in enumerate(match.sides)
                if (kind := round_.stand_ins.get(side.entrants[0]))
            ),
        )
        for match in round_.matches
    ]
    rows += [
        (None, n, entrant_names(tournament, n, round_.number), None, None, award_name(round_.stand_ins[n]))
        for n in round_.idle
    ]
    sides = (
        c
        for group in map(side_name, (NS, EW))
        for c in (columns.entry_number(group), columns.names(tournament.format, group))
    )
    return Table(
        f"{_round_title(tournament, round_)} · {_('Seating by table')}",
        (columns.table_number(strong=True), *sides, columns.remarks()),
        tuple(rows),
        (round_summary(tournament, round_), *caveat(tournament, round_)),
        short_title=_("By table"),
    )


def seating_by_name_table(tournament: Tournament, round_: Round) -> Table:
    places: dict[int, tuple[int | None, str]] = dict.fromkeys(round_.idle, (None, ""))
    places |= {n: (match.table, side_name(match.side_of(n))) for n, match in round_.seated.items()}
    rows = []
    for number, (table, side) in places.items():
        kind = round_.stand_ins.get(number)
        if kind not in AWAY_KINDS:
            remark = award_name(kind) if kind else ""
            rows += [(name, table, side, number, remark) for name in tournament.names(number, round_.number)]
    return Table(
        f"{_round_title(tournament, round_)} · {_('Seating by name')}",
        (
            Column(_("Player")),
            columns.table_number(strong=True),
            Column(_("Side"), strong=True),
            Column(_("Pair"), Kind.NUMBER),
            columns.remarks(),
        ),
        tuple(sorted(rows, key=lambda row: (folded(row[0]), row[3]))),
        (round_summary(tournament, round_), *caveat(tournament, round_)),
        short_title=_("By name"),
    )


def caveat(tournament: Tournament, round_: Round) -> tuple[str, ...]:
    """Why these seats may still change."""
    state = tournament.round(round_.number).state
    if state is RoundState.DRAFT:
        return (_("Draft: round {round} is not published, and its seats may change.").format(round=round_.number),)
    if state is RoundState.PLANNED:
        return (_("Printed ahead: round {round} changes if a pair comes or goes.").format(round=round_.number),)
    return ()


def _round_title(tournament: Tournament, round_: Round) -> str:
    state = tournament.round(round_.number).state
    if state is RoundState.DRAFT:
        return _("Round {round} (draft)").format(round=round_.number)
    if state is RoundState.PLANNED:
        return _("Round {round} (forecast)").format(round=round_.number)
    return round_name(round_.number)
