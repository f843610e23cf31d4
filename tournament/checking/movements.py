"""Each draw against its movement (art. 2). A pair may sit elsewhere only with a note that says why."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import zip_longest

from tournament.checking.seating import AWAY, IDLE, in_place_of_play, in_round
from tournament.language import _
from tournament.model import AwardKind, FirstRound, Movement, NoteKind, Round, RoundState, Tournament

Table = tuple[int | None, int]  # NS, who is missing at the incomplete table, and EW


@dataclass
class _Past:
    """The rounds before a draw. A rest may have been given or taken by hand since, hence two counts."""

    tables: list[Table] = field(default_factory=list)
    met: set[frozenset[int | None]] = field(default_factory=set)
    sure_rests: Counter[int] = field(default_factory=Counter)
    possible_rests: Counter[int] = field(default_factory=Counter)


class _Draw:
    def __init__(self, round_: Round) -> None:
        self.round = round_
        self.field = set(round_.order)
        self.tables: list[Table] = [(ns[0] if ns else None, ew[0]) for ns, ew in round_.pairings]
        self.kinds = in_place_of_play(round_)
        self._notes: defaultdict[int | None, set[NoteKind]] = defaultdict(set)
        for note in round_.notes:
            self._notes[note.entrant].add(note.kind)

    def noted(self, number: int | None, *kinds: NoteKind) -> bool:
        return not self._notes[number].isdisjoint(kinds)


def movement_faults(tournament: Tournament) -> Iterator[str]:
    past = _Past()
    for round_ in tournament.rounds:
        if round_.state is RoundState.PLANNED:
            return
        draw = _Draw(round_)
        faults = [*_seats_follow_the_draw(draw), *_fixed_tables(tournament, draw)]
        if round_.number == 1 and tournament.first_round is FirstRound.ENTRY:
            faults += _entry_order(draw)
        if not all(draw.noted(number, NoteKind.BY_HAND) for number in round_.order):
            faults += MOVEMENTS[round_.movement](draw, past)
        yield from (in_round(round_, fault) for fault in faults)
        _remember(draw, past)


def _remember(draw: _Draw, past: _Past) -> None:
    past.tables = draw.tables
    past.met.update(frozenset(table) for table in draw.tables if draw.field.issuperset(table))
    for number in draw.field | draw.kinds.keys():
        kind = draw.kinds.get(number)
        doubtful = draw.noted(number, NoteKind.BY_HAND) or kind in AWAY
        past.sure_rests[number] += kind is AwardKind.REST and not doubtful
        past.possible_rests[number] += kind is AwardKind.REST or doubtful


def _misplaced(number: int | None) -> str:
    return _("Pair {number} is not where the movement puts it.").format(number=number)


def _entry_order(draw: _Draw) -> Iterator[str]:
    numbers = [number for number in draw.round.order if not draw.noted(number, NoteKind.HOUSE)]
    if numbers != sorted(numbers):
        yield _("The pairs were not drawn in entry order.")


def _seats_follow_the_draw(draw: _Draw) -> Iterator[str]:
    numbers = {table: position for position, table in enumerate(draw.tables, start=1)}
    for match in draw.round.matches:
        ns, ew = (side.seats[0].entrant for side in match.sides)
        if any(draw.noted(number, NoteKind.BY_HAND, NoteKind.LATE) for number in (ns, ew)):
            continue
        if (ns, ew) not in numbers:
            yield _("The pairs at table {table} were not drawn to sit so.").format(table=match.table)
        elif numbers[ns, ew] != match.table and not draw.noted(ns, NoteKind.FIXED_TABLE):
            yield _("The match at table {table} was drawn for another table.").format(table=match.table)
    opponents = {own: other for table in draw.tables for own, other in (table, table[::-1])}
    for number, kind in draw.kinds.items():
        excused = draw.noted(number, NoteKind.BY_HAND, NoteKind.LATE, NoteKind.HOUSE)
        if kind not in IDLE or number in draw.round.seated or excused:
            continue
        opponent = opponents.get(number)
        resting = opponent is None or (opponent not in draw.field and kind is AwardKind.REST)
        if number not in opponents or opponent in draw.field or resting != (kind is AwardKind.REST):
            yield _("Pair {number} has a rest or a walkover that the draw did not give it.").format(number=number)
        elif resting and opponent is not None and not draw.noted(opponent, NoteKind.LATE):
            yield _("Pair {number} has a rest in place of its walkover.").format(number=number)


def _fixed_tables(tournament: Tournament, draw: _Draw) -> Iterator[str]:
    """Only of a draft: a table may have been fixed after a round was published."""
    if draw.round.state is not RoundState.DRAFT:
        return
    wishes = {e.number: e.fixed_table for e in tournament.entrants if e.fixed_table and e.number in draw.round.seated}
    wanted = Counter(wishes.values())
    for number, table in wishes.items():
        match = draw.round.seated[number]
        contested = wanted[table] > 1 or wishes.keys() >= set(match.entrants)
        by_hand = any(draw.noted(other, NoteKind.BY_HAND) for other in match.entrants)
        if match.table != table and not contested and not by_hand:
            yield _("Pair {number} is not at its fixed table.").format(number=number)


def _neighbours_meet(draw: _Draw, numbers: list[int]) -> Iterator[str]:
    """First against second at table 1, and so on."""
    if draw.round.number == 1 and (moved := {n for n in draw.field if draw.noted(n, NoteKind.BY_HAND)}):
        # Seats changed by hand before round 1 are part of its draw. The others still follow one another.
        due = [number for number in numbers if number not in moved]
        unmoved = set(due)
        seats = [number for table in draw.tables for number in table if number in unmoved]
        yield from (_misplaced(number) for number, found in zip_longest(due, seats) if number != found)
        return
    for index, number in enumerate(numbers):
        table, side = index // 2, 1 if index == len(numbers) - 1 else index % 2
        if table >= len(draw.tables) or draw.tables[table][side] != number:
            yield _misplaced(number)


def _danese(draw: _Draw, past: _Past) -> Iterator[str]:
    order = list(draw.round.order)
    if len(order) % 2 and draw.round.number > 1 and len(order) // 2 < len(draw.tables):
        resting = draw.tables[len(order) // 2][1]
        if resting in order:
            lower = set(order[order.index(resting) + 1 :])
            order.remove(resting)
            if not draw.noted(resting, NoteKind.HOUSE) and any(
                past.possible_rests[other] < past.sure_rests[resting] + (other in lower) for other in order
            ):
                yield _("Pair {number} rests out of turn.").format(number=resting)
            order.append(resting)
    yield from _neighbours_meet(draw, order)


def _mitchell(draw: _Draw, past: _Past) -> Iterator[str]:
    if draw.round.number == 1:
        yield from _neighbours_meet(draw, [n for n in draw.round.order if not draw.noted(n, NoteKind.HOUSE)])
        return
    due = {ns: (index, 0) for index, (ns, _ew) in enumerate(past.tables)}
    due |= {ew: ((index + 1) % len(past.tables), 1) for index, (_ns, ew) in enumerate(past.tables)}
    real = [number for number in draw.field if not draw.noted(number, NoteKind.HOUSE)]
    for index, table in enumerate(draw.tables):
        for side, number in enumerate(table):
            excused = number is None or draw.noted(number, NoteKind.LATE, NoteKind.DETOUR, NoteKind.HOUSE)
            if not excused and due.get(number) != (index, side):
                yield _misplaced(number)
        ns, ew = table
        if any(draw.noted(n, NoteKind.REMATCH_ALLOWED, NoteKind.LATE) for n in table) or ew not in draw.field:
            continue
        if ns in draw.field and frozenset(table) in past.met:
            yield _("Pairs {first} and {second} meet again in Mitchell.").format(first=ns, second=ew)
        if ns is None and ew in real and any(past.possible_rests[other] < past.sure_rests[ew] for other in real):
            yield _("Pair {number} rests out of turn.").format(number=ew)


MOVEMENTS = {Movement.MITCHELL: _mitchell, Movement.DANESE: _danese}
