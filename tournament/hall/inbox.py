"""Results sent from the tables' phones. None counts until the director accepts it."""

import time
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from tournament.hall.access import seating_of
from tournament.language import _
from tournament.model import Match, Round, Score, Tournament
from tournament.score_form import form_queries


class Fate(StrEnum):
    WAITING = "waiting"
    ACCEPTED = "accepted"
    DISCARDED = "discarded"


@dataclass(frozen=True, slots=True)
class Submission:
    id: str  # the same for one form, however often it is sent
    round: int
    table: int
    seating: tuple[tuple[int, ...], ...]  # who sat there when it was sent
    scores: tuple[Score, ...]
    at: float  # a timestamp
    fate: Fate = Fate.WAITING

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(score.total for score in self.scores)

    def agrees_with(self, other: "Submission") -> bool:
        return (self.seating, self.totals) == (other.seating, other.totals)

    @property
    def time_text(self) -> str:
        return time.strftime("%H:%M", time.localtime(self.at))


@dataclass(frozen=True)
class Pending:
    """What waits for one table: more than one submission is a conflict."""

    round: Round
    table: int
    submissions: tuple[Submission, ...]  # the earliest first

    @property
    def match(self) -> Match | None:
        return self.round.tables.get(self.table)

    def fits(self, submission: Submission) -> bool:
        return self.match is not None and seating_of(self.match) == submission.seating

    def queries(self, submission: Submission) -> list[str]:
        """What keeps it from being accepted unseen."""
        if self.match is None or not self.fits(submission):
            return [_("The seats of this table were changed after this was sent.")]
        rivals = [_("The phones disagree.")] if len(self.submissions) > 1 else []
        return rivals + form_queries(self.round, self.match, list(submission.scores))


def is_open(tournament: Tournament, round_: Round) -> bool:
    """Whether its tables' links work."""
    return round_.published and not round_.complete and not tournament.closed


def pending(tournament: Tournament, submissions: Iterable[Submission]) -> list[Pending]:
    """By round and table."""
    rounds = {round_.number: round_ for round_ in tournament.published_rounds}
    by_table: defaultdict[tuple[int, int], list[Submission]] = defaultdict(list)
    for submission in sorted(submissions, key=lambda each: each.at):
        if submission.round in rounds and _waits(rounds[submission.round], submission):
            own = by_table[submission.round, submission.table]
            if not any(submission.agrees_with(other) for other in own):
                own.append(submission)
    return [Pending(rounds[number], table, tuple(own)) for (number, table), own in sorted(by_table.items())]


def is_entered(round_: Round, table: int, totals: tuple[int, ...]) -> bool:
    match = round_.tables.get(table)
    return match is not None and tuple(side.score.total for side in match.sides if side.score) == totals


def _waits(round_: Round, submission: Submission) -> bool:
    if submission.fate is Fate.DISCARDED or is_entered(round_, submission.table, submission.totals):
        return False
    # One whose acceptance was undone is back, or the undo would lose it.
    return submission.fate is Fate.WAITING or submission.table in round_.missing_tables
