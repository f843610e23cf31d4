"""The connection to a club file, its transactions, and its failures in plain words."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, StaticPool
from sqlalchemy.exc import DBAPIError
from sqlmodel import SQLModel, create_engine

from tournament.errors import FileTrouble
from tournament.language import _
from tournament.store.tables import APPLICATION_ID, FORMAT_VERSION

BUSY_SECONDS = 10


class Database:
    """One connection, lent to one thread at a time, and only ever inside a transaction."""

    def __init__(self, path: Path, *, create: bool) -> None:
        self.path = path
        self._lock = threading.RLock()
        if not create and not path.exists():
            raise FileTrouble(_("There is no club file at {path}.").format(path=path))
        with self._explained():
            if create:
                path.parent.mkdir(parents=True, exist_ok=True)
            self._engine = create_engine("sqlite://", creator=self._connect, poolclass=StaticPool)
            self._connection = self._engine.connect()
        try:
            self._prepare(create)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        with self._lock:
            self._connection.close()
            self._engine.dispose()

    @contextmanager
    def transaction(self, *, writing: bool = False) -> Iterator[Connection]:
        with self._lock, self._explained():
            try:
                self._connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
                yield self._connection
                self._connection.exec_driver_sql("COMMIT")
            finally:
                self._connection.rollback()

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(self.path, BUSY_SECONDS, isolation_level=None, check_same_thread=False)
        try:
            connection.execute("PRAGMA foreign_keys = ON")
            # The default rollback journal stays: a copy of an open WAL file comes out empty.
            connection.execute("PRAGMA synchronous = FULL")
        except sqlite3.Error:
            connection.close()
            raise
        return connection

    def _prepare(self, create: bool) -> None:
        with self.transaction() as connection:
            empty = _is_empty(connection)
        if empty and create:
            with self.transaction(writing=True) as connection:
                if _is_empty(connection):
                    _create_tables(connection)
        with self.transaction() as connection:
            if connection.exec_driver_sql("PRAGMA application_id").scalar() != APPLICATION_ID:
                raise self._not_a_club_file()
            if connection.exec_driver_sql("PRAGMA user_version").scalar_one() > FORMAT_VERSION:
                raise FileTrouble(
                    _("{path} was saved by a newer Pozzetto. Update the program to open it.").format(path=self.path)
                )

    def _not_a_club_file(self) -> FileTrouble:
        return FileTrouble(_("{path} is not a Pozzetto club file.").format(path=self.path))

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (DBAPIError, OSError) as error:
            cause = error.orig if isinstance(error, DBAPIError) else error
            if getattr(cause, "sqlite_errorcode", 0) == sqlite3.SQLITE_NOTADB:
                raise self._not_a_club_file() from error
            if isinstance(cause, sqlite3.IntegrityError | sqlite3.ProgrammingError):
                raise
            raise FileTrouble(_("{path} cannot be used: {cause}").format(path=self.path, cause=cause)) from error


def _is_empty(connection: Connection) -> bool:
    return connection.exec_driver_sql("SELECT 1 FROM sqlite_master").first() is None


def _create_tables(connection: Connection) -> None:
    SQLModel.metadata.create_all(connection, checkfirst=False)
    connection.exec_driver_sql("INSERT INTO club (id, name, logo) VALUES (1, '', '')")
    connection.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.exec_driver_sql(f"PRAGMA user_version = {FORMAT_VERSION}")
