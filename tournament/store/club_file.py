"""An open club file: snapshots to read, and the one door through which actions write."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from sqlalchemy import Connection

from tournament.change import Change, ClubChange, Event
from tournament.errors import Refused
from tournament.history import HistoryEntry
from tournament.language import _
from tournament.model import Club, Tournament
from tournament.store import journal, loading
from tournament.store.database import Database
from tournament.store.journal import Direction, Scope
from tournament.store.loading import Summary
from tournament.store.saving import club_edits, tournament_edits

MAIN_DESK = "main"  # the window and the command line

Arguments = ParamSpec("Arguments")
AnyChange = TypeVar("AnyChange", Change, ClubChange)


@dataclass
class _Remembered:
    """The last snapshots, good until another connection commits."""

    data_version: int = -1
    club: Club | None = None
    tournament: Tournament | None = None


class ClubFile:
    def __init__(self, path: Path, *, create: bool = False) -> None:
        self.path = path
        self._database = Database(path, create=create)
        self._remembered = _Remembered()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._database.close()

    def revision(self) -> int:
        """Grows with every action, undo and redo, from any process."""
        with self._transaction() as connection:
            return journal.revision(connection)

    def club(self) -> Club:
        with self._transaction() as connection:
            return self._club(connection)

    def tournament(self, tournament_id: int) -> Tournament:
        with self._transaction() as connection:
            return self._tournament(connection, tournament_id)

    def summaries(self) -> list[Summary]:
        """Every tournament, the latest date first."""
        with self._transaction() as connection:
            return loading.load_summaries(connection)

    def newest_tournament_id(self) -> int | None:
        with self._transaction() as connection:
            newest: int | None = connection.exec_driver_sql("SELECT max(id) FROM tournament").scalar()
            return newest

    def has_tournament(self, tournament_id: int) -> bool:
        with self._transaction() as connection:
            query = "SELECT 1 FROM tournament WHERE id = ?"
            return connection.exec_driver_sql(query, (tournament_id,)).first() is not None

    def last_undone_tournament_id(self, desk: str = MAIN_DESK) -> int | None:
        """Where a redo belongs when nobody says: it may be a tournament whose creation was undone."""
        newest = self.newest_tournament_id()
        with self._transaction() as connection:
            return journal.last_undone_tournament(connection, desk, newest or 0) or newest

    def partners(self, player: int) -> list[int]:
        """Everybody that a player has been entered with, the usual partner first."""
        with self._transaction() as connection:
            return loading.load_partners(connection, player)

    def desk(self, tournament_id: int | None, name: str = MAIN_DESK) -> "Desk":
        return Desk(self, Scope(name, tournament_id))

    def do(
        self,
        action: Callable[Concatenate[Club, Arguments], AnyChange],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> AnyChange:
        """Run an action on the club, such as starting a tournament."""
        with self._transaction(writing=True) as connection:
            club = self._club(connection)
            change = action(club, *args, **kwargs)
            if isinstance(change, Change):
                self._save(connection, Scope(MAIN_DESK, change.tournament.id), club, None, change)
            else:
                self._save_club(connection, club, change)
        return change

    def preference(self, name: str, default: Any = None) -> Any:
        with self._transaction() as connection:
            value = connection.exec_driver_sql("SELECT value FROM preference WHERE name = ?", (name,)).scalar()
        return default if value is None else json.loads(value)

    def set_preference(self, name: str, value: Any) -> None:
        with self._transaction(writing=True) as connection:
            connection.exec_driver_sql("INSERT OR REPLACE INTO preference VALUES (?, ?)", (name, json.dumps(value)))

    @contextmanager
    def _transaction(self, *, writing: bool = False) -> Iterator[Connection]:
        unchanged = None
        try:
            with self._database.transaction(writing=writing) as connection:
                data_version = connection.exec_driver_sql("PRAGMA data_version").scalar_one()
                if data_version != self._remembered.data_version:
                    self._remembered = _Remembered(data_version)
                unchanged = replace(self._remembered)
                yield connection
        except BaseException:
            # What was remembered during a transaction that did not commit is not in the file.
            self._remembered = unchanged or _Remembered()
            raise

    def _club(self, connection: Connection) -> Club:
        if self._remembered.club is None:
            self._remembered.club = loading.load_club(connection)
        return self._remembered.club

    def _tournament(self, connection: Connection, tournament_id: int | None) -> Tournament:
        tournament = self._remembered.tournament
        if tournament is None or tournament.id != tournament_id:
            tournament = loading.load_tournament(connection, self._club(connection), tournament_id or 0)
            if tournament is None:
                raise Refused(_("This club file has no tournament {id}.").format(id=tournament_id))
            self._remembered.tournament = tournament
        return tournament

    def _save(self, connection: Connection, scope: Scope, club: Club, old: Tournament | None, change: Change) -> None:
        new = change.tournament
        if edits := club_edits(club, new.club) + tournament_edits(old, new):
            journal.record(connection, scope, change.event, edits)
            self._remembered.club, self._remembered.tournament = new.club, new

    def _save_club(self, connection: Connection, club: Club, change: ClubChange) -> None:
        edits = club_edits(club, change.club)
        for tournament_id in change.deleted_tournaments:
            edits += tournament_edits(self._tournament(connection, tournament_id), None)
        if edits:
            journal.record(connection, Scope(MAIN_DESK, None), change.event, edits)
            self._remembered.club, self._remembered.tournament = change.club, None


@dataclass(frozen=True)
class Desk:
    """A place from which one tournament is run, with its own undo. With no tournament, the club at large."""

    file: ClubFile = field(repr=False)
    scope: Scope

    @property
    def tournament(self) -> Tournament:
        return self.file.tournament(self.scope.tournament or 0)

    def do(
        self,
        action: Callable[Concatenate[Tournament, Arguments], Change],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Change:
        """Run an action on the tournament as it is in the file now. When this returns, it is on disk."""
        with self.file._transaction(writing=True) as connection:
            old = self.file._tournament(connection, self.scope.tournament)
            change = action(old, *args, **kwargs)
            self.file._save(connection, self.scope, old.club, old, change)
        return change

    def undo(self) -> Event:
        return self._step("undo")

    def redo(self) -> Event:
        return self._step("redo")

    def next_step(self, direction: Direction) -> Event | None:
        with self.file._transaction() as connection:
            return journal.next_step(connection, self.scope, direction)

    def history(self, limit: int | None = None) -> list[HistoryEntry]:
        """Newest first, from every desk."""
        with self.file._transaction() as connection:
            return journal.entries(connection, self.scope.tournament, limit)

    def _step(self, direction: Direction) -> Event:
        with self.file._transaction(writing=True) as connection:
            self.file._remembered = _Remembered()
            return journal.step(connection, self.scope, direction)
