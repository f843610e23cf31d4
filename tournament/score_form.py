"""The boxes in which one table's score is typed, and what they add up to."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from tournament.errors import Refused
from tournament.language import _
from tournament.model import EW, NS, Hand, Match, Round, Score, Tournament
from tournament.results import table_points
from tournament.rules import Points
from tournament.scores import doubts, parse_points
from tournament.words import award_name

USUAL_GAP_A_HAND = 1000


class Depth(StrEnum):
    TOTALS = "totals"
    HANDS = "hands"
    BREAKDOWN = "breakdown"


class Box(NamedTuple):
    hand: int  # from 0; totals have only this one line
    side: int
    part: int = 0  # in a breakdown, 0 is the base and 1 the card points


class BoxRefused(Refused):
    def __init__(self, message: str, box: Box) -> None:
        super().__init__(message)
        self.box = box


def depth_name(depth: Depth) -> str:
    return {Depth.TOTALS: _("Totals"), Depth.HANDS: _("Each hand"), Depth.BREAKDOWN: _("Base + points")}[depth]


def boxes(depth: Depth, hands: int) -> list[Box]:
    """In the order of typing."""
    lines, parts = 1 if depth is Depth.TOTALS else hands, 2 if depth is Depth.BREAKDOWN else 1
    return [Box(hand, side, part) for hand in range(lines) for side in (NS, EW) for part in range(parts)]


def texts_of(match: Match, depth: Depth) -> dict[Box, str]:
    """The stored score, as far as it was typed at this depth."""
    figures: dict[Box, int | None] = {}
    for side, score in enumerate(side.score for side in match.sides):
        if score and depth is Depth.TOTALS:
            figures[Box(0, side)] = score.total
        for line, hand in enumerate(score.hands if score and depth is not Depth.TOTALS else ()):
            parts = (hand.total,) if depth is Depth.HANDS else (hand.base, hand.card_points)
            figures |= {Box(line, side, part): figure for part, figure in enumerate(parts)}
    return {box: str(figure) for box, figure in figures.items() if figure is not None}


def running_totals(match: Match, texts: Mapping[Box, str]) -> list[int | None]:
    """Each side's total so far, with its bonus; None while it has no figure. A sum half typed counts."""
    figures: list[list[int]] = [[] for _side in match.sides]
    for box, text in texts.items():
        with suppress(Refused):
            figures[box.side].append(parse_points(text.rstrip("+-., ")))
    return [sum(own) + side.bonus if own else None for own, side in zip(figures, match.sides, strict=True)]


def running_points(
    tournament: Tournament, round_: Round, match: Match, totals: Sequence[int | None]
) -> tuple[Points, Points] | None:
    """What those totals would give; for teams, together with the other room's."""
    if match.table not in round_.tables:
        return None
    sides = tuple(
        replace(s, score=None if t is None else Score(t), bonus=0) for s, t in zip(match.sides, totals, strict=True)
    )
    typed = replace(match, sides=sides)
    rooms = (typed if room.table == match.table else room for room in round_.encounter(round_.match(match.table)))
    return table_points(tournament, replace(round_, matches=tuple(rooms)), typed)


def scores_of(texts: Mapping[Box, str], depth: Depth) -> list[Score]:
    """Empty lines at the end are hands that were not played. Any other blank is refused: it is never zero."""
    lines = 1 + max((box.hand for box, text in texts.items() if text.strip()), default=0)
    figures = {box: figure_in(box, texts[box]) for box in boxes(depth, lines)}
    if depth is Depth.TOTALS:
        return [Score(figures[Box(0, side)]) for side in (NS, EW)]

    def hand(line: int, side: int) -> Hand:
        first, second = figures[Box(line, side, 0)], figures.get(Box(line, side, 1))
        return Hand(first) if second is None else Hand(first + second, first, second)

    return [Score.of_hands(hand(line, side) for line in range(lines)) for side in (NS, EW)]


def figure_in(box: Box, text: str) -> int:
    try:
        return parse_points(text)
    except Refused as refusal:
        raise BoxRefused(str(refusal), box) from None


def doubtful_box(scores: list[Score], hands: int) -> Box | None:
    """The first box that a query is about."""
    for side, score in enumerate(scores):
        if not score.hands and doubts([score], hands):
            return Box(0, side)
        for line, hand in enumerate(score.hands):
            if doubts([Score.of_hands([hand])], hands):
                base_is_sound = hand.base is not None and not doubts([Score.of_hands([Hand(hand.base)])], hands)
                return Box(line, side, int(base_is_sound))
    return None


def opening_warning(round_: Round, match: Match) -> str:
    """What the director should know before typing a table's score."""
    if result := _result_text(round_, match):
        return _("Already entered: {result}. Type over it, or press Esc to keep it.").format(result=result)
    if any(side.bonus for side in match.sides):
        return _("The bonus for lateness is added here: leave it out of what you type.")
    return ""


def form_queries(round_: Round, match: Match, scores: list[Score]) -> list[str]:
    """What only a form can doubt, since a slip of the finger may have caused it; then the odd figures."""
    queries = []
    if result := _result_text(round_, match):
        queries.append(
            _("This replaces the result of table {table}: {result}.").format(table=match.table, result=result)
        )
    if 0 < len(scores[NS].hands) < round_.hands:
        queries.append(_("Hands typed: {typed} of {hands}.").format(typed=len(scores[NS].hands), hands=round_.hands))
    queries += [
        _("With the bonus, {typed} counts as {counted}. If the sheet's total includes it, type {less}.").format(
            typed=score.total, counted=score.total + side.bonus, less=score.total - side.bonus
        )
        for side, score in zip(match.sides, scores, strict=True)
        if side.bonus and not score.hands
    ]
    # A missed Enter glues the next table's number to a score, and an extra zero looks much the same.
    if not scores[NS].hands and (gap := abs(scores[NS].total - scores[EW].total)) > USUAL_GAP_A_HAND * round_.hands:
        queries.append(_("A difference of {points} is unusually large.").format(points=gap))
    return queries + doubts(scores, round_.hands)


def _result_text(round_: Round, match: Match) -> str:
    awarded = dict.fromkeys(award_name(kind) for number in match.entrants if (kind := round_.stand_ins.get(number)))
    return " / ".join(awarded) or " : ".join(str(side.score.total) for side in match.sides if side.score)
