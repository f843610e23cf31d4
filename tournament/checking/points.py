"""What each round is worth to each entrant, worked out again (art. 18, 19, 39, 40)."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from tournament.checking.seating import AWAY, NOTIFIED, in_place_of_play
from tournament.model import AwardKind, Format, Movement, Round, Tournament
from tournament.rules import TEAMS, Rules, Scale

Result = tuple[int, int]  # VP, MP


@dataclass(slots=True)
class Play:
    opponents: tuple[int, ...]
    scored: int
    result: Result


@dataclass(slots=True)
class Line:
    """One round of one entrant."""

    result: Result | None = None
    play: Play | None = None  # where the result is the one made at the table
    missed: bool = False  # the result is the award for not being there
    extra_vp: int = 0
    extra_mp: int = 0


def _expelled_by(tournament: Tournament, after_round: int) -> frozenset[int]:
    rounds = tournament.rounds[:after_round]
    expelled = {a.entrant for round_ in rounds for a in round_.awards if a.kind is AwardKind.EXPELLED}
    if after_round == len(tournament.rounds):
        # Expelled after the last round: there is no later round to carry the award.
        expelled |= {
            entrant.number
            for entrant in tournament.entrants
            for a in entrant.absences
            if a.kind is AwardKind.EXPELLED and a.first_round <= after_round + 1 <= (a.last_round or after_round + 1)
        }
    return frozenset(expelled)


def lines(tournament: Tournament, after_round: int) -> list[dict[int, Line]]:
    """For each round, every entrant's."""
    expelled = _expelled_by(tournament, after_round)
    so_far: defaultdict[int, Counter[AwardKind]] = defaultdict(Counter)
    return [_round_lines(tournament, round_, so_far, expelled) for round_ in tournament.rounds[:after_round]]


def _round_lines(
    tournament: Tournament, round_: Round, so_far: dict[int, Counter[AwardKind]], expelled: frozenset[int]
) -> dict[int, Line]:
    rules, kinds = tournament.rules, in_place_of_play(round_)
    scale = rules.scales[TEAMS if tournament.format is Format.TEAMS else str(round_.hands)]
    found = {entrant.number: Line() for entrant in tournament.entrants}
    for number, play in _at_the_tables(round_, scale, kinds):
        vp, mp = play.result
        wronged = round_.movement is Movement.MITCHELL and mp < 0 and not expelled.isdisjoint(play.opponents)
        if wronged and vp < rules.beaten_by_expelled_vp and number not in kinds:
            found[number] = Line(_with_equivalent_mp(rules.beaten_by_expelled_vp, scale))
        else:
            found[number] = Line(play.result, play)
    for number, kind in kinds.items():
        awarded, made = _awarded(kind, so_far[number], rules, scale), found[number].result
        if not (kind is AwardKind.WALKOVER_WON and made and made > awarded):
            found[number] = Line(awarded, missed=kind in AWAY or kind is AwardKind.WALKOVER_LOST)
    for award in round_.awards:
        line = found[award.entrant]
        so_far[award.entrant][award.kind] += 1
        if award.kind is AwardKind.RULING and award.points:
            line.result, line.play, line.missed = (award.points.vp, award.points.mp), None, False
        elif award.kind is AwardKind.ADJUSTMENT and award.points:
            line.extra_vp += award.points.vp
            line.extra_mp += award.points.mp
        elif award.kind is AwardKind.WARNING and so_far[award.entrant][award.kind] % rules.warnings_per_vp == 0:
            line.extra_vp -= 1
            line.extra_mp -= _with_equivalent_mp(11, scale)[1] if rules.warnings_cost_mp else 0
    return found


def _at_the_tables(round_: Round, scale: Scale, kinds: Mapping[int, AwardKind]) -> Iterator[tuple[int, Play]]:
    """A team's two tables are added up, and converted once. One is enough for the winner of a walkover."""
    totals: defaultdict[tuple[int, ...], list[int | None]] = defaultdict(list)
    against = {}
    for match in round_.matches:
        sides = [tuple({seat.entrant for seat in side.seats}) for side in match.sides]
        for own, other, side in zip(sides, sides[::-1], match.sides, strict=True):
            totals[own].append(side.score.total + side.bonus if side.score else None)
            against[own] = other
    scored = {own: sum(filter(None, rooms)) for own, rooms in totals.items() if set(rooms) != {None}}
    for own, total in scored.items():
        if None in totals[own] and kinds.get(own[0]) is not AwardKind.WALKOVER_WON:
            continue
        mp = total - scored[against[own]]
        steps = sum(abs(mp) > limit for limit in scale.limits)
        for number in own:
            yield number, Play(against[own], total, (10 - steps if mp < 0 else 10 + steps, mp))


def _with_equivalent_mp(vp: int, scale: Scale) -> Result:
    if vp == 10:
        return vp, 0
    smallest = (scale.limits[abs(vp - 10) - 1] // 5 + 1) * 5
    return vp, smallest if vp > 10 else -smallest


def _awarded(kind: AwardKind, so_far: Counter[AwardKind], rules: Rules, scale: Scale) -> Result:
    if kind is AwardKind.OUT:
        return 0, 0
    if kind in (AwardKind.WALKED_OUT, AwardKind.EXPELLED):
        return _with_equivalent_mp(0, scale)
    if kind is AwardKind.LOST_SHEET:
        return _with_equivalent_mp(rules.lost_sheet_vp, scale)
    if kind is AwardKind.MISSED_START and rules.missed_start_vp:
        return _with_equivalent_mp(dict(enumerate(rules.missed_start_vp)).get(so_far[kind], 0), scale)
    if kind is AwardKind.REST or (kind is AwardKind.RETIRED and rules.retired_get_rest_score):
        return scale.rest.vp, scale.rest.mp
    if kind is AwardKind.WALKOVER_WON:
        return scale.walkover_won.vp, scale.walkover_won.mp
    rounds_away = sum(so_far[away] for away in (*NOTIFIED, AwardKind.RETIRED))
    if kind is not AwardKind.WALKOVER_LOST and rules.absent_walkovers in range(rounds_away + 1):
        return _with_equivalent_mp(0, scale)
    return scale.walkover_lost.vp, scale.walkover_lost.mp
