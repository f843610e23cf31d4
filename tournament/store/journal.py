"""The history, and undo: each action keeps its rows as they were before and after."""

import datetime
import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import Connection

from tournament.change import Event
from tournament.errors import Refused
from tournament.history import HistoryEntry, describe
from tournament.language import _
from tournament.store import rows
from tournament.store.rows import Edit

Direction = Literal["undo", "redo"]

_NEXT = {"undo": "state = 'done' ORDER BY id DESC", "redo": "state = 'undone' ORDER BY id"}


@dataclass(frozen=True, slots=True)
class Scope:
    """Whose actions undo takes back: one desk's, in one tournament or in the club at large."""

    desk: str
    tournament: int | None


def record(connection: Connection, scope: Scope, event: Event, edits: Sequence[Edit]) -> None:
    """Write the rows of an action and its line of history. What had been undone can no longer be redone."""
    rows.write(connection, edits)
    connection.exec_driver_sql(
        "UPDATE action SET state = 'dropped', edits = NULL WHERE tournament IS ? AND state = 'undone' AND desk = ?",
        (scope.tournament, scope.desk),
    )
    _add_line(connection, scope, "do", event, json.dumps(edits, separators=(",", ":")))


def next_step(connection: Connection, scope: Scope, direction: Direction) -> Event | None:
    """What undo or redo would act on."""
    action = _next_action(connection, scope, direction, "code, details")
    return _event(action) if action else None


def step(connection: Connection, scope: Scope, direction: Direction) -> Event:
    action = _next_action(connection, scope, direction, "*")
    if action is None:
        raise Refused(_("There is nothing to undo.") if direction == "undo" else _("There is nothing to redo."))
    edits = [edit.reversed() if direction == "undo" else edit for edit in _edits(action)]
    if not all(rows.applies(connection, edit) for edit in edits):
        raise _conflict(connection, scope, action)
    rows.write(connection, edits)
    if _leaves_orphans(connection):
        raise _conflict(connection, scope, action)
    state = "undone" if direction == "undo" else "done"
    connection.exec_driver_sql("UPDATE action SET state = ? WHERE id = ?", (state, action.id))
    _add_line(connection, scope, direction, _event(action), None)
    return _event(action)


def revision(connection: Connection) -> int:
    return int(connection.exec_driver_sql("SELECT coalesce(max(id), 0) FROM action").scalar_one())


def entries(connection: Connection, tournament: int | None, limit: int | None) -> list[HistoryEntry]:
    """Newest first."""
    found = connection.exec_driver_sql(
        "SELECT id, at, desk, kind, code, details FROM action WHERE tournament IS ? ORDER BY id DESC LIMIT ?",
        (tournament, -1 if limit is None else limit),
    )
    return [
        HistoryEntry(row.id, datetime.datetime.fromisoformat(row.at), row.desk, row.kind, _event(row)) for row in found
    ]


def last_undone_tournament(connection: Connection, desk: str, at_least: int) -> int | None:
    """The tournament, from that id on, where this desk most lately undid something that it can still redo."""
    found: int | None = connection.exec_driver_sql(
        """SELECT tournament FROM action WHERE kind = 'undo' AND desk = ?1 AND tournament IN
               (SELECT tournament FROM action WHERE tournament >= ?2 AND state = 'undone' AND desk = ?1
                AND edits IS NOT NULL)
           ORDER BY id DESC LIMIT 1""",
        (desk, at_least),
    ).scalar()
    return found


def _next_action(connection: Connection, scope: Scope, direction: Direction, columns: str) -> Any:
    return connection.exec_driver_sql(
        f"SELECT {columns} FROM action WHERE tournament IS ? AND desk = ? AND edits IS NOT NULL"
        f" AND {_NEXT[direction]} LIMIT 1",
        (scope.tournament, scope.desk),
    ).first()


def _add_line(connection: Connection, scope: Scope, kind: str, event: Event, edits: str | None) -> None:
    now = datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds")
    details = json.dumps(event.details, ensure_ascii=False)
    connection.exec_driver_sql(
        "INSERT INTO action (at, desk, tournament, kind, state, code, details, edits) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (now, scope.desk, scope.tournament, kind, "done" if edits else None, event.code, details, edits),
    )


def _event(action: Any) -> Event:
    return Event(action.code, json.loads(action.details))


def _edits(action: Any) -> list[Edit]:
    return [
        Edit(table, tuple(before) if before else None, tuple(after) if after else None)
        for table, before, after in json.loads(action.edits)
    ]


def _leaves_orphans(connection: Connection) -> bool:
    # Players and tournaments are the only rows that another scope's work can refer to or take away.
    return any(
        connection.exec_driver_sql(f"PRAGMA foreign_key_check({table})").first() for table in ("member", "waiting")
    )


def _conflict(connection: Connection, scope: Scope, action: Any) -> Refused:
    own = _edits(action)
    touched = {(edit.table, edit.key) for edit in own}
    needed = touched.union(*(rows.parents(edit) for edit in own))
    others = connection.exec_driver_sql(
        """SELECT * FROM action WHERE edits IS NOT NULL AND (id > ? OR state = 'undone')
           AND NOT (tournament IS ? AND desk = ?) ORDER BY id DESC""",
        (action.id, scope.tournament, scope.desk),
    ).all()
    for other in others:
        if any((edit.table, edit.key) in needed or rows.parents(edit) & touched for edit in _edits(other)):
            return Refused(
                _("“{action}” cannot be reversed, because other work depends on it: “{other}”.").format(
                    action=describe(_event(action)), other=describe(_event(other))
                )
            )
    return Refused(
        _("“{action}” cannot be reversed, because what it changed has changed again since.").format(
            action=describe(_event(action))
        )
    )
