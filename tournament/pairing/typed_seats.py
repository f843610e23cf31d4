"""A whole seating as it is typed: `1:2,3:4` or `1:2:3:4,5:6:7`, or one table a line."""

import re

from tournament.errors import Refused
from tournament.language import _
from tournament.model import Format, Pairing, Round, Tournament

_SIDE = r"\d{1,9}(?:\+\d{1,9})*"
_TABLE = re.compile(rf"{_SIDE}(?::{_SIDE})+", re.ASCII)


def parse_seats(text: str) -> list[Pairing]:
    tables = [re.sub(r"\s*([:+])\s*", r"\1", table.strip()) for table in re.split(r"[,;\n]", text) if table.strip()]
    for table in tables or [""]:
        if not _TABLE.fullmatch(table):
            words = (
                _("“{text}” is not a table. Put a colon between its entry numbers, such as 3:8:5.")
                if table.count(":") > 1
                else _("“{text}” is not a table. Write each as NS:EW, such as 3:8.")
            )
            raise Refused(words.format(text=table[:40]))
    return [tuple(tuple(map(int, side.split("+"))) for side in table.split(":")) for table in tables]


def seats_example(tournament: Tournament) -> str:
    """One table."""
    if tournament.format is Format.GIALLO:
        return "5+6:8+4"
    return ":".join(map(str, (3, 8, 5, 1, 7, 2, 6, 4)[: tournament.entrants_at_table]))


def seats_text(round_: Round) -> str:
    return "\n".join(":".join("+".join(map(str, side.entrants)) for side in match.sides) for match in round_.matches)
