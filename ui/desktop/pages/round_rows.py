"""A round's tables of two sides as rows, remade only for the matches that changed."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from reports.remarks import stand_in_name
from reports.report import Column, Kind
from reports.sides import side_numbers
from tournament.language import _
from tournament.model import EW, NS, AwardKind, Format, Match, Movement, Round, Side, Tournament
from tournament.results import Outcome, outcomes, table_points
from tournament.stages import GROUP_LETTERS, groups_in
from tournament.table_scoring import table_totals
from tournament.words import award_name, entrant_names, entrant_title, room_name, side_name, side_names
from ui.desktop.widgets.data_table import Alert, Muted, Row

OutcomeOf = Callable[[int], Outcome]
Seated = tuple[int | None, int]  # a table, if there is one, and an entrant


class Listing(NamedTuple):
    columns: Sequence[Column]
    rows: Sequence[Row]
    seated: Sequence[Seated]  # whom each row is about
    table_starts: Sequence[int] = ()  # where a table takes several rows


def _columns(tournament: Tournament, round_: Round) -> list[Column]:
    seats = [Column(_("Table"), Kind.NUMBER, strong=True)]
    seats += [Column(_("Group"))] if _has_groups(tournament, round_) else []
    seats += [column for side in (NS, EW) for column in (Column(_("No."), Kind.NUMBER), Column(side_name(side)))]
    results = [Column(_("Score"), Kind.NUMBER), Column(_("VP"), Kind.NUMBER, strong=True)]
    return seats + results if round_.published else seats


def _has_groups(tournament: Tournament, round_: Round) -> bool:
    return groups_in(tournament, round_.number).count > 1


def _group_cell(tournament: Tournament, round_: Round, entrant: int) -> list[str]:
    return [GROUP_LETTERS[groups_in(tournament, round_.number).of(entrant)]] if _has_groups(tournament, round_) else []


class RoundRows:
    def __init__(self) -> None:
        self._setting: object = None
        self._made: dict[int, tuple[tuple[Match, ...], Row, Seated]] = {}
        self._idle: list[Row] = []

    def of(self, tournament: Tournament, round_: Round) -> Listing:
        # Working out every entrant's outcome is slow in a large field, and only awards need it.
        everybody = cache(lambda: outcomes(tournament, round_.number))

        def outcome_of(number: int) -> Outcome:
            return everybody()[number][-1]

        setting = (
            tournament.club,
            tournament.rules,
            tournament.entrants,
            round_.hands,
            round_.state,
            round_.awards,
            round_.groups,
        )
        if setting != self._setting:
            self._made = {}
            self._idle = [_idle_row(tournament, round_, number, outcome_of) for number in round_.idle]
        # Of two equal things the newer is kept, so that the next comparison ends at their identity.
        self._setting, rows, seated = setting, [], []
        for match in round_.matches:
            made, encounter = self._made.get(match.table), round_.encounter(match)
            if made is None or made[0] != encounter:
                made = encounter, _match_row(tournament, round_, match, outcome_of), (match.table, match.entrants[0])
            self._made[match.table] = encounter, made[1], made[2]
            rows.append(made[1])
            seated.append(made[2])
        seated += [(None, number) for number in round_.idle]
        return Listing(_columns(tournament, round_), rows + self._idle, seated)


def _match_row(tournament: Tournament, round_: Round, match: Match, outcome_of: OutcomeOf) -> Row:
    sides = (c for side in match.sides for c in (Muted(side_numbers(side)), _marked(tournament, round_, match, side)))
    return (
        f"{match.table}\n{room_name(match.room)}" if tournament.format is Format.TEAMS else match.table,
        *_group_cell(tournament, round_, match.entrants[0]),
        *sides,
        *(_result(tournament, round_, match, outcome_of) if round_.published else ()),
    )


def _marked(tournament: Tournament, round_: Round, match: Match, side: Side) -> str:
    """Who they are, a warning, and why their score is more than was typed."""
    lines = [_who(tournament, side)]
    if side.bonus and match.scored:
        lines.append(_("(+{bonus}: opponents late)").format(bonus=side.bonus))
    if any(award.kind is AwardKind.WARNING and award.entrant in side.entrants for award in round_.awards):
        lines.append(f"({award_name(AwardKind.WARNING)})")
    return "\n".join(lines)


def _who(tournament: Tournament, side: Side) -> str:
    if tournament.format is not Format.TEAMS:
        return side_names(tournament, side)
    team = tournament.entrant(side.entrants[0]).name or entrant_title(tournament.format, side.entrants[0])
    return f"{team}\n{side_names(tournament, side)}"


def _result(tournament: Tournament, round_: Round, match: Match, outcome_of: OutcomeOf) -> tuple[str, str]:
    kinds = {award.kind for award in round_.awards if award.entrant in match.entrants}
    if kinds - {AwardKind.WARNING, AwardKind.ADJUSTMENT} and match.table not in round_.missing_tables:
        awarded = (outcome_of(side.entrants[0]).points for side in match.sides)
        words = _("by hand") if AwardKind.RULING in kinds else _("walkover")
        words = award_name(AwardKind.LOST_SHEET) if AwardKind.LOST_SHEET in kinds else words
        return Muted(words), "–".join(str(points.vp) for points in awarded if points)
    if match.scored:
        played = table_points(tournament, round_, match) or ()
        score = " : ".join(map(str, table_totals(tournament.rules, match)))
        if played and round_.movement is Movement.KNOCKOUT and not played[NS].mp:
            score += "\n" + _("better seed wins")
        return score, "–".join(str(points.vp) for points in played)
    bonuses = [f"{side_name(index)} +{side.bonus}" for index, side in enumerate(match.sides) if side.bonus]
    return Alert("\n".join([_("missing"), *bonuses])), ""


def _idle_row(tournament: Tournament, round_: Round, number: int, outcome_of: OutcomeOf) -> Row:
    why = Muted(stand_in_name(round_, round_.stand_ins[number]))
    seats = (
        "–",
        *_group_cell(tournament, round_, number),
        Muted(number),
        entrant_names(tournament, number, round_.number),
        None,
        why,
    )
    points = outcome_of(number).points if round_.published else None
    return (*seats, None, points.vp) if points else seats
