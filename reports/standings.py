"""The standings, with every round's points and what decided each tie."""

from collections import defaultdict

from reports import columns
from reports.remarks import remarks, round_points
from reports.report import Cell, Column, Kind, Table
from tournament.language import _, ngettext, pgettext
from tournament.model import Tournament
from tournament.standings import Standing, Standings, standings
from tournament.words import entrant_names, number_list, round_name, tie_break_name


def standings_table(tournament: Tournament, after_round: int | None = None) -> Table:
    ranking = standings(tournament, after_round)
    rounds = range(1, ranking.after_round + 1)
    return Table(
        _title(ranking),
        (
            Column(_("Rank"), Kind.NUMBER, strong=True),
            columns.entry_number(),
            columns.names(),
            *columns.points(strong=True),
            *(column for number in rounds for column in columns.points(round_name(number))),
            columns.remarks(),
        ),
        tuple(_row(tournament, row, after_round) for row in ranking.rows),
        _notes(tournament, ranking),
        short_title=_("Standings"),
        key_columns=3,
    )


def _title(ranking: Standings) -> str:
    if ranking.final:
        return _("Final standings")
    if not ranking.after_round:
        return _("Provisional standings")
    return _("Provisional standings after round {round}").format(round=ranking.after_round)


def _row(tournament: Tournament, row: Standing, after_round: int | None) -> tuple[Cell, ...]:
    return (
        row.rank,
        row.entrant,
        entrant_names(tournament, row.entrant, after_round),
        row.vp,
        row.mp,
        *(cell for outcome in row.outcomes for cell in round_points(outcome)),
        "; ".join([*_tie(row), *_events(row)]),
    )


def _tie(row: Standing) -> list[str]:
    if row.shared and row.outcomes:
        return [_("shared rank")]
    if row.decided_by:
        return [_("tie-break: {tie_break}").format(tie_break=tie_break_name(row.decided_by))]
    return []


def _events(row: Standing) -> list[str]:
    rounds_of: defaultdict[str, list[int]] = defaultdict(list)
    for outcome in row.outcomes:
        if said := remarks(outcome, row.entrant):
            rounds_of[", ".join(said)].append(outcome.round)
    return [
        pgettext("R is short for round", "R{rounds}: {remark}").format(
            rounds=number_list(rounds, len(rounds)), remark=remark
        )
        for remark, rounds in rounds_of.items()
    ]


def _notes(tournament: Tournament, ranking: Standings) -> tuple[str, ...]:
    chain = ", ".join([_("VP"), *map(tie_break_name, tournament.rules.tie_breaks)])
    order = _("{rules} rules. Ranked by {criteria}.").format(rules=tournament.rules.name, criteria=chain)
    if not ranking.missing_scores:
        return (order,)
    missing = ngettext(
        "The score of {count} table is still missing.",
        "The scores of {count} tables are still missing.",
        ranking.missing_scores,
    )
    return missing.format(count=ranking.missing_scores), order
