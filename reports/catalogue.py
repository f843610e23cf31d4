"""The reports that can be asked for by name."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from reports import columns
from reports.bracket import bracket_drawing, bracket_table, has_bracket
from reports.entries import entries_table
from reports.matches import hands_table, matches_table
from reports.pair_card import card_tables
from reports.report import Letterhead, Report, Table, stacked
from reports.scoresheets import blank_scoresheet, round_scoresheets
from reports.seating import seating_by_name_table, seating_table
from reports.standings import standings_prints
from tournament.errors import Refused
from tournament.language import _
from tournament.model import MAX_ENTRANTS, Round, RoundState, Tournament
from tournament.pairing.drawing import forecast, seating_of
from tournament.words import entrant_names, round_name

SHEETS_PER_PAGE = (1, 2, 4)
MAX_COPIES = MAX_ENTRANTS // 2

_NOT_IN_FILE_NAMES = re.compile(r'[<>:"/\\|?*·\x00-\x1f]')
_NAME_BYTES_IN_FILE_NAME = 80


@dataclass(frozen=True)
class Options:
    round: int | None = None
    blank: bool = False
    per_page: int = 2
    copies: int = 0  # of a blank scoresheet; by default one for each table
    entrant: int | None = None
    ahead: bool = False  # also the coming rounds that need no results
    table: int | None = None
    session: int | None = None  # from 1
    group: int | None = None  # from 0


def build(name: str, tournament: Tournament, options: Options = Options()) -> Report:
    if name not in _BUILDERS:
        raise Refused(
            _("There is no report called “{name}”. Choose from: {known}.").format(name=name, known=", ".join(_BUILDERS))
        )
    return _BUILDERS[name](tournament, options)


def available(tournament: Tournament) -> list[tuple[str, str]]:
    """The name and title of each report that can be built now, with no options."""
    drawn = tournament.rounds[0].state is not RoundState.PLANNED
    offered = (
        ("entries", _("Entries"), True),
        ("seating", _("Seating"), drawn),
        ("scoresheets", _("Scoresheets"), drawn),
        ("standings", _("Standings"), tournament.started),
        ("bracket", _("Bracket"), has_bracket(tournament)),
        ("cards", _("Cards"), tournament.started),
    )
    return [(name, title) for name, title, makes_sense in offered if makes_sense]


def _standings(tournament: Tournament, options: Options) -> Report:
    _require_entrants(tournament)
    on_paper, table = standings_prints(tournament, options.round, session=options.session, group=options.group)
    rounds = tournament.published_rounds[: options.round]
    return _titled(tournament, table.title, on_paper, (table, matches_table(tournament, rounds), hands_table(rounds)))


def _bracket(tournament: Tournament, _options: Options) -> Report:
    table = bracket_table(tournament)
    return replace(_titled(tournament, table.title, (table,), (table,)), bracket=bracket_drawing(tournament))


def _seating(tournament: Tournament, options: Options) -> Report:
    rounds = _seated_rounds(tournament, options)
    title = f"{_('Seating')} · {_rounds_name(rounds)}"
    by_table = [seating_table(tournament, round_) for round_ in rounds]
    by_name = [seating_by_name_table(tournament, round_) for round_ in rounds]
    on_paper = tuple(table for both in zip(by_table, by_name, strict=True) for table in both)
    worksheets = on_paper
    if len(rounds) > 1:
        keys = [(round_.number,) for round_ in rounds]
        worksheets = tuple(
            stacked(title, (columns.round_number(),), list(zip(keys, tables, strict=True)))
            for tables in (by_table, by_name)
        )
    return replace(_titled(tournament, title, on_paper, worksheets), seated_rounds=rounds)


def _scoresheets(tournament: Tournament, options: Options) -> Report:
    if options.per_page not in SHEETS_PER_PAGE:
        raise Refused(_("A page holds 1, 2 or 4 scoresheets, not {count}.").format(count=options.per_page))
    if options.blank:
        return _blank_scoresheets(tournament, options)
    rounds = _seated_rounds(tournament, options)
    title = f"{_('Scoresheets')} · {_rounds_name(rounds)}"
    sheets = tuple(round_scoresheets(tournament, rounds))
    if options.table is not None:
        rounds[0].match(options.table)
        title += " · " + _("Table {table}").format(table=options.table)
        # One reprinted table must not pass for a fresh print of the whole round.
        sheets, rounds = tuple(sheet for sheet in sheets if sheet.table == options.table), ()
    if not sheets:
        raise Refused(_("No table plays in round {round}.").format(round=rounds[0].number))
    return replace(_titled(tournament, title), scoresheets=sheets, per_page=options.per_page, seated_rounds=rounds)


def _blank_scoresheets(tournament: Tournament, options: Options) -> Report:
    if not 0 <= options.copies <= MAX_COPIES:
        raise Refused(_("Ask for 1 to {limit} blank scoresheets.").format(limit=MAX_COPIES))
    drawn = sum(round_.state is not RoundState.PLANNED for round_ in tournament.rounds)
    sheet = blank_scoresheet(tournament, tournament.round(max(drawn, 1) if options.round is None else options.round))
    tables = max(len(tournament.entrants) // 2, 1)
    copies = options.copies or tables + -tables % options.per_page
    report = _titled(tournament, _("Blank scoresheets"))
    return replace(report, scoresheets=(sheet,) * copies, per_page=options.per_page)


def _entries(tournament: Tournament, _options: Options) -> Report:
    table = entries_table(tournament)
    return _titled(tournament, table.title, (table,), (table,))


def _cards(tournament: Tournament, options: Options) -> Report:
    _require_entrants(tournament)
    tournament.published_round()
    if options.entrant is not None:
        cards = tuple(card_tables(tournament, [options.entrant]))
        return _titled(tournament, _("Card of pair {number}").format(number=options.entrant), cards, cards)
    numbers = [entrant.number for entrant in tournament.entrants if entrant.present]
    cards = tuple(card_tables(tournament, numbers))
    keyed = [((n, entrant_names(tournament, n)), replace(c, notes=())) for n, c in zip(numbers, cards, strict=True)]
    title = _("Pairs' cards")
    return _titled(
        tournament, title, cards, (stacked(title, (columns.entry_number(), columns.names(tournament.format)), keyed),)
    )


def _require_entrants(tournament: Tournament) -> None:
    if not tournament.entrants:
        raise Refused(_("No pair has been registered yet."))


def _seated_rounds(tournament: Tournament, options: Options) -> tuple[Round, ...]:
    first = seating_of(tournament, options.round)
    coming = forecast(tournament) if options.ahead else []
    return (first, *(round_ for round_ in coming if round_.number > first.number))


def _rounds_name(rounds: tuple[Round, ...]) -> str:
    if len(rounds) == 1:
        return round_name(rounds[0].number)
    return _("Rounds {first} to {last}").format(first=rounds[0].number, last=rounds[-1].number)


def _titled(
    tournament: Tournament, title: str, tables: tuple[Table, ...] = (), worksheets: tuple[Table, ...] = ()
) -> Report:
    letterhead = Letterhead(tournament.club.name, tournament.club.logo, tournament.name, tournament.date)
    name = tournament.name.encode()[:_NAME_BYTES_IN_FILE_NAME].decode(errors="ignore")
    # The date comes first: files then sort by evening, and none is called CON or NUL.
    stem = " ".join(_NOT_IN_FILE_NAMES.sub(" ", f"{tournament.date} {name} - {title}").split())
    return Report(title, stem.rstrip(". "), letterhead, tables, worksheets)


_BUILDERS: dict[str, Callable[[Tournament, Options], Report]] = {
    "standings": _standings,
    "seating": _seating,
    "scoresheets": _scoresheets,
    "entries": _entries,
    "cards": _cards,
    "bracket": _bracket,
}
REPORT_NAMES = tuple(_BUILDERS)
