"""The boxes in which one table's score is typed, and what they add up to."""

from collections.abc import Mapping
from contextlib import suppress
from enum import StrEnum
from typing import NamedTuple

from tournament.errors import Refused
from tournament.language import _
from tournament.model import EW, NS, Hand, Match, Score
from tournament.scores import doubts, parse_points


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


def typed_totals(match: Match) -> str:
    return " : ".join(str(side.score.total) for side in match.sides if side.score)


def form_queries(opened: Match, now: Match, scores: list[Score], hands: int) -> list[str]:
    """All that one more Enter would overrule: a table that changed meanwhile, hands left blank, odd figures."""
    queries = []
    if now != opened and now.scored:
        queries.append(_("While you were typing, this table got the score {score}.").format(score=typed_totals(now)))
    elif now != opened:
        queries.append(_("While you were typing, this table was changed."))
    if 0 < len(scores[NS].hands) < hands:
        queries.append(_("Hands typed: {typed} of {hands}.").format(typed=len(scores[NS].hands), hands=hands))
    return queries + doubts(scores, hands)
