"""What the director should know about a seating or a plan, in words."""

from tournament.language import _
from tournament.model import AwardKind, Movement, NoteKind, Round, Tournament
from tournament.pairing.drawing import forecast, repeats_mitchell
from tournament.pairing.past import earlier_rounds, meetings, rest_counts
from tournament.words import entrant_label, number_list, pairs_text


def oddities(tournament: Tournament, round_: Round) -> list[str]:
    return [
        *fixed_table_misses(tournament, round_),
        *_rematches(tournament, round_),
        *_second_rests(tournament, round_),
        *idle_together(tournament, round_),
        *(
            _("Pair {pair} leaves its usual route, to avoid a rematch or a second rest.").format(
                pair=entrant_label(tournament, note.entrant, round_.number)
            )
            for note in sorted(round_.notes)
            if note.kind is NoteKind.DETOUR and note.entrant in round_.order
        ),
    ]


def fixed_table_misses(tournament: Tournament, round_: Round) -> list[str]:
    return [
        _("Pair {pair} cannot have its fixed table {fixed} in round {round}: it plays at table {table}.").format(
            pair=entrant_label(tournament, entrant.number, round_.number),
            fixed=entrant.fixed_table,
            round=round_.number,
            table=match.table,
        )
        for entrant in tournament.entrants
        if entrant.fixed_table
        and (match := round_.seated.get(entrant.number))
        and match.table != entrant.fixed_table
        and not match.scored
    ]


def idle_together(tournament: Tournament, round_: Round) -> list[str]:
    """The director may seat two idle pairs together."""
    if len(round_.idle) < 2 or all(tournament.entrant(number).house for number in round_.idle):
        return []
    return [
        _("Pairs {pairs} have no opponent in round {round}. Two of them may be seated together.").format(
            pairs=number_list(round_.idle), round=round_.number
        )
    ]


def _rematches(tournament: Tournament, round_: Round) -> list[str]:
    if round_.movement is Movement.DANESE:
        return []
    met = meetings(earlier_rounds(tournament, round_))
    return [
        _("The pairs at table {table} have already met, in round {round}.").format(table=match.table, round=when)
        for match in round_.matches
        if (when := met.get(frozenset(match.entrants)))
    ]


def _second_rests(tournament: Tournament, round_: Round) -> list[str]:
    rests = rest_counts(earlier_rounds(tournament, round_))
    return [
        _("Pair {pair} rests again.").format(pair=entrant_label(tournament, number, round_.number))
        for number in round_.idle
        if round_.stand_ins[number] is AwardKind.REST and rests[number] and not tournament.entrant(number).house
    ]


def first_repeating_round(tournament: Tournament) -> Round | None:
    """The first coming Mitchell round that has no new opponents left."""
    # Each round uses up one opponent, so a field this large cannot run out.
    if len(tournament.field_of(len(tournament.rounds))) > 4 * len(tournament.rounds):
        return None
    return next((round_ for round_ in forecast(tournament) if repeats_mitchell(round_)), None)


def repeat_text(round_: Round) -> str:
    return _("With {pairs}, Mitchell round {round} would repeat a match or a rest.").format(
        pairs=pairs_text(len(round_.order)), round=round_.number
    )
