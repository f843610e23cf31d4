"""What a report is made of. Renderers know these blocks, and nothing of tournaments."""

import datetime
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from fractions import Fraction

from tournament.language import current_language, format_date
from tournament.model import Round, Score
from tournament.rules import Band, Points

Cell = str | int | Fraction | datetime.date | None

# Told (steps done, steps in all) during long work. It may raise to cancel, and then no file is touched.
Progress = Callable[[int, int], None]


class Kind(Enum):
    TEXT = auto()
    NUMBER = auto()
    SIGNED = auto()  # shown with its plus
    DATE = auto()


@dataclass(frozen=True, slots=True)
class Column:
    title: str
    kind: Kind = Kind.TEXT
    group: str = ""  # a heading shared with its neighbours, such as "Round 2"
    strong: bool = False


@dataclass(frozen=True)
class Table:
    title: str
    columns: tuple[Column, ...]
    rows: tuple[tuple[Cell, ...], ...]
    notes: tuple[str, ...] = ()  # under the table
    short_title: str = ""  # names the sheet of a workbook, where the title is too long
    key_columns: int = 1  # those that say whose row it is: they stay in sight when the rest does not fit
    own_page: bool = True  # else it shares a page with the table before it


@dataclass(frozen=True, slots=True)
class SheetSide:
    title: str  # NS or EW
    entrant: str  # such as "Pair 7"
    names: tuple[str, ...] = ("", "")
    score: Score | None = None
    bonus: int = 0
    total: int | None = None
    points: Points | None = None
    awarded: bool = False  # the points do not follow from the totals


@dataclass(frozen=True, slots=True)
class Scoresheet:
    hands: int
    bands: tuple[Band, ...]
    rules: str  # names the scale, such as "FIBUR · 4 hands"
    sides: tuple[SheetSide, ...]
    round: int | None = None
    table: int | None = None
    remarks: str = ""
    onward: str = ""  # where its pairs go next


@dataclass(frozen=True)
class Letterhead:
    club: str
    logo: bytes  # a PNG, or empty
    event: str
    date: datetime.date


@dataclass(frozen=True)
class Report:
    """Either tables or scoresheets."""

    title: str
    file_stem: str
    letterhead: Letterhead
    tables: tuple[Table, ...] = ()  # on paper
    worksheets: tuple[Table, ...] = ()  # in a workbook; the first is also the CSV
    scoresheets: tuple[Scoresheet, ...] = ()
    per_page: int = 2  # scoresheets
    seated_rounds: tuple[Round, ...] = ()
    language: str = field(default_factory=current_language)


def stacked(title: str, keys: tuple[Column, ...], tables: Sequence[tuple[tuple[Cell, ...], Table]]) -> Table:
    """Tables with the same columns as one that can be filtered, each row led by its table's key."""
    first = tables[0][1]
    rows = tuple((*key, *row) for key, table in tables for row in table.rows)
    notes = tuple(dict.fromkeys(note for _key, table in tables for note in table.notes))
    return Table(title, (*keys, *first.columns), rows, notes, first.short_title, len(keys) + first.key_columns)


def heading(column: Column) -> str:
    """A column's name where there is only one row for it."""
    return f"{column.group} {column.title}".strip()


def cell_text(cell: Cell, column: Column) -> str:
    if isinstance(cell, datetime.date):
        return format_date(cell)
    if isinstance(cell, int) and cell and column.kind is Kind.SIGNED:
        return f"{cell:+}"
    return "" if cell is None else str(cell)
