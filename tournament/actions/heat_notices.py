"""What the director should know about who goes on from a heat."""

from collections.abc import Iterable

from tournament.heats import going_on, merit, qualified
from tournament.language import _
from tournament.model import Movement, Round, Tournament, entrants_in
from tournament.results import outcomes
from tournament.stages import is_final
from tournament.words import entrant_label


def tie_texts(tournament: Tournament, round_: Round, tables: Iterable[int]) -> list[str]:
    """Where only the seeding parts the last who goes on from the first who does not."""
    if round_.movement is not Movement.HEATS or is_final(tournament, round_.number):
        return []
    results = outcomes(tournament, round_.number)
    through, found = set(going_on(tournament, round_, results)), []
    words = _(
        "{winner} and {loser} are level: the first goes on as the better seed."
        " To decide it by a play-off, give its winner an adjustment of 1 MP."
    )
    for table in tables:
        merits = {number: merit(results[number][-1]) for number in round_.match(table).entrants}
        left = [n for n in merits if n not in through and tournament.entrant(n).plays(round_.number + 1)]
        level = ((one, other) for one in merits if one in through for other in left if merits[one] == merits[other])
        if tie := next(level, None):
            winner, loser = (entrant_label(tournament, number) for number in tie)
            found.append(words.format(winner=winner, loser=loser))
    return found


def overlooked_texts(before: Tournament, after: Tournament, round_number: int) -> list[str]:
    """Those whom a correction would send on, when the next round has been published without them."""
    went_on = entrants_in(*after.round(round_number + 1).pairings)
    old, new = (qualified(each, each.round(round_number), outcomes(each, round_number)) for each in (before, after))
    words = _(
        "With this result {entrant} would go on, but round {round} stays as it was drawn."
        " To change that, undo the publishing of round {round} first."
    )
    return [
        words.format(entrant=entrant_label(after, number), round=round_number + 1)
        for number in new
        if number not in old and number not in went_on
    ]
