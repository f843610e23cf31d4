"""One pair's evening, round by round."""

from collections.abc import Sequence

from reports import columns
from reports.remarks import remarks, round_points
from reports.report import Cell, Column, Kind, Table
from tournament.language import _
from tournament.model import Tournament
from tournament.results import NOTHING, Outcome, outcomes
from tournament.standings import standings
from tournament.words import entrant_label, entrant_names, side_name


def card_table(tournament: Tournament, number: int) -> Table:
    return card_tables(tournament, [number])[0]


def card_tables(tournament: Tournament, numbers: Sequence[int]) -> list[Table]:
    """Many cards for the price of one ranking."""
    ranking = standings(tournament)
    ranks = {row.entrant: row.rank for row in ranking.rows} if ranking.after_round else {}
    by_entrant = outcomes(tournament, ranking.after_round)
    place = _("Final rank: {rank} of {pairs}.") if ranking.final else _("Provisional rank: {rank} of {pairs}.")
    heads = (
        columns.round_number(),
        columns.table_number(),
        Column(_("Side")),
        Column(_("Opponents")),
        Column(_("Scored"), Kind.NUMBER),
        Column(_("Conceded"), Kind.NUMBER),
        *columns.points(strong=True),
        columns.remarks(),
    )
    cards = []
    for number in numbers:
        title = f"{_('Pair {number}').format(number=number)} · {entrant_names(tournament, number)}"
        total = sum((outcome.total for outcome in by_entrant[number]), NOTHING)
        summary = _("Total: {vp} VP, {mp:+} MP.").format(vp=total.vp, mp=total.mp)
        if number in ranks:
            summary += " " + place.format(rank=ranks[number], pairs=len(ranks))
        rows = tuple(_row(tournament, number, outcome) for outcome in by_entrant[number])
        cards.append(Table(title, heads, rows, (summary,), short_title=_("Cards"), own_page=False))
    return cards


def _row(tournament: Tournament, number: int, outcome: Outcome) -> tuple[Cell, ...]:
    said = remarks(tournament.round(outcome.round), outcome, number, in_full=True)
    entrant = tournament.entrant(number)
    if entrant.players(outcome.round) != entrant.players():
        said.append(_("played by {names}").format(names=entrant_names(tournament, number, outcome.round)))
    at_table: tuple[Cell, ...] = (None,) * 5
    if match := outcome.match:
        own = match.side_of(number)
        opponents = ", ".join(entrant_label(tournament, other, outcome.round) for other in match.opponents_of(number))
        at_table = (match.table, side_name(own), opponents, match.sides[own].total, match.sides[1 - own].total)
    return (outcome.round, *at_table, *round_points(outcome), "; ".join(said))
