"""One table's scoresheet in a browser, for a phone and an extra desk alike."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from flask import abort

from reports.sides import side_title
from tournament.language import _
from tournament.model import Format, Match, Round, Tournament
from tournament.score_form import Box, Depth, boxes, running_points, running_totals
from tournament.words import points_text, room_name, round_name, side_name, side_names


class SideWords(NamedTuple):
    side: str
    entrant: str
    names: str


class Field(NamedTuple):
    name: str
    label: str
    text: str
    side: int


def table_title(tournament: Tournament, round_: Round, match: Match) -> str:
    room = [room_name(match.room)] if tournament.format is Format.TEAMS else []
    return " · ".join([round_name(round_.number), _("Table {table}").format(table=match.table), *room])


def side_words(tournament: Tournament, match: Match) -> list[SideWords]:
    return [
        SideWords(side_name(index), side_title(tournament, side), side_names(tournament, side))
        for index, side in enumerate(match.sides)
    ]


def depth_from(text: object) -> Depth:
    if text not in tuple(Depth):
        abort(400)
    return Depth(str(text))


def field_name(box: Box) -> str:
    return "box-{}-{}-{}".format(*box)


def typed_texts(sent: Mapping[str, object], depth: Depth, hands: int) -> dict[Box, str]:
    return {box: str(sent.get(field_name(box), "")) for box in boxes(depth, hands)}


def lines(texts: Mapping[Box, str], depth: Depth, hands: int) -> list[tuple[str, list[Field]]]:
    """Each line's title and boxes, in the order of typing."""
    parts = [_("Base"), _("Points")] if depth is Depth.BREAKDOWN else [""]
    by_title: dict[str, list[Field]] = {}
    for box in boxes(depth, hands):
        title = _("Total") if depth is Depth.TOTALS else _("Hand {hand}").format(hand=box.hand + 1)
        label = f"{side_name(box.side)} {parts[box.part]}".strip()
        by_title.setdefault(title, []).append(Field(field_name(box), label, texts.get(box, ""), box.side))
    return list(by_title.items())


def counted(tournament: Tournament, round_: Round, match: Match, texts: Mapping[Box, str]) -> Sequence[tuple[str, str]]:
    """Each side's total so far, and what it would earn."""
    totals = running_totals(match, texts)
    points = running_points(tournament, round_, match, totals)
    return [
        ("" if total is None else str(total), points_text(points[side]) if points else "")
        for side, total in enumerate(totals)
    ]
