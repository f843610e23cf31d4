"""Late and returning entrants, in a round where people are already seated."""

from dataclasses import replace

from tournament.model import EW, NS, AwardKind, NoteKind, Pairing, Round, Tournament
from tournament.pairing.past import earlier_rounds, meetings
from tournament.pairing.tables import open_table, seats_of


def round_in_play(tournament: Tournament) -> Round | None:
    """The newest round, while it still lacks a score."""
    published = tournament.published_rounds
    return published[-1] if published and published[-1].missing_tables else None


def joined(tournament: Tournament, round_: Round, number: int, *, alone: bool = True) -> Round:
    """The round with this entrant in it: against someone who is idle, else for a house pair, else at rest.

    One that is not `alone` leaves a house pair seated: the next to join will be its opponent.
    """
    if match := round_.seated.get(number):
        return _back_at_table(round_, number, match.opponents_of(number)[0])
    round_ = round_.with_note(NoteKind.LATE, [number])
    place = next((pairing for pairing in round_.pairings if (number,) in pairing), None)
    opponent = _idle_opponent(tournament, round_, number, place or ())
    if alone and place is None and opponent is None and (house := _seated_house_pair(tournament, round_, number)):
        return _in_place_of(tournament, round_, house, number)
    if place is None:
        round_ = _with_place(round_, number)
        place = next(pairing for pairing in round_.pairings if (number,) in pairing)
    if opponent is None:
        # The incomplete table's rest is for those who reach it; here the opponent is away or seated elsewhere.
        return round_.with_stand_in(number, AwardKind.WALKOVER_WON if all(place) else AwardKind.REST)
    ns, ew = (number, opponent) if place[NS] == (number,) else (opponent, number)
    return open_table(tournament, round_, ns, ew)


def _idle_opponent(tournament: Tournament, round_: Round, number: int, place: Pairing) -> int | None:
    """The one it was drawn against; else a real pair before a house pair, a new one first, and one at rest first."""
    met = meetings(earlier_rounds(tournament, round_))
    return min(
        (other for other in round_.idle if not _has_gone_home(tournament, round_, other)),
        key=lambda other: (
            (other,) not in place,
            tournament.entrant(other).house,
            frozenset((number, other)) in met,
            round_.stand_ins[other] is not AwardKind.REST,
        ),
        default=None,
    )


def _has_gone_home(tournament: Tournament, round_: Round, number: int) -> bool:
    absence = tournament.entrant(number).absence_in(round_.number + 1)
    return absence is not None and absence.last_round is None


def _seated_house_pair(tournament: Tournament, round_: Round, newcomer: int) -> int | None:
    """One that sits where it was drawn, at a table with no result yet."""
    if tournament.entrant(newcomer).house or newcomer in round_.order:
        return None
    drawn = round_.noted(NoteKind.HOUSE).intersection(round_.order) - round_.noted(NoteKind.LATE)
    for number in sorted(drawn, reverse=True):
        match = round_.seated.get(number)
        as_drawn = match and tuple(side.entrants for side in match.sides) in round_.pairings
        if match and as_drawn and match.table in round_.missing_tables and tournament.entrant(number).house:
            return number
    return None


def _in_place_of(tournament: Tournament, round_: Round, house: int, number: int) -> Round:
    def exchanged(numbers: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(number if other == house else other for other in numbers)

    match = round_.seated[house]
    sides = (replace(s, seats=seats_of(tournament, round_.number, exchanged(s.entrants))) for s in match.sides)
    pairings = tuple(tuple(map(exchanged, pairing)) for pairing in round_.pairings)
    inherited = {replace(note, entrant=number) for note in round_.notes if note.entrant == house}
    round_ = replace(round_, order=exchanged(round_.order), pairings=pairings, notes=round_.notes | inherited)
    round_ = round_.with_match(replace(match, sides=tuple(sides)))
    return round_.with_stand_in(number, None).with_stand_in(house, AwardKind.REST)


def _back_at_table(round_: Round, number: int, opponent: int) -> Round:
    if round_.stand_ins.get(opponent) is AwardKind.WALKOVER_WON:
        return round_.with_stand_in(number, None).with_stand_in(opponent, None)
    return round_.with_stand_in(number, AwardKind.WALKOVER_WON)


def _with_place(round_: Round, number: int) -> Round:
    """Give a newcomer a logical place: the gap, or EW of a new incomplete table."""
    pairings = list(round_.pairings)
    gap = next((index for index, pairing in enumerate(pairings) if not pairing[NS]), None)
    if gap is None:
        pairings.append(((), (number,)))
    else:
        pairings[gap] = ((number,), pairings[gap][EW])
    return replace(round_, pairings=tuple(pairings))
