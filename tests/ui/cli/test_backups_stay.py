"""No command changes a backup."""

from pathlib import Path

import pytest

from tests.ui.cli.calling import ask, refused, run, start
from tournament.store.places import default_club_path


@pytest.fixture
def backup():
    start(8)
    return Path(ask("backup")["file"])


@pytest.mark.parametrize("line", ["score 1 500 0", "undo", "new Other", "register Late Comer", "restore"])
def test_a_writing_command_refuses_a_backup(backup, line):
    before = backup.read_bytes()
    source = [default_club_path()] if line == "restore" else []
    assert "is a backup" in refused("--club", backup, *line.split(), *source)
    assert backup.read_bytes() == before


def test_a_copy_is_not_saved_over_a_backup(backup):
    assert "is a backup" in refused("backup --force --to", backup)


@pytest.mark.parametrize("line", ["seating", "standings", "history", "check"])
def test_a_backup_is_read_without_starting_a_series_of_its_own(backup, line):
    before = backup.read_bytes()
    assert run("--club", backup, line).out == run(line).out
    assert (backup.read_bytes(), list(backup.parent.parent.iterdir())) == (before, [backup.parent])
