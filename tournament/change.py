"""What an action hands to the club file."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from tournament.model import Club, Tournament


@dataclass(frozen=True)
class Event:
    """A line of the history, free of any language. `history.describe` puts it into words."""

    code: str
    details: Mapping[str, Any]


def event(code: str, **details: object) -> Event:
    return Event(code, details)


@dataclass(frozen=True)
class Change:
    """A tournament as it should be from now on, with its club."""

    tournament: Tournament
    event: Event
    notices: tuple[str, ...] = ()  # what the director should know, in their language


@dataclass(frozen=True)
class ClubChange:
    """A change that belongs to no single tournament."""

    club: Club
    event: Event
    deleted_tournaments: tuple[int, ...] = ()
