"""The club's ranking, for a tournament whose first round is seated by it."""

from dataclasses import Field, replace
from typing import Any, ClassVar, Protocol, TypeVar

from tournament.club_ranking import player_points
from tournament.model import FirstRound
from tournament.store.club_file import ClubFile


class _Setup(Protocol):
    """The actions' `Setup`, which the store may not import."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    @property
    def first_round(self) -> FirstRound: ...


Setup = TypeVar("Setup", bound=_Setup)


def seeded(file: ClubFile, setup: Setup) -> Setup:
    if setup.first_round is not FirstRound.RANKING:
        return setup
    drawn_in_full = (each.id for each in file.summaries() if each.published_rounds == each.rounds)
    return replace(setup, ranking=player_points(map(file.tournament, drawn_in_full)))
