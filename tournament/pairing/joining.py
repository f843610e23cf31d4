"""Late and returning entrants, in a round where people are already seated."""

from dataclasses import replace

from tournament.model import EW, NS, AwardKind, NoteKind, Round, Tournament
from tournament.pairing.tables import open_table


def round_in_play(tournament: Tournament) -> Round | None:
    """The newest round, while it still lacks a score."""
    published = tournament.published_rounds
    return published[-1] if published and published[-1].missing_tables else None


def joined(tournament: Tournament, round_: Round, number: int) -> Round:
    """The round with this entrant in it: against someone who is idle, or else at rest."""
    if match := round_.seated.get(number):
        return _back_at_table(round_, number, match.opponents_of(number)[0])
    round_ = round_.with_note(NoteKind.LATE, [number])
    place = next((pairing for pairing in round_.pairings if (number,) in pairing), None)
    due = [n for side in place or () for n in side if n in round_.idle]
    resting = [n for n in round_.idle if round_.stand_ins[n] is AwardKind.REST]
    opponent = next(iter(due or resting or round_.idle), None)
    if place is None:
        round_ = _with_place(round_, number)
        place = next(pairing for pairing in round_.pairings if (number,) in pairing)
    if opponent is None:
        # The incomplete table's rest is for those who reach it; here the opponent is away or seated elsewhere.
        return round_.with_stand_in(number, AwardKind.WALKOVER_WON if all(place) else AwardKind.REST)
    ns, ew = (number, opponent) if place[NS] == (number,) else (opponent, number)
    return open_table(tournament, round_, ns, ew).with_note(NoteKind.LATE, [opponent])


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
