"""Plain rows, and writing the difference between two sets of them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from types import NoneType
from typing import Any, NamedTuple

from tournament.store.connection import Connection
from tournament.store.file_format import columns_by_table

Values = tuple[Any, ...]  # in column order, the key first


class Row(NamedTuple):
    table: str
    values: Values


class Edit(NamedTuple):
    table: str
    before: Values | None
    after: Values | None

    def reversed(self) -> "Edit":
        return Edit(self.table, self.after, self.before)

    def named_rows(self) -> list[dict[str, Any]]:
        """The row before and the row after, by column."""
        columns = _shape(self.table).columns
        return [dict(zip(columns, values, strict=True)) for values in (self.before, self.after) if values]

    @property
    def key(self) -> Values:
        return (self.before or self.after or ())[: _shape(self.table).key_length]


@dataclass(frozen=True)
class _Shape:
    columns: Sequence[str]
    key_length: int
    insert: str
    update: str
    delete: str
    select: str


@cache
def _shape(table: str) -> _Shape:
    columns, key_length, *_types = columns_by_table()[table]
    names = ", ".join(f'"{column}"' for column in columns)
    slots = [f'"{column}" = ?' for column in columns]
    where = " AND ".join(slots[:key_length])
    return _Shape(
        columns,
        key_length,
        insert=f'INSERT INTO "{table}" ({names}) VALUES ({", ".join("?" * len(columns))})',
        update=f'UPDATE "{table}" SET {", ".join(slots[key_length:])} WHERE {where}',
        delete=f'DELETE FROM "{table}" WHERE {where}',
        select=f'SELECT {names} FROM "{table}" WHERE {where}',
    )


def row(table: str, /, **values: object) -> Row:
    return Row(table, tuple([values[column] for column in _shape(table).columns]))


def require_types(table: str, rows: Sequence[Sequence[Any]]) -> None:
    """SQLite keeps a word in a column of numbers, if asked to. `rows` have every column, in order."""
    columns = columns_by_table()[table]
    for name, values in zip(columns.names, zip(*rows, strict=True), strict=bool(rows)):
        expected = int if name in columns.numbers else str
        if not set(map(type, values)) <= {expected, NoneType if name in columns.optional else expected}:
            raise ValueError(f"{table}.{name} holds a value of another type")


def select_all(table: str) -> str:
    return f'SELECT {", ".join(f"[{column}]" for column in _shape(table).columns)} FROM "{table}"'


def differences(old: Iterable[Row], new: Iterable[Row]) -> list[Edit]:
    before, after = _by_key(old), _by_key(new)
    return [
        Edit(key[0], before.get(key), after.get(key)) for key in before | after if before.get(key) != after.get(key)
    ]


def _by_key(rows: Iterable[Row]) -> dict[tuple[str, Values], Values]:
    return {(table, values[: _shape(table).key_length]): values for table, values in rows}


def write(connection: Connection, edits: Sequence[Edit]) -> None:
    statements = sorted((_statement(edit) for edit in edits), key=lambda statement: statement[0])
    for sql, batch in groupby(statements, key=lambda statement: statement[0]):
        connection.executemany(sql, [parameters for _sql, parameters in batch])


def _statement(edit: Edit) -> tuple[str, Values]:
    shape = _shape(edit.table)
    if edit.after is None:
        return shape.delete, edit.key
    if edit.before is None:
        return shape.insert, edit.after
    return shape.update, (*edit.after[shape.key_length :], *edit.key)


def applies(connection: Connection, edit: Edit) -> bool:
    """Whether the file still holds the row that the edit starts from."""
    return bool(connection.execute(_shape(edit.table).select, edit.key).fetchone() == edit.before)
