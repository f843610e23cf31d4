"""Paper for a game outside any tournament: a scorepad's sheet, a blank copy of it, and the rules card."""

import datetime
from dataclasses import replace

from reports.game_sheets import free_sheet, rules_name, with_play
from reports.report import Column, Kind, Letterhead, Report, Table, decimals_of
from reports.rules_card import game_parts, scoring_parts, with_card
from reports.titles import file_stem
from tournament.language import _
from tournament.model import Club, Tournament
from tournament.rules import HAND_COUNTS, Rules
from tournament.scorepad import dealer_name, people_in, race_of, side_names
from tournament.scorepad_words import remarks


def rules_report(club: Club, rules: Rules) -> Report:
    """With how a tournament under these rules is scored."""
    report = _headed(club, rules, _("Rules card"), datetime.date.today())
    return with_card(report, (*game_parts(rules), *scoring_parts(rules, HAND_COUNTS[-1:])))


def scorepad_rules_report(pad: Tournament) -> Report:
    return with_card(_headed(pad.club, pad.rules, _("Rules card"), pad.date), game_parts(pad.rules))


def scorepad_report(pad: Tournament) -> Report:
    """As far as it has been played."""
    played = race_of(pad)
    sheet = free_sheet(pad.rules, _people(pad), pad.date)
    sheet = with_play(sheet, played, dealers=True, begun=bool(played.laps))
    sheet = replace(sheet, notes=(*remarks(pad), *sheet.notes))
    if played.winner is not None:
        sheet = replace(sheet, remarks=_("Winner") + f": {side_names(pad)[played.winner]}")
    elif played.laps and not played.over:
        sheet = replace(sheet, remarks=_("The game is not over: the places are as things stand."))
    report = _headed(pad.club, pad.rules, _("Scoresheet"), pad.date)
    return replace(report, game_sheets=(sheet,), per_page=1, worksheets=(_hands_table(pad),))


def blank_scorepad_report(pad: Tournament, copies: int, per_page: int) -> Report:
    sheet = free_sheet(pad.rules, [("",) * len(people) for people in _people(pad)], pad.date)
    report = _headed(pad.club, pad.rules, _("Blank scoresheets"), pad.date)
    return replace(report, game_sheets=(sheet,) * (copies or per_page), per_page=per_page)


def _people(pad: Tournament) -> list[tuple[str, ...]]:
    """A name that only looks like more players than a side has stays whole."""
    most = pad.rules.game.side_players[-1]
    return [tuple(people) if len(people := people_in(name)) <= most else (name,) for name in side_names(pad)]


def _hands_table(pad: Tournament) -> Table:
    rows = tuple(
        (
            number,
            dealer_name(pad, number),
            *(
                figure if side in lap.playing and side not in lap.gaps else None
                for side, both in enumerate(zip(lap.points, lap.totals, strict=True))
                for figure in both
            ),
        )
        for number, lap in enumerate(race_of(pad).laps, 1)
    )
    decimals = decimals_of(cell for row in rows for cell in row)
    sides = (
        Column(title, Kind.NUMBER, name, decimals=decimals)
        for name in side_names(pad)
        for title in (_("Hand"), _("Total"))
    )
    return Table(_("Hands"), (Column(_("Hand"), Kind.NUMBER), Column(_("Dealer")), *sides), rows)


def _headed(club: Club, rules: Rules, title: str, date: datetime.date) -> Report:
    name = rules_name(rules)
    return Report(title, file_stem(date, name, title), Letterhead(club.name, club.logo, name, date))
