"""What the earlier rounds mean for a draw."""

from collections import Counter
from collections.abc import Iterable

from tournament.model import AwardKind, Round, Tournament


def earlier_rounds(tournament: Tournament, round_: Round) -> tuple[Round, ...]:
    return tournament.rounds[: round_.number - 1]


def rest_counts(rounds: Iterable[Round]) -> Counter[int]:
    return Counter(n for round_ in rounds for n, kind in round_.stand_ins.items() if kind is AwardKind.REST)


def meetings(rounds: Iterable[Round]) -> dict[frozenset[int], int]:
    """The last round in which two entrants sat against each other."""
    return {
        frozenset((number, opponent)): round_.number
        for round_ in rounds
        for match in round_.matches
        for number in match.entrants
        for opponent in match.opponents_of(number)
    }
