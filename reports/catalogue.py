"""The reports that can be asked for by name."""

import datetime
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from reports import columns
from reports.bracket import bracket_drawing, bracket_table, has_bracket
from reports.cross_table import cross_tables, has_round_robin
from reports.entries import entries_table
from reports.matches import hands_table, matches_table
from reports.movements import has_calendar, movement_tables
from reports.pair_card import card_tables
from reports.report import Cell, Column, Kind, Letterhead, Report, Table, stacked
from reports.scoresheets import blank_scoresheet, round_scoresheets
from reports.seating import seating_by_name_table, seating_table
from reports.stages import date_of, group_part, joined, require_group, tables_title
from reports.standings import standings_prints
from reports.team_sheets import blank_team_sheet, round_team_sheets
from tournament.errors import Refused
from tournament.language import _
from tournament.model import MAX_ENTRANTS, Format, Round, RoundState, Tournament
from tournament.pairing.drawing import forecast, seating_of
from tournament.stages import groups_in, session_numbered
from tournament.words import entrant_names, entrant_title, group_name, round_name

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
        ("team-sheets", _("Team scoresheets"), drawn and tournament.format is Format.TEAMS),
        ("movements", _("Movement cards"), has_calendar(tournament)),
        ("standings", _("Standings"), tournament.started),
        ("cross-table", _("Cross table"), has_round_robin(tournament)),
        ("bracket", _("Bracket"), has_bracket(tournament)),
        ("cards", _("Cards"), tournament.started),
    )
    return [(name, title) for name, title, makes_sense in offered if makes_sense]


def _standings(tournament: Tournament, options: Options) -> Report:
    _require_entrants(tournament)
    on_paper, table = standings_prints(tournament, options.round, session=options.session, group=options.group)
    rounds = tournament.published_rounds[: options.round]
    if options.session is not None:
        rounds = tuple(r for r in rounds if r.number in session_numbered(tournament, options.session).rounds)
    if options.group is not None:
        # Rounds before the split were played against all comers, and are listed whole.
        last = groups_in(tournament, rounds[-1].number if rounds else 0)
        own = (
            group_part(tournament, r, options.group) if groups_in(tournament, r.number) == last else r for r in rounds
        )
        rounds = tuple(own)
    details = (matches_table(tournament, rounds), replace(hands_table(rounds), date=table.date))
    return _titled(tournament, table.title, on_paper, (table, *details))


def _cross_table(tournament: Tournament, options: Options) -> Report:
    tables, results = cross_tables(tournament, options.round, options.group)
    # A CSV holds one table, and must not lose the other groups.
    worksheets = (*tables, results) if len(tables) == 1 else (results, *tables)
    return _titled(tournament, joined(_("Cross table"), _group_name(options)), tables, worksheets)


def _bracket(tournament: Tournament, _options: Options) -> Report:
    table = bracket_table(tournament)
    return replace(_titled(tournament, table.title, (), (table,), table.date), bracket=bracket_drawing(tournament))


def _seating(tournament: Tournament, options: Options) -> Report:
    rounds = _seated_rounds(tournament, options)
    title = joined(_("Seating"), _rounds_name(rounds), _group_name(options))
    grouped = any(groups_in(tournament, round_.number).count > 1 for round_ in rounds)
    by_table = [seating_table(tournament, round_, with_groups=grouped) for round_ in rounds]
    by_name = [seating_by_name_table(tournament, round_, with_groups=grouped) for round_ in rounds]
    on_paper = tuple(table for both in zip(by_table, by_name, strict=True) for table in both)
    worksheets = on_paper
    if len(rounds) > 1:
        dated = len({table.date for table in by_table}) > 1
        heads = (columns.round_number(), *[Column(_("Date"), Kind.DATE)] * dated)
        keys: list[tuple[Cell, ...]] = [(r.number, *[date_of(tournament, r.number)] * dated) for r in rounds]
        worksheets = tuple(stacked(title, heads, list(zip(keys, each, strict=True))) for each in (by_table, by_name))
    return replace(_titled(tournament, title, on_paper, worksheets), seated_rounds=_printed_whole(rounds, options))


def _scoresheets(tournament: Tournament, options: Options) -> Report:
    if options.blank:
        round_, copies = _blanks(tournament, options, 1 if tournament.format is Format.TEAMS else None)
        report, sheets = _titled(tournament, _("Blank scoresheets")), [blank_scoresheet(tournament, round_)] * copies
    else:
        report, rounds = _for_tables(tournament, options, _("Scoresheets"))
        sheets = [sheet for sheet in round_scoresheets(tournament, rounds) if options.table in (None, sheet.table)]
    return replace(report, scoresheets=tuple(sheets), per_page=options.per_page)


def _team_sheets(tournament: Tournament, options: Options) -> Report:
    if tournament.format is not Format.TEAMS:
        raise Refused(_("This is not a tournament of teams."))
    if options.blank:
        round_, copies = _blanks(tournament, options)
        report = _titled(tournament, _("Blank team scoresheets"))
        sheets = [blank_team_sheet(tournament, round_)] * copies
    else:
        report, rounds = _for_tables(tournament, options, _("Team scoresheets"))
        sheets = [sheet for sheet in round_team_sheets(tournament, rounds) if options.table in (None, *sheet.tables)]
    return replace(report, team_sheets=tuple(sheets), per_page=options.per_page)


def _for_tables(tournament: Tournament, options: Options, title: str) -> tuple[Report, tuple[Round, ...]]:
    """A report that lacks only its sheets, and the rounds that they are for."""
    _require_layout(options)
    rounds = _seated_rounds(tournament, options)
    title = joined(title, _rounds_name(rounds), _group_name(options))
    if options.table is not None:
        title = joined(title, tables_title([rounds[0].match(options.table).table]))
    if not any(round_.matches for round_ in rounds):
        raise Refused(_("No table plays in round {round}.").format(round=rounds[0].number))
    report = _titled(tournament, title, date=date_of(tournament, rounds[0].number))
    return replace(report, seated_rounds=_printed_whole(rounds, options)), rounds


def _printed_whole(rounds: tuple[Round, ...], options: Options) -> tuple[Round, ...]:
    """One reprinted table or group must not pass for a fresh print of the whole round."""
    return rounds if options.table is None and options.group is None else ()


def _blanks(tournament: Tournament, options: Options, entrants_each: int | None = None) -> tuple[Round, int]:
    """The round that blank sheets are for, and how many."""
    _require_layout(options)
    if not 0 <= options.copies <= MAX_COPIES:
        raise Refused(_("Ask for 1 to {limit} blank scoresheets.").format(limit=MAX_COPIES))
    drawn = sum(round_.state is not RoundState.PLANNED for round_ in tournament.rounds)
    needed = max(len(tournament.entrants) // (entrants_each or tournament.entrants_at_table), 1)
    round_ = tournament.round(max(drawn, 1) if options.round is None else options.round)
    return round_, options.copies or needed + -needed % options.per_page


def _require_layout(options: Options) -> None:
    if options.per_page not in SHEETS_PER_PAGE:
        raise Refused(_("A page holds 1, 2 or 4 scoresheets, not {count}.").format(count=options.per_page))


def _entries(tournament: Tournament, _options: Options) -> Report:
    table = entries_table(tournament)
    return _titled(tournament, table.title, (table,), (table,))


def _cards(tournament: Tournament, options: Options) -> Report:
    _require_entrants(tournament)
    tournament.published_round()
    numbers = _chosen(tournament, options, len(tournament.published_rounds))
    return _for_entrants(tournament, options, _("Cards"), numbers, card_tables(tournament, numbers))


def _movements(tournament: Tournament, options: Options) -> Report:
    _require_entrants(tournament)
    numbers = _chosen(tournament, options, seating_of(tournament).number)
    cards = movement_tables(tournament, numbers, options.session)
    return _for_entrants(tournament, options, _("Movement cards"), numbers, cards)


def _chosen(tournament: Tournament, options: Options, round_number: int) -> list[int]:
    if options.entrant is not None:
        return [tournament.entrant(options.entrant).number]
    groups = groups_in(tournament, round_number)
    if options.group is not None:
        require_group(groups, options.group)
    return [e.number for e in tournament.entrants if e.present and options.group in (None, groups.of(e.number))]


def _for_entrants(
    tournament: Tournament, options: Options, title: str, numbers: Sequence[int], cards: Sequence[Table]
) -> Report:
    if options.entrant is not None:
        title = joined(title, entrant_title(tournament.format, options.entrant))
        return _titled(tournament, title, tuple(cards), tuple(cards))
    title = joined(title, _group_name(options))
    keyed = [((n, entrant_names(tournament, n)), replace(c, notes=())) for n, c in zip(numbers, cards, strict=True)]
    worksheet = stacked(title, (columns.entry_number(), columns.names(tournament.format)), keyed)
    return replace(_titled(tournament, title, tuple(cards), (worksheet,)), cut_apart=True)


def _require_entrants(tournament: Tournament) -> None:
    if not tournament.entrants:
        raise Refused(_("Nobody has been registered yet."))


def _seated_rounds(tournament: Tournament, options: Options) -> tuple[Round, ...]:
    first = seating_of(tournament, options.round)
    coming = forecast(tournament) if options.ahead else []
    rounds = (first, *(round_ for round_ in coming if round_.number > first.number))
    return rounds if options.group is None else tuple(group_part(tournament, r, options.group) for r in rounds)


def _group_name(options: Options) -> str:
    return "" if options.group is None else group_name(options.group)


def _rounds_name(rounds: tuple[Round, ...]) -> str:
    if len(rounds) == 1:
        return round_name(rounds[0].number)
    return _("Rounds {first} to {last}").format(first=rounds[0].number, last=rounds[-1].number)


def _titled(
    tournament: Tournament,
    title: str,
    tables: tuple[Table, ...] = (),
    worksheets: tuple[Table, ...] = (),
    date: datetime.date | None = None,
) -> Report:
    date = date or (tables[0].date if tables else None) or tournament.date
    arbiter = tournament.arbiter and _("Arbiter: {name}").format(name=tournament.arbiter)
    club = tournament.club
    letterhead = Letterhead(club.name, club.logo, tournament.name, date, joined(tournament.venue, arbiter))
    name = tournament.name.encode()[:_NAME_BYTES_IN_FILE_NAME].decode(errors="ignore")
    # The date comes first: files then sort by evening, and none is called CON or NUL.
    stem = " ".join(_NOT_IN_FILE_NAMES.sub(" ", f"{date} {name} - {title}").split())
    return Report(title, stem.rstrip(". "), letterhead, tables, worksheets)


_BUILDERS: dict[str, Callable[[Tournament, Options], Report]] = {
    "standings": _standings,
    "seating": _seating,
    "scoresheets": _scoresheets,
    "entries": _entries,
    "cards": _cards,
    "team-sheets": _team_sheets,
    "movements": _movements,
    "cross-table": _cross_table,
    "bracket": _bracket,
}
REPORT_NAMES = tuple(_BUILDERS)
