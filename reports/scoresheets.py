"""The paper that a table fills in: blank, with its pairs, or with its result."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from reports.remarks import remarks
from reports.report import Scoresheet, SheetSide
from reports.seating import caveat
from tournament.language import _
from tournament.model import EW, NS, AwardKind, Match, Movement, Round, Tournament
from tournament.pairing.drawing import forecast
from tournament.pairing.seeding import depends_on_results
from tournament.results import Outcome, outcomes
from tournament.words import hands_text, side_name


def blank_scoresheet(tournament: Tournament, round_: Round) -> Scoresheet:
    return Scoresheet(
        round_.hands,
        tuple(tournament.scale(round_).bands()),
        f"{tournament.rules.name} · {hands_text(round_.hands)}",
        tuple(SheetSide(side_name(index), _("Pair {number}").format(number="_____")) for index in (NS, EW)),
    )


def round_scoresheets(tournament: Tournament, rounds: Sequence[Round]) -> Iterator[Scoresheet]:
    """One for each table of those rounds, which are in order."""
    seatings = {r.number: r for r in (*tournament.published_rounds, *forecast(tournament, rounds[-1].number + 1))}
    by_entrant = outcomes(tournament, rounds[-1].number)
    for round_ in rounds:
        blank, unsure = blank_scoresheet(tournament, round_), caveat(tournament, round_)
        results = {n: by_entrant[n][round_.number - 1] for n in round_.seated} if round_.published else {}
        for match in round_.matches:
            yield replace(
                blank,
                sides=tuple(_side(tournament, match, index, results) for index in range(len(match.sides))),
                round=round_.number,
                table=match.table,
                remarks=" ".join((*_awards(round_, match, results), *unsure)),
                onward=_onward(tournament, round_, match, seatings),
            )


def _side(tournament: Tournament, match: Match, index: int, results: Mapping[int, Outcome]) -> SheetSide:
    side = match.sides[index]
    number = side.entrants[0]
    outcome = results.get(number)
    return SheetSide(
        side_name(index),
        _("Pair {number}").format(number=number),
        tuple(tournament.club.players[seat.player].name for seat in side.seats),
        side.score,
        side.bonus,
        side.total,
        outcome.points if outcome else None,
        awarded=bool(outcome and outcome.points and not outcome.played),
    )


def _awards(round_: Round, match: Match, results: Mapping[int, Outcome]) -> Iterator[str]:
    for index, side in enumerate(match.sides):
        number = side.entrants[0]
        outcome = results.get(number)
        if outcome and (outcome.awards or (outcome.points and not outcome.played)):
            # An empty sheet need not say that its score is missing.
            yield f"{side_name(index)}: {', '.join(remarks(round_, replace(outcome, match=None), number))}."


def _onward(tournament: Tournament, round_: Round, match: Match, seatings: Mapping[int, Round]) -> str:
    """Where the pairs of a Mitchell table play next."""
    if round_.movement is not Movement.MITCHELL or round_.number == len(tournament.rounds):
        return ""
    following = tournament.round(round_.number + 1)
    if depends_on_results(following) and not following.published:
        return _("Round {round} is drawn from the standings.").format(round=following.number)
    if following.number not in seatings:
        return ""
    moves = (_move(match, index, seatings[following.number]) for index in (EW, NS))
    return _("Round {round}: {moves}.").format(round=following.number, moves="; ".join(moves))


def _move(match: Match, index: int, following: Round) -> str:
    number, side = match.sides[index].entrants[0], side_name(index)
    there = following.seated.get(number)
    if there is None:
        if following.stand_ins.get(number) is AwardKind.REST:
            return _("{side} rest").format(side=side)
        if following.stand_ins.get(number) is AwardKind.WALKOVER_WON:
            return _("{side} have no opponents (walkover)").format(side=side)
        return _("{side} do not play").format(side=side)
    if (new_index := there.side_of(number)) != index:
        return _("{side} sit {new_side} at table {table}").format(
            side=side, new_side=side_name(new_index), table=there.table
        )
    if there.table == match.table:
        return _("{side} stay").format(side=side)
    return _("{side} go to table {table}").format(side=side, table=there.table)
