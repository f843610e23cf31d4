"""Guessing the layout of a file of scores."""

import re
from collections.abc import Sequence
from itertools import groupby, takewhile

from tournament.errors import Refused
from tournament.importing.grid import Grid, Row, refused_at
from tournament.importing.layout import (
    MAX_TITLE_ROWS,
    Column,
    Layout,
    Meaning,
    heading_words,
    look_up,
    whole_number,
    with_upper_headings,
)
from tournament.language import _

# For each side: its points, its base and its total.
SIDE_MEANINGS = ((Meaning.NS, Meaning.NS_BASE, Meaning.NS_TOTAL), (Meaning.EW, Meaning.EW_BASE, Meaning.EW_TOTAL))
PLACE_WORDS = {
    Meaning.ROUND: "(?:round|turno|ronda|tour|ronde)",
    Meaning.TABLE: "(?:table|tavolo|tav|mesa|t)",
    Meaning.HAND: "(?:hand|deal|mano|smazzata|donne|main)",
}

_NUMBER = "(?:n|nr|no|num|numero|number|#)"
_SIDES = (
    "(?:n ?s|nord sud|north south|norte sur)",
    "(?:e ?[wo]|est ovest|east west|este oeste|est ouest)",
)
_POINTS = "(?:punti|punteggio|points?|scores?|puntos|puntuacion|pt|pts|risultato|result|carte|cards|cartas|cartes)"
_KINDS = (f"(?:card )?{_POINTS}(?: {_POINTS})?", f"(?:{_POINTS} )?base", "(?:tot|totale?)(?: punti| points| score)?")
_HEADINGS = {
    **{f"(?:{_NUMBER} )?{words}(?: {_NUMBER})?": meaning for meaning, words in PLACE_WORDS.items()},
    **{side: meanings[0] for side, meanings in zip(_SIDES, SIDE_MEANINGS, strict=True)},
    **{
        f"{kind} {side}|{side} {kind}": meaning
        for side, meanings in zip(_SIDES, SIDE_MEANINGS, strict=True)
        for kind, meaning in zip(_KINDS, meanings, strict=True)
    },
}
_SEAT = "(?:seat|side|posto|asiento|puesto|place|siege)"
_SITTER = f"(?:{_SEAT}|player|giocatore|jugador|joueur|pair|coppia|pareja|paire)"
_COUNT = f"(?:{_POINTS}|count|tot|totale?)"
_SEAT_COUNT = f"{_COUNT}(?: {_SITTER})?|{_SITTER} {_COUNT}"
_FIGURE = re.compile(r"[-+−–]?\d[\d\s.,+-]*")


def score_layout(grid: Grid) -> Layout:
    return _headed_layout(grid) or _layout_by_position(grid)


def _headed_layout(grid: Grid) -> Layout | None:
    top = grid.rows[:MAX_TITLE_ROWS]
    header = max(top, key=lambda row: _known_headings(with_upper_headings(row, grid)), default=None)
    if header is None or _known_headings(header.cells) < 2:
        return None
    for row in top[: top.index(header)]:
        if sum(bool(_FIGURE.fullmatch(cell)) for cell in row.cells) > 2:
            raise refused_at(row, _("These scores are above the headings in row {row}.").format(row=header.number))
    headings = with_upper_headings(header, grid)
    columns = [_column(heading) for heading in headings]
    for side, (points, _base, _total) in zip(_SIDES, SIDE_MEANINGS, strict=True):
        # Beside “Points NS”, a bare “NS” is the pair that sits there.
        bare = [i for i, heading in enumerate(headings) if re.fullmatch(side, " ".join(heading_words(heading)))]
        if len(bare) == 1 and columns.count(Column(points)) == 2:
            columns[bare[0]] = Column()
    two_sided = any(column.meaning in side for column in columns for side in SIDE_MEANINGS)
    counts = [i for i, heading in enumerate(headings) if _is_numbered(heading, _SEAT_COUNT)]
    for index, column in enumerate(columns):
        # Likewise “Seat 1” beside “Points 1”.
        if column.meaning is Meaning.SEAT and (two_sided or (counts and index not in counts)):
            columns[index] = Column()
    return Layout(tuple(columns), header.number + 1, header.number)


def _is_numbered(heading: str, pattern: str) -> bool:
    words = heading_words(heading)
    rest = [word for word in words if not re.fullmatch(rf"\d+|{_NUMBER}", word)]
    return sum(map(str.isdecimal, words)) == 1 and bool(re.fullmatch(pattern, " ".join(rest)))


def rounds_in_title(grid: Grid) -> set[int]:
    """The rounds that the title, or else the sheet's name, speaks of: “Turno 2”, “2° turno”."""
    top = grid.rows[:MAX_TITLE_ROWS]
    title = takewhile(lambda row: _known_headings(row.cells) < 2 and whole_number(row.filled[0]) is None, top)
    return {number for row in title for number in _named_rounds(row.text)} or _named_rounds(grid.sheet)


def _named_rounds(text: str) -> set[int]:
    words, round_ = " ".join(heading_words(text)), PLACE_WORDS[Meaning.ROUND]
    before = re.findall(rf"\b(\d\d?)(?:[°º]|st|nd|rd|th|er|e)\s*{round_}\b", text, re.I)
    return set(map(int, before or re.findall(rf"\b{round_} (?:{_NUMBER} )?(\d\d?)\b", words)))


def _known_headings(cells: Sequence[str]) -> int:
    return sum(_column(cell).meaning is not Meaning.IGNORED for cell in cells if cell)


def _column(heading: str) -> Column:
    words = heading_words(heading)
    numbers = [int(word) for word in words if word.isdecimal()]
    if len(numbers) != 1:
        return Column(look_up(words, _HEADINGS) or Meaning.IGNORED)
    if _is_numbered(heading, f"{_SEAT}|{_SEAT_COUNT}"):
        return Column(Meaning.SEAT, numbers[0])
    # Only a side's columns are numbered, by their hand.
    rest = [word for word in words if not re.fullmatch(rf"\d+|{PLACE_WORDS[Meaning.HAND]}", word)]
    meaning = look_up(rest, _HEADINGS)
    return Column() if meaning is None or meaning in PLACE_WORDS else Column(meaning, numbers[0])


def _layout_by_position(grid: Grid) -> Layout:
    """Without headings, only table, NS, EW, or table, hand, NS, EW."""
    start = next((i for i, row in enumerate(grid.rows) if whole_number(row.filled[0]) is not None), len(grid.rows))
    title, rows = grid.rows[:start], grid.rows[start:]
    used = sorted({index for row in rows for index, cell in enumerate(row.cells) if cell})
    meanings: list[Meaning] = []
    if not any(len(row.filled) >= len(used) or _FIGURE.fullmatch(row.filled[-1]) for row in title if row.filled[1:]):
        counts_hands = len(used) > 1 and _counts_hands(rows, used[0], used[1])
        if len(used) == 3 and not counts_hands:
            meanings = [Meaning.TABLE, Meaning.NS, Meaning.EW]
        elif len(used) == 4 and counts_hands and len({row.cell(used[0]) for row in rows}) > 1:
            meanings = [Meaning.TABLE, Meaning.HAND, Meaning.NS, Meaning.EW]
    if not meanings:
        unclear = _("The columns are not clear. Head them “table”, “ns”, “ew” and, for single hands, “hand”.")
        several = _("At tables of several, head the scores “seat 1”, “seat 2” and so on.")
        raise Refused(f"{unclear} {several}")
    by_index = dict(zip(used, meanings, strict=True))
    return Layout(tuple(Column(by_index.get(i, Meaning.IGNORED)) for i in range(used[-1] + 1)), rows[0].number)


def _counts_hands(rows: Sequence[Row], table: int, hand: int) -> bool:
    runs = ([whole_number(row.cell(hand)) for row in run] for _table, run in groupby(rows, lambda r: r.cell(table)))
    return all(hands == list(range(1, len(hands) + 1)) for hands in runs)
