"""The club's own details and its players."""

from dataclasses import replace

from tournament.actions.guards import field_change
from tournament.actions.players import Roster
from tournament.change import Change, ClubChange, event
from tournament.model import Club, Tournament
from tournament.names import required_name, tidy


def describe_club(club: Club, name: str, logo: bytes) -> ClubChange:
    """What heads every print. `logo` is a PNG, or empty."""
    return ClubChange(replace(club, name=tidy(name), logo=logo), event("club-described", name=tidy(name)))


def respell_player(tournament: Tournament, player_id: int, name: str) -> Change:
    """Correct a name, for the whole club."""
    old = Roster(tournament.club).choose(player_id)
    new = replace(old, name=required_name(name))
    club = replace(tournament.club, players={**tournament.club.players, new.id: new})
    return Change(replace(tournament, club=club), event("respelled", old_name=old.name, name=new.name))


def describe_player(tournament: Tournament, player_id: int, category: str, club: str) -> Change:
    """What seeds round 1 by category, and keeps one club's players apart."""
    old = Roster(tournament.club).choose(player_id)
    new = replace(old, category=tidy(category), club=tidy(club))
    changed = replace(tournament, club=replace(tournament.club, players={**tournament.club.players, new.id: new}))
    before = {"old_category": old.category, "old_club": old.club}
    return field_change(
        changed, event("player-described", name=new.name, category=new.category, club=new.club, **before)
    )
