"""Whether each Danese round was drawn from the standings.

A posted seating stands when a score is corrected (art. 20), so only the history can say which rounds must still agree.
"""

from collections.abc import Iterator, Sequence

from tournament.change import Event
from tournament.checking.ranking import ranking
from tournament.language import _
from tournament.model import Movement, NoteKind, Round, Tournament


def order_faults(tournament: Tournament, history: Sequence[tuple[str, Event]]) -> Iterator[str]:
    """`history` holds each step's kind (do, undo or redo) and event, newest first."""
    for round_ in tournament.published_rounds[1:]:
        if round_.movement is Movement.DANESE and _undisturbed(round_, history):
            by_hand = {note.entrant for note in round_.notes if note.kind is NoteKind.BY_HAND}
            unranked = {note.entrant for note in round_.notes if note.kind is NoteKind.HOUSE}
            drawn = [number for number in round_.order if number not in unranked]
            field = set(drawn)
            due = [row[0] for row in ranking(tournament, round_.number - 1) if row[0] in field]
            if drawn != due and not by_hand.issuperset(round_.order):
                yield _("Round {round} was not drawn in the order of the standings.").format(round=round_.number)


def _undisturbed(round_: Round, history: Sequence[tuple[str, Event]]) -> bool:
    """Whether nothing done since its publication could bear on an earlier round."""
    for kind, event in history:
        concerns = event.details.get("round", 0)
        if (kind, event.code, concerns) == ("do", "published", round_.number):
            return not event.details.get("out_of_date")
        if concerns < round_.number and event.code not in ("closed", "reopened"):
            return False
    return False
