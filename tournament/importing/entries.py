from pathlib import Path

from tournament.actions.entries import Entry
from tournament.importing.files import file_rows, text_rows
from tournament.language import _


def read_entries(path: Path) -> list[Entry]:
    return _entries(file_rows(path))


def parse_entries(text: str) -> list[Entry]:
    return _entries(text_rows(text))


def _entries(rows: list[list[str]]) -> list[Entry]:
    return [
        Entry(tuple(cell.strip() for cell in row), source=_("Row {row}").format(row=number))
        for number, row in enumerate(rows, 1)
        if any(row) and not row[0].endswith("1")
    ]
