"""Reading a typed score, and judging whether it is believable."""

import re
from collections.abc import Sequence

from tournament.errors import Refused
from tournament.language import _, ngettext
from tournament.model import Hand, Score
from tournament.rules import SCORE_STEP

USUAL_HAND = (-1000, 3000)
MAX_POINTS = 100_000

_NUMBER = r"([1-9]\d{0,2}(?:[.,' \u00a0\u202f]\d{3})+|\d{1,9})(?:[.,]0{1,2})?"
_TERM = re.compile(rf"([+-]?)\s*{_NUMBER}", re.ASCII)
_SUM = re.compile(rf"[+-]?\s*{_NUMBER}(?:\s*[+-]\s*{_NUMBER})*", re.ASCII)


def parse_points(text: str) -> int:
    """`-150`, `1.250`, `1250,00` or `200+100+240`."""
    plain = re.sub("[−–]", "-", text.strip())
    if not plain:
        raise Refused(_("A score is missing. Type 0 if it was zero."))
    if len(plain) > 200 or not _SUM.fullmatch(plain):
        raise Refused(
            _("“{text}” is not a score. Type a whole number, such as 1250, -150 or 200+100.").format(
                text=text.strip()[:40]
            )
        )
    points = sum(int(sign + re.sub(r"\D", "", digits)) for sign, digits in _TERM.findall(plain))
    _require_possible(points)
    return points


def _require_possible(points: int) -> None:
    if abs(points) > MAX_POINTS:
        raise Refused(_("{points} cannot be a score: the limit is {limit}.").format(points=points, limit=MAX_POINTS))


def require_well_formed(scores: Sequence[Score], sides: int, hands: int) -> None:
    if len(scores) != sides:
        raise Refused(
            _("This table needs {sides} scores, one for each side, not {given}.").format(sides=sides, given=len(scores))
        )
    counts = sorted({len(score.hands) for score in scores if score.hands})
    if counts and counts[-1] > hands:
        raise Refused(
            _("{given} hands were given, but this round has only {hands}.").format(given=counts[-1], hands=hands)
        )
    if len(counts) > 1:
        raise Refused(
            ngettext(
                "One side has {fewer} hand and the other {more}. Type 0 for a hand that scored nothing.",
                "One side has {fewer} hands and the other {more}. Type 0 for a hand that scored nothing.",
                counts[0],
            ).format(fewer=counts[0], more=counts[-1])
        )
    for score in scores:
        for points in (score.total, *(figure for hand in score.hands for figure in _typed_figures(hand))):
            _require_possible(points)


def _typed_figures(hand: Hand) -> list[int]:
    return [part for part in (hand.base, hand.card_points) if part is not None] or [hand.total]


def doubts(scores: Sequence[Score], hands: int) -> list[str]:
    """Why these scores are probably a slip of the pen or the finger."""
    found = []
    for score in scores:
        typed = [figure for hand in score.hands for figure in _typed_figures(hand)] or [score.total]
        figures = [hand.total for hand in score.hands] or [score.total]
        found += [
            _("{points} is not a multiple of 5.").format(points=points) for points in typed if points % SCORE_STEP
        ]
        low, high = (edge * (1 if score.hands else hands) for edge in USUAL_HAND)
        found += [
            _("{points} is outside the usual {low} to {high}.").format(points=points, low=low, high=high)
            for points in figures
            if not low <= points <= high
        ]
    return list(dict.fromkeys(found))
