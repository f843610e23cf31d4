"""SQLite's own connection, with three ways to ask. SQLAlchemy's results would cost more than the queries."""

import sqlite3
from collections import namedtuple
from collections.abc import Sequence
from functools import cache, partial
from typing import Any


class Connection(sqlite3.Connection):
    def rows(self, query: str, parameters: Sequence[Any] = ()) -> list[Any]:
        """Tuples that also have their columns by name."""
        cursor = self.execute(query, parameters)
        return list(map(_named(cursor.description), cursor.fetchall()))

    def values(self, query: str, parameters: Sequence[Any] = ()) -> list[Any]:
        """The first column."""
        return [row[0] for row in self.execute(query, parameters).fetchall()]

    def value(self, query: str, parameters: Sequence[Any] = ()) -> Any:
        """The first column of the first row; None if there is no row."""
        return (self.execute(query, parameters).fetchone() or (None,))[0]


@cache
def _named(description: tuple[tuple[Any, ...], ...]) -> partial[Any]:
    row_type = namedtuple("Row", [column[0] for column in description], rename=True)  # type: ignore[misc]
    return partial(tuple.__new__, row_type)
