"""Drawing a round under whatever movement it has."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from tournament.errors import Refused
from tournament.language import _, ngettext
from tournament.model import Movement, NoteKind, Pairing, Round, RoundState, Tournament
from tournament.pairing import danese, mitchell
from tournament.pairing.past import earlier_rounds
from tournament.pairing.seeding import depends_on_results, draw_order
from tournament.pairing.tables import away_awards, honour_fixed_tables, lay_tables
from tournament.words import number_list

MOVEMENTS = {Movement.MITCHELL: mitchell.draw, Movement.DANESE: danese.draw}


def missing_scores_text(rounds: Sequence[Round]) -> str:
    return " ".join(
        ngettext(
            "Round {round} lacks the score of table {tables}.",
            "Round {round} lacks the scores of tables {tables}.",
            len(round_.missing_tables),
        ).format(round=round_.number, tables=number_list(round_.missing_tables))
        for round_ in rounds
        if round_.missing_tables
    )


def obstacle(tournament: Tournament, round_: Round, *, by_hand: bool = False) -> str:
    """Why a round cannot be drawn now; empty if it can."""
    earlier = earlier_rounds(tournament, round_)
    if earlier and not earlier[-1].published:
        return _("Publish round {round} first.").format(round=len(tournament.published_rounds) + 1)
    field = tournament.field_of(round_.number)
    if len(field) < 2:
        return _("A round needs at least two pairs present.")
    if all(entrant.house for entrant in field):
        return _("A round needs at least one pair that is not a house pair.")
    if depends_on_results(round_) and not by_hand and (missing := missing_scores_text(earlier)):
        return _("Round {round} is drawn from the standings.").format(round=round_.number) + " " + missing
    return ""


def drawn(tournament: Tournament, round_: Round, seed: int, seats: Sequence[Pairing] | None = None) -> Round:
    """The round as a draft: by its movement, or with the `seats` that the director chose."""
    if why_not := obstacle(tournament, round_, by_hand=seats is not None):
        raise Refused(why_not)
    order = draw_order(tournament, round_, seed)
    draft = replace(round_.undrawn(), state=RoundState.DRAFT, seed=seed, order=order)
    draft = draft.with_note(NoteKind.HOUSE, (number for number in order if tournament.entrant(number).house))
    draft = MOVEMENTS[round_.movement](tournament, draft) if seats is None else _by_hand(tournament, draft, seats)
    return lay_tables(tournament, draft)


def _by_hand(tournament: Tournament, draft: Round, seats: Sequence[Pairing]) -> Round:
    if any([len(side) for side in pairing] != [1, 1] for pairing in seats):
        raise Refused(_("Each table needs one pair as NS and one as EW."))
    given = Counter(number for pairing in seats for side in pairing for number in side)
    for number, times in given.items():
        if not tournament.entrant(number).plays(draft.number):
            raise Refused(_("Pair {number} is not here for round {round}.").format(number=number, round=draft.number))
        if times > 1:
            raise Refused(_("Pair {number} is seated twice.").format(number=number))
    left_over = sorted(number for number in draft.order if number not in given)
    if len(left_over) > 1:
        raise Refused(
            _("Only one pair can rest, but these have no seat: {pairs}.").format(pairs=number_list(left_over))
        )
    pairings = (*seats, *danese.pair_off(left_over))
    return replace(draft, pairings=pairings).with_note(NoteKind.BY_HAND, draft.order)


def seated_by_hand(round_: Round) -> bool:
    return round_.noted(NoteKind.BY_HAND).issuperset(round_.order)


def repeats_mitchell(round_: Round) -> bool:
    return bool(round_.noted(NoteKind.REMATCH_ALLOWED))


def out_of_date(tournament: Tournament, round_: Round) -> bool:
    """Whether the standings that a draft was drawn from have changed since."""
    if round_.state is not RoundState.DRAFT or not depends_on_results(round_) or seated_by_hand(round_):
        return False
    return bool(obstacle(tournament, round_)) or round_.order != draw_order(tournament, round_, round_.seed or 0)


def refitted(tournament: Tournament, draft: Round) -> Round | None:
    """A draft with seats changed by hand, brought up to date; None if those seats no longer fit the field."""
    if {entrant.number for entrant in tournament.field_of(draft.number)} != set(draft.order):
        return None
    if draft.number == 1:
        if draft.order != draw_order(tournament, draft, draft.seed or 0):
            return None
    elif not seated_by_hand(draft):
        again = None if obstacle(tournament, draft) else drawn(tournament, draft, draft.seed or 0)
        if again is None or again.pairings != draft.pairings:
            return None
        draft = replace(draft, order=again.order, notes=draft.notes | again.notes)
    idle = (award for award in draft.awards if award.entrant in draft.idle)
    return honour_fixed_tables(tournament, replace(draft, awards=(*idle, *away_awards(tournament, draft))))


def forecast(tournament: Tournament, until: int = 0) -> list[Round]:
    """The unpublished rounds that need no results, as they will be drawn if nobody comes or goes."""
    coming = []
    for round_ in tournament.rounds[len(tournament.published_rounds) : until or None]:
        if round_.state is RoundState.PLANNED:
            if depends_on_results(round_) or obstacle(tournament, round_):
                break
            round_ = drawn(tournament, round_, tournament.seed)
        coming.append(round_)
        tournament = tournament.with_round(replace(round_, state=RoundState.PUBLISHED))
    return coming


def seating_of(tournament: Tournament, number: int | None = None) -> Round:
    """A round to show or print: as published or drafted, or else forecast. By default the newest drawn."""
    if number is None:
        number = max((r.number for r in tournament.rounds if r.state is not RoundState.PLANNED), default=1)
    round_ = tournament.round(number)
    if round_.state is not RoundState.PLANNED:
        return round_
    coming = forecast(tournament, number) if tournament.rounds[0].state is not RoundState.PLANNED else []
    if not coming or coming[-1].number != number:
        raise Refused(_("Round {round} has not been drawn yet.").format(round=number))
    return coming[-1]
