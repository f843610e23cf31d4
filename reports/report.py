"""What a report is made of. Renderers know these blocks, and nothing of burraco."""

import datetime
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from tournament.language import format_date

Cell = str | int | datetime.date | None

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
    title: str  # also names the sheet of a workbook
    columns: tuple[Column, ...]
    rows: tuple[tuple[Cell, ...], ...]
    notes: tuple[str, ...] = ()  # under the table


def cell_text(cell: Cell, column: Column) -> str:
    if isinstance(cell, datetime.date):
        return format_date(cell)
    if isinstance(cell, int) and cell and column.kind is Kind.SIGNED:
        return f"{cell:+}"
    return "" if cell is None else str(cell)
