"""What holds in a round under any movement: one seat or one award each, and scores that make sense."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from tournament.language import _
from tournament.model import AwardKind, Entrant, Match, Round, RoundState, Tournament

BY_HAND = {AwardKind.RULING, AwardKind.ADJUSTMENT}
ON_TOP = {*BY_HAND, AwardKind.WARNING}
NOTIFIED = {AwardKind.ABSENT, AwardKind.MISSED_START}
AWAY = {*NOTIFIED, AwardKind.RETIRED, AwardKind.WALKED_OUT, AwardKind.EXPELLED}
IDLE = {AwardKind.REST, AwardKind.WALKOVER_WON}


def in_round(round_: Round, fault: str) -> str:
    return _("Round {round}: {fault}").format(round=round_.number, fault=fault)


def in_place_of_play(round_: Round) -> dict[int, AwardKind]:
    return {award.entrant: award.kind for award in round_.awards if award.kind not in ON_TOP}


def seating_faults(tournament: Tournament) -> Iterator[str]:
    here = {entrant.number: entrant for entrant in tournament.entrants if entrant.present}
    took_part: set[int] = set()
    for round_ in tournament.rounds:
        if round_.state is RoundState.PLANNED:
            continue
        kinds = in_place_of_play(round_)
        faults = list(_roll_call(round_, here)) or [
            *_award_faults(round_),
            *(f for entrant in here.values() for f in _attendance(round_, entrant, kinds, took_part)),
            *(f for match in round_.matches for f in _table_faults(tournament, round_, match, kinds)),
        ]
        yield from (in_round(round_, fault) for fault in faults)
        took_part.update(number for number in here if kinds.get(number) is not AwardKind.MISSED_START)


def _roll_call(round_: Round, here: dict[int, Entrant]) -> Iterator[str]:
    seats = Counter(n for match in round_.matches for side in match.sides for n in {s.entrant for s in side.seats})
    awards = Counter(award.entrant for award in round_.awards if award.kind not in ON_TOP)
    places = Counter(number for pairing in round_.pairings for side in pairing for number in side)
    for number in sorted({*seats, *places, *round_.order, *(award.entrant for award in round_.awards)} - here.keys()):
        yield _("Pair {number} takes part without being present.").format(number=number)
    for number in here:
        if max(seats[number], awards[number], places[number]) > 1:
            yield _("Pair {number} has two seats or two results.").format(number=number)
        elif not seats[number] and not awards[number]:
            yield _("Pair {number} neither plays nor rests.").format(number=number)
    for table, times in Counter(match.table for match in round_.matches).items():
        if times > 1:
            yield _("Table {table} holds two matches.").format(table=table)
    for match in round_.matches:
        if [len({seat.entrant for seat in side.seats}) for side in match.sides] != [1, 1]:
            yield _("Table {table} does not have one pair on each side.").format(table=match.table)
    if any(len(pairing) != 2 or len(pairing[0]) > 1 or len(pairing[1]) != 1 for pairing in round_.pairings):
        yield _("The draw has a table that is neither whole nor the incomplete one.")


def _award_faults(round_: Round) -> Iterator[str]:
    rulings: defaultdict[int, int] = defaultdict(int)
    for award in round_.awards:
        if (award.kind in BY_HAND) != (award.points is not None) or (award.kind in BY_HAND and not award.reason):
            yield _("Pair {number} has an award by hand without points or reason.").format(number=award.entrant)
        elif award.kind is AwardKind.RULING and award.points:
            rulings[award.entrant] += 1
            if rulings[award.entrant] > 1 or not 0 <= award.points.vp <= 20:
                yield _("Pair {number} is awarded more than one round can give.").format(number=award.entrant)


def _attendance(round_: Round, entrant: Entrant, kinds: dict[int, AwardKind], took_part: set[int]) -> Iterator[str]:
    number, kind = entrant.number, kinds.get(entrant.number)
    seated = number in round_.seated
    away = [a.kind for a in entrant.absences if a.first_round <= round_.number <= (a.last_round or round_.number)]
    if away:
        due = away[0] if away[0] is not AwardKind.ABSENT or number in took_part else AwardKind.MISSED_START
        if kind is not due:
            yield _("Pair {number} is away, but does not have the award for its absence.").format(number=number)
        return
    if seated:
        allowed = {None, AwardKind.WALKOVER_WON, AwardKind.WALKOVER_LOST, AwardKind.LOST_SHEET, AwardKind.WALKED_OUT}
    else:
        allowed = {*IDLE} if number in took_part else {*IDLE, AwardKind.MISSED_START}
    if kind not in allowed:
        yield _("Pair {number} has an award that does not fit its place in the round.").format(number=number)


def _table_faults(tournament: Tournament, round_: Round, match: Match, kinds: dict[int, AwardKind]) -> Iterator[str]:
    numbers = [side.seats[0].entrant for side in match.sides]
    for number, side in zip(numbers, match.sides, strict=True):
        members = tournament.entrant(number).members
        due = [m.player for m in members if m.first_round <= round_.number <= (m.last_round or round_.number)]
        if sorted(seat.player for seat in side.seats) != sorted(due):
            yield _("The players seated for pair {number} are not its players.").format(number=number)
    scores = [side.score for side in match.sides if side.score]
    given = [kinds[number] for number in numbers if number in kinds]
    lost_sheets = given.count(AwardKind.LOST_SHEET)
    if len(given) == 1 or given.count(AwardKind.WALKOVER_WON) == 2 or lost_sheets == 1 or (lost_sheets and scores):
        yield _("The awards at table {table} contradict each other or the score.").format(table=match.table)
    if not _scores_are_sound(match, round_.hands):
        yield _("The score of table {table} is incomplete or does not add up.").format(table=match.table)
    if scores and round_.state is RoundState.DRAFT:
        yield _("Table {table} has a score before the round is published.").format(table=match.table)
    if tournament.closed and not scores and not given:
        ruled = {award.entrant for award in round_.awards if award.kind is AwardKind.RULING}
        if not ruled.issuperset(numbers):
            yield _("The tournament is closed, but table {table} has no result.").format(table=match.table)


def _scores_are_sound(match: Match, most_hands: int) -> bool:
    scores = [side.score for side in match.sides if side.score]
    by_hands = [score for score in scores if score.hands]
    return (
        len(scores) in (0, len(match.sides))
        and all(side.bonus >= 0 for side in match.sides)
        and len({len(score.hands) for score in by_hands}) <= 1
        and all(len(s.hands) <= most_hands and s.total == sum(hand.total for hand in s.hands) for s in by_hands)
        and all(
            hand.base is None or hand.card_points is None or hand.base + hand.card_points == hand.total
            for score in by_hands
            for hand in score.hands
        )
    )
