"""A round at tables of several, as a row for each side."""

from collections.abc import Sequence
from itertools import accumulate

from reports import columns
from reports.remarks import stand_in_name
from reports.report import Cell, Column, Kind
from tournament.heats import going_on
from tournament.language import _
from tournament.model import AwardKind, Match, Round, Tournament
from tournament.race import total_text
from tournament.results import Outcome, outcomes
from tournament.stages import GROUP_LETTERS, groups_in
from tournament.table_scoring import table_totals
from tournament.words import award_name, entrant_names
from ui.desktop.pages.round_rows import Listing, Seated
from ui.desktop.widgets.data_table import Alert, Muted


def seat_listing(tournament: Tournament, round_: Round) -> Listing:
    groups = groups_in(tournament, round_.number)
    heads = [columns.table_number(strong=True), *([columns.group()] if groups.count > 1 else [])]
    heads += [columns.entry_number(), columns.names(tournament.format)]
    seated: list[Seated] = [(match.table, number) for match in round_.matches for number in match.entrants]
    # Whoever has left a table is no longer one of its sides.
    late = [n for n, kind in round_.stand_ins.items() if kind is AwardKind.WALKOVER_LOST and n not in round_.seated]
    seated += [(None, number) for number in (*round_.idle, *late)]
    results = _results(tournament, round_) if round_.published else {}
    if round_.published:
        heads += [Column(_("Total"), Kind.NUMBER), Column(_("Place"), Kind.NUMBER)]
        heads += [Column(_("VP"), Kind.NUMBER, strong=True)]
    rows, through = [], set(going_on(tournament, round_))
    for table, number in seated:
        first = table is None or round_.match(table).entrants[0] == number
        cells: list[Cell] = [table or "–", *([GROUP_LETTERS[groups.of(number)]] if groups.count > 1 else [])]
        cells = cells if first else [None] * len(cells)
        cells += [Muted(number), entrant_names(tournament, number, round_.number), *results.get(number, ())]
        said = [_remark(round_, number), _("goes on") if number in through else ""]
        rows.append((*cells, " · ".join(filter(None, said))))
    starts = list(accumulate(len(match.sides) for match in round_.matches))
    return Listing([*heads, columns.remarks()], rows, seated, starts)


def _results(tournament: Tournament, round_: Round) -> dict[int, tuple[Cell, Cell, Cell]]:
    everybody = outcomes(tournament, round_.number)
    totals = {n: total for m in round_.matches for n, total in zip(m.entrants, _totals(tournament, m), strict=True)}
    for table in round_.missing_tables:
        totals[round_.match(table).entrants[0]] = Alert(_("missing"))
    return {n: (totals.get(n), *_earned(everybody[n][-1])) for n in (*round_.seated, *round_.stand_ins)}


def _totals(tournament: Tournament, match: Match) -> Sequence[str]:
    return list(map(total_text, table_totals(tournament.rules, match))) or [""] * len(match.sides)


def _earned(outcome: Outcome) -> tuple[Cell, Cell]:
    return outcome.place if outcome.played else None, outcome.points.vp if outcome.points else None


def _remark(round_: Round, number: int) -> str:
    if any(award.entrant == number and award.kind is AwardKind.RULING for award in round_.awards):
        return award_name(AwardKind.RULING)
    return stand_in_name(round_, round_.stand_ins[number]) if number in round_.stand_ins else ""
