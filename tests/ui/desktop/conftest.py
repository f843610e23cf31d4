import pytest

from tests.evenings import entries
from tournament.actions.entries import register


@pytest.fixture
def evening(director):
    """At the entries of a new tournament with nine pairs."""
    director.start().new_tournament()
    director.workspace.do(register, entries(9))
    return director


@pytest.fixture
def playing(evening):
    """At round 1, published: 1 v 2, 3 v 4, 5 v 6, 7 v 8, and 9 rests."""
    evening.publish_next()
    return evening
