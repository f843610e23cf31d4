"""The desk's tables as text for a phone, in pages small enough for a crowded Wi-Fi."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from markupsafe import escape

from reports.report import Column, Kind, Table, cell_text, heading
from tournament.names import matches

PAGE_BYTES = 40_000
_CELL_BYTES = len('<td class="ns">')


class Head(NamedTuple):
    title: str
    look: str


@dataclass(frozen=True)
class Listing:
    title: str
    heads: tuple[Head, ...]
    rows: tuple[tuple[str, ...], ...]
    notes: tuple[str, ...] = ()


def listing(table: Table) -> Listing:
    rows = tuple(tuple(map(cell_text, row, table.columns)) for row in table.rows)
    return Listing(table.title, tuple(Head(heading(c), _look(c)) for c in table.columns), rows, table.notes)


def found(listings: Sequence[Listing], typed: str) -> list[Listing]:
    kept = (replace(each, rows=tuple(r for r in each.rows if matches(" ".join(r), typed))) for each in listings)
    return [each for each in kept if each.rows]


def paged(listings: Sequence[Listing], row_bytes: int = len("<tr>")) -> list[list[Listing]]:
    """At least one page. `row_bytes` is the markup around a row."""
    pages: list[list[Listing]] = [[]]
    used = 0
    for each in listings:
        first, frame = 0, _bytes((each.title, *each.notes, *(head.title for head in each.heads))) + 100
        used += frame
        for index, row in enumerate(each.rows):
            size = _bytes(row) + row_bytes
            if used + size > PAGE_BYTES:
                pages[-1] += [replace(each, rows=each.rows[first:index])] if index > first else []
                pages.append([])
                first, used = index, frame
            used += size
        pages[-1].append(replace(each, rows=each.rows[first:]))
    return pages


def _bytes(texts: Sequence[str]) -> int:
    return len(escape("".join(texts)).encode()) + _CELL_BYTES * len(texts)


def _look(column: Column) -> str:
    return ("t" if column.kind is Kind.TEXT else "n") + "s" * column.strong
