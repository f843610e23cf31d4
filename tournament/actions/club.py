"""The club's own details."""

from dataclasses import replace

from tournament.change import ClubChange, event
from tournament.model import Club
from tournament.names import tidy


def describe_club(club: Club, name: str, logo: bytes) -> ClubChange:
    """What heads every print. `logo` is a PNG, or empty."""
    return ClubChange(replace(club, name=tidy(name), logo=logo), event("club-described", name=tidy(name)))
