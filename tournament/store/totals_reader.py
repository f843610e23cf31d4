"""Reads of a tournament only what its results depend on, which is less than half of its rows."""

from collections import namedtuple
from collections.abc import Sequence
from functools import cache
from typing import Any

from tournament.model import Movement
from tournament.store.database import driver
from tournament.store.loading import Reader
from tournament.store.rows import require_types, select_all

_NOT_NEEDED = frozenset({"hand", "note", "wish", "waiting", "payment"})
_HANDS_ADDED_UP = """coalesce((
    SELECT sum(total) FROM hand WHERE (tournament, round, table_number, side)
        = (side.tournament, side.round, side.table_number, side.side)
), total) AS total"""
# Only a bracket is read from the draw.
_IN_A_KNOCKOUT = f"AND round IN (SELECT number FROM round WHERE tournament = ?1 AND movement = '{Movement.KNOCKOUT}')"


class TotalsReader(Reader):
    """What it loads has the right standings, but lacks the rest, so it must never be saved."""

    def rows(self, table: str, order: str) -> Sequence[Any]:
        if table in _NOT_NEEDED:
            return ()
        select, only = select_all(table), _IN_A_KNOCKOUT if table == "place" else ""
        if table == "side":
            select = select.replace("[total]", _HANDS_ADDED_UP)
        # SQLAlchemy's results and rows would cost more than the reading itself.
        query = f"{select} WHERE tournament = ?1 {only} ORDER BY {order}"
        cursor = driver(self._connection).execute(query, (self._tournament_id,))
        if rows := cursor.fetchall():
            require_types(table, rows)
        return list(map(_row_type(cursor.description)._make, rows))


@cache
def _row_type(description: tuple[tuple[Any, ...], ...]) -> Any:
    return namedtuple("Row", [column[0] for column in description])
