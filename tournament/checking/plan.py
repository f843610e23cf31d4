"""The rounds' order and state, and the tournament's copy of its rules."""

from collections.abc import Iterator

from tournament.language import _
from tournament.model import MAX_ROUNDS, RoundState, Tournament


def plan_faults(tournament: Tournament) -> Iterator[str]:
    rounds = tournament.rounds
    if not 1 <= len(rounds) <= MAX_ROUNDS or [r.number for r in rounds] != list(range(1, len(rounds) + 1)):
        yield _("The rounds are not numbered from 1 without a gap.")
    for before, round_ in zip((None, *rounds), rounds, strict=False):
        if round_.state is RoundState.PLANNED:
            if round_.order or round_.pairings or round_.matches or round_.awards:
                yield _("Round {round} has not been drawn, yet it has seats or awards.").format(round=round_.number)
        elif before and before.state is not RoundState.PUBLISHED:
            yield _("Round {round} was drawn before the one before it was published.").format(round=round_.number)
        if tournament.closed and round_.state is not RoundState.PUBLISHED:
            yield _("The tournament is closed, but round {round} was not played.").format(round=round_.number)
        scale = tournament.rules.scales.get(str(round_.hands))
        if scale is None or len(scale.limits) != 10 or list(scale.limits) != sorted(set(scale.limits)):
            yield _("The rules have no sound VP scale for round {round}.").format(round=round_.number)
    if tournament.rules.warnings_per_vp < 1:
        yield _("The rules do not say how many warnings cost a VP.")
