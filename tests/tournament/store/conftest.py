import pytest

from tests.evenings import open_desk
from tournament.actions.draws import draw_round
from tournament.store import files


@pytest.fixture
def desk(club_file):
    """Eight pairs, seated for round 1."""
    desk = open_desk(club_file, 8)
    desk.do(draw_round)
    return desk


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(files, "BUSY_SECONDS", 0.05)
