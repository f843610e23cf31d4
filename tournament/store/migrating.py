"""Bringing an old club file up to date. Imported only when there is one: alembic is slow to load."""

from pathlib import Path

from alembic.migration import MigrationContext
from alembic.operations import Operations
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from tournament.store import files, journal, tables, troubles
from tournament.store.database import driver

SCRIPTS = Path(__file__).parent / "migrations"


def migrate(connection: Connection, path: Path, version: int) -> None:
    """Within the caller's transaction. A script's revision is the format version that it leads to."""
    try:
        _upgrade(connection, path, version)
    except Exception as error:
        if troubles.has_outside_cause(error):
            raise
        raise troubles.not_migrated(path) from error


def _upgrade(connection: Connection, path: Path, version: int) -> None:
    scripts = ScriptDirectory(SCRIPTS, version_locations=[SCRIPTS])
    last_ids = connection.exec_driver_sql("SELECT name, seq FROM sqlite_sequence").all()
    with Operations.context(MigrationContext.configure(connection)):
        for step in range(version + 1, tables.FORMAT_VERSION + 1):
            scripts.get_revision(f"{step:04}").module.upgrade()
    # A table that was built anew has forgotten the ids that were given out and undone.
    for table, last_id in last_ids:
        connection.exec_driver_sql("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = ?", (last_id, table))
    journal.end_undo(connection)
    connection.exec_driver_sql(f"PRAGMA user_version = {tables.FORMAT_VERSION}")
    files.require_sound(driver(connection), path, thorough=True)
