"""A round's tables as rows, remade only for the matches that changed."""

from collections.abc import Callable
from functools import cache

from reports.report import Column, Kind
from tournament.language import _
from tournament.model import EW, NS, AwardKind, Match, Round, Tournament
from tournament.results import Outcome, outcomes, table_points
from tournament.words import award_name, entrant_names, side_name, side_names
from ui.desktop.widgets.data_table import Alert, Muted, Row

OutcomeOf = Callable[[int], Outcome]


def round_columns(round_: Round) -> list[Column]:
    seats = [Column(_("Table"), Kind.NUMBER, strong=True)]
    seats += [column for side in (NS, EW) for column in (Column("", Kind.NUMBER), Column(side_name(side)))]
    results = [Column(_("Score"), Kind.NUMBER), Column(_("VP"), Kind.NUMBER, strong=True)]
    return seats + results if round_.published else seats


class RoundRows:
    def __init__(self) -> None:
        self._setting: object = None
        self._made: dict[int, tuple[Match, Row]] = {}
        self._idle: list[Row] = []

    def of(self, tournament: Tournament, round_: Round) -> list[Row]:
        # Working out every entrant's outcome is slow in a large field, and only awards need it.
        everybody = cache(lambda: outcomes(tournament, round_.number))

        def outcome_of(number: int) -> Outcome:
            return everybody()[number][-1]

        setting = (tournament.club, tournament.rules, tournament.entrants, round_.hands, round_.state, round_.awards)
        if setting != self._setting:
            self._setting, self._made = setting, {}
            self._idle = [_idle_row(tournament, round_, number, outcome_of) for number in round_.idle]
        rows = []
        for match in round_.matches:
            made = self._made.get(match.table)
            if made is None or made[0] is not match:
                made = self._made[match.table] = (match, _match_row(tournament, round_, match, outcome_of))
            rows.append(made[1])
        return rows + self._idle


def _match_row(tournament: Tournament, round_: Round, match: Match, outcome_of: OutcomeOf) -> Row:
    sides = (cell for side in match.sides for cell in (Muted(side.entrants[0]), side_names(tournament, side)))
    return (match.table, *sides, *(_result(tournament, round_, match, outcome_of) if round_.published else ()))


def _result(tournament: Tournament, round_: Round, match: Match, outcome_of: OutcomeOf) -> tuple[str, str]:
    kinds = {award.kind for award in round_.awards if award.entrant in match.entrants}
    if kinds - {AwardKind.WARNING, AwardKind.ADJUSTMENT} and match.table not in round_.missing_tables:
        awarded = (outcome_of(side.entrants[0]).points for side in match.sides)
        words = _("by hand") if AwardKind.RULING in kinds else _("walkover")
        words = award_name(AwardKind.LOST_SHEET) if AwardKind.LOST_SHEET in kinds else words
        return Muted(words), "–".join(str(points.vp) for points in awarded if points)
    if played := table_points(round_, match, tournament.scale(round_)):
        return " : ".join(str(side.total) for side in match.sides), "–".join(str(points.vp) for points in played)
    return Alert(_("missing")), ""


def _idle_row(tournament: Tournament, round_: Round, number: int, outcome_of: OutcomeOf) -> Row:
    why = Muted(award_name(round_.stand_ins[number]))
    seats = ("–", Muted(number), entrant_names(tournament, number, round_.number), None, why)
    points = outcome_of(number).points if round_.published else None
    return (*seats, None, points.vp) if points else seats
