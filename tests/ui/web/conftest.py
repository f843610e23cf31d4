import pytest

from tests.ui.web.visiting import Hall


@pytest.fixture
def hall(club_file):
    return Hall(club_file)
