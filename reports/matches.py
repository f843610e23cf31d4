"""Every match and every hand, a row each, for those who work on in a spreadsheet."""

from collections.abc import Sequence

from reports import columns
from reports.remarks import remarks
from reports.report import Cell, Column, Kind, Table
from tournament.language import _
from tournament.model import EW, NS, Round, Tournament
from tournament.results import outcomes
from tournament.words import side_name, side_names


def matches_table(tournament: Tournament, rounds: Sequence[Round]) -> Table:
    by_entrant = outcomes(tournament, len(rounds))
    rows = []
    for round_ in rounds:
        for match in round_.matches:
            row: list[Cell] = [round_.number, match.table]
            said = []
            for index, side in enumerate(match.sides):
                number = side.entrants[0]
                outcome = by_entrant[number][round_.number - 1]
                points = (outcome.points.vp, outcome.points.mp) if outcome.points else (None, None)
                row += [number, side_names(tournament, side), side.total, *points]
                if own := remarks(round_, outcome, number, in_full=True):
                    said.append(f"{side_name(index)}: {', '.join(own)}")
            rows.append((*row, "; ".join(said)))
    sides = (
        column
        for group in map(side_name, (NS, EW))
        for column in (
            columns.entry_number(group),
            columns.names(tournament.format, group),
            Column(_("Score"), Kind.NUMBER, group),
            *columns.points(group),
        )
    )
    heads = (columns.round_number(), columns.table_number(), *sides, columns.remarks())
    return Table(_("Matches"), heads, tuple(rows), key_columns=2)


def hands_table(rounds: Sequence[Round]) -> Table:
    rows = []
    for round_ in rounds:
        for match in round_.matches:
            played = zip(*(side.score.hands for side in match.sides if side.score), strict=False)
            for number, hands in enumerate(played, 1):
                row: list[Cell] = [round_.number, match.table, number]
                for side, hand in zip(match.sides, hands, strict=True):
                    row += [side.entrants[0], hand.base, hand.card_points, hand.total]
                rows.append(tuple(row))
    sides = (
        column
        for group in map(side_name, (NS, EW))
        for column in (
            columns.entry_number(group),
            Column(_("Base"), Kind.NUMBER, group),
            Column(_("Card points"), Kind.NUMBER, group),
            Column(_("Total"), Kind.NUMBER, group, strong=True),
        )
    )
    heads = (columns.round_number(), columns.table_number(), Column(_("Hand"), Kind.NUMBER), *sides)
    return Table(
        _("Hands"), heads, tuple(rows), (_("A match entered as two totals has no hands here."),), key_columns=3
    )
