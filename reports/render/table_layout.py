"""Fitting a table to the width of a page: type size, column widths and wrapped cells."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from reports.render.pen import BOLD, LEADING, REGULAR, text_width, wrapped
from reports.report import Column, Kind, Table, cell_text

SIZES = (12, 11, 10, 9, 8.5, 8)
HEAD_SCALE = 0.85
# In multiples of the type size.
PADDING = 0.4
_ROW_SPACE = 0.55
_NARROWEST_TEXT = 9
_WIDEST_TEXT = 20


@dataclass(frozen=True, slots=True)
class Row:
    cells: list[list[str]]  # the lines of each
    height: float


@dataclass(frozen=True)
class Panel:
    """As many of a table's columns as fit side by side."""

    columns: list[Column]
    widths: list[float]
    size: float
    rows: list[Row]


@dataclass(frozen=True)
class _Measured:
    """A column, with the widths that it needs at type size 1."""

    column: Column
    texts: list[str]
    least: float
    wanted: float


def font_of(column: Column) -> str:
    return BOLD if column.strong else REGULAR


def fits(table: Table, width: float) -> bool:
    return _fit(_measure(table), width)


def panels(table: Table, width: float, max_row_height: float, largest: float) -> list[Panel]:
    """One panel if the table fits; else its columns are dealt over several, each led by the key columns."""
    measured = _measure(table)
    keys, parts = measured[: table.key_columns], [measured[: table.key_columns]]
    for group in _groups(measured[table.key_columns :]):
        if len(parts[-1]) > len(keys) and not _fit(parts[-1] + group, width):
            parts.append(list(keys))
        parts[-1] += group
    size = min(largest, *(_size(part, width) for part in parts))
    return [_panel(part, width, size, max_row_height) for part in parts]


def _groups(measured: Sequence[_Measured]) -> list[list[_Measured]]:
    return [list(run) for _key, run in groupby(measured, key=lambda m: m.column.group or id(m))]


def _fit(measured: Sequence[_Measured], width: float) -> bool:
    return sum(m.least for m in measured) * SIZES[-1] <= width


def _size(measured: Sequence[_Measured], width: float) -> float:
    """The largest type that needs little wrapping."""
    comfortable = sum((m.least + 2 * m.wanted) / 3 for m in measured)
    return next((size for size in SIZES if comfortable * size <= width), SIZES[-1])


def _measure(table: Table) -> list[_Measured]:
    measured = []
    for index, column in enumerate(table.columns):
        texts = [cell_text(row[index], column) for row in table.rows]
        if table.rows and index == len(table.columns) - 1 and not any(texts):
            break  # no remarks
        head = text_width(column.title, BOLD, HEAD_SCALE)
        widest = max((text_width(text, font_of(column), 1) for text in texts), default=0)
        least, wanted = widest, widest
        if column.kind is Kind.TEXT:
            least, wanted = min(widest, _NARROWEST_TEXT), min(widest, _WIDEST_TEXT)
        measured.append(_Measured(column, texts, max(head, least) + 2 * PADDING, max(head, wanted) + 2 * PADDING))
    return measured


def _widths(measured: Sequence[_Measured], width: float, size: float) -> list[float]:
    least, wanted = sum(m.least for m in measured) * size, sum(m.wanted for m in measured) * size
    if least < width < wanted:
        share = (width - least) / (wanted - least)
        return [(m.least + (m.wanted - m.least) * share) * size for m in measured]
    return [m.wanted * size * width / wanted for m in measured]


def _panel(measured: Sequence[_Measured], width: float, size: float, max_row_height: float) -> Panel:
    widths = _widths(measured, width, size)
    by_column = [
        [wrapped(text, font_of(m.column), size, room - 2 * PADDING * size) for text in m.texts]
        for m, room in zip(measured, widths, strict=True)
    ]
    most_lines = int((max_row_height / size - _ROW_SPACE) / LEADING)
    rows = []
    for cells in zip(*by_column, strict=True):
        # A row taller than a page goes on in another.
        for start in range(0, max(map(len, cells)), most_lines):
            part = [lines[start : start + most_lines] for lines in cells]
            rows.append(Row(part, (max(map(len, part)) * LEADING + _ROW_SPACE) * size))
    return Panel([m.column for m in measured], widths, size, rows)
