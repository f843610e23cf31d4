"""From logical pairings to people at numbered tables."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from tournament.model import Award, AwardKind, Match, NoteKind, Pairing, Round, Seat, Side, Tournament
from tournament.pairing.past import earlier_rounds


def seats_of(tournament: Tournament, round_number: int, entrants: Iterable[int]) -> tuple[Seat, ...]:
    return tuple(Seat(player, n) for n in entrants for player in tournament.entrant(n).players(round_number))


def new_match(tournament: Tournament, round_: Round, table: int, pairing: Pairing) -> Match:
    return Match(table, tuple(Side(seats_of(tournament, round_.number, side)) for side in pairing))


def away_kind(tournament: Tournament, round_: Round, number: int) -> AwardKind:
    """The award of an entrant that does not take part in a round."""
    absence = tournament.entrant(number).absence_in(round_.number)
    if absence and absence.kind is not AwardKind.ABSENT:
        return absence.kind
    came = any(r.stand_ins.get(number) is not AwardKind.MISSED_START for r in earlier_rounds(tournament, round_))
    return AwardKind.ABSENT if came else AwardKind.MISSED_START


def away_awards(tournament: Tournament, round_: Round) -> list[Award]:
    return [
        Award(entrant.number, away_kind(tournament, round_, entrant.number))
        for entrant in tournament.entrants
        if entrant.present and not entrant.plays(round_.number)
    ]


def lay_tables(tournament: Tournament, round_: Round) -> Round:
    """A match for each pairing whose sides are all here, and an award for everybody else."""
    playing = set(round_.order)
    matches, awards = [], []
    for table, pairing in enumerate(round_.pairings, start=1):
        here = [side for side in pairing if side and playing.issuperset(side)]
        if len(here) == len(pairing):
            matches.append(new_match(tournament, round_, table, pairing))
        else:
            kind = AwardKind.WALKOVER_WON if all(pairing) else AwardKind.REST
            awards += [Award(number, kind) for side in here for number in side]
    placed = {number for pairing in round_.pairings for side in pairing for number in side}
    awards += [Award(number, AwardKind.REST) for number in round_.order if number not in placed]
    awards += away_awards(tournament, round_)
    return honour_fixed_tables(tournament, replace(round_, matches=tuple(matches), awards=tuple(awards)))


def honour_fixed_tables(tournament: Tournament, round_: Round) -> Round:
    """Two matches exchange table numbers, so nobody's opponent changes. The lower entry number wins a clash."""
    at_table = dict(round_.tables)
    table_of = {number: match.table for number, match in round_.seated.items()}
    settled: set[int] = set()
    for entrant in tournament.entrants:
        wanted, now = entrant.fixed_table, table_of.get(entrant.number)
        if wanted is None or now is None or now in settled or wanted in settled:
            continue
        settled.add(wanted)
        if wanted == now:
            continue
        exchange = {wanted: at_table.pop(now), now: at_table.pop(wanted, None)}
        for table, match in exchange.items():
            if match:
                at_table[table] = replace(match, table=table)
                table_of.update(dict.fromkeys(match.entrants, table))
                round_ = round_.with_note(NoteKind.FIXED_TABLE, match.entrants)
    return replace(round_, matches=tuple(at_table[table] for table in sorted(at_table)))


def open_table(tournament: Tournament, round_: Round, ns: int, ew: int) -> Round:
    """Seat two entrants that have no table, leaving every other table as it is."""
    wishes = [tournament.entrant(number).fixed_table for number in sorted((ns, ew))]
    wishes += [table for table, pairing in enumerate(round_.pairings, 1) if (ns,) in pairing or (ew,) in pairing]
    free = (table for tables in (wishes, count(1)) for table in tables if table and table not in round_.tables)
    match = new_match(tournament, round_, next(free), ((ns,), (ew,)))
    return round_.with_match(match).with_stand_in(ns, None).with_stand_in(ew, None)


def with_current_players(tournament: Tournament, number: int) -> Tournament:
    """After an entrant's players changed, put in its seats whoever plays each round."""
    for round_ in tournament.rounds:
        if match := round_.seated.get(number):
            sides = (replace(s, seats=seats_of(tournament, round_.number, s.entrants)) for s in match.sides)
            tournament = tournament.with_round(round_.with_match(replace(match, sides=tuple(sides))))
    return tournament
