from pathlib import Path

from tournament.importing.files import file_rows
from tournament.model import Hand, Score
from tournament.scores import parse_points


def read_scores(path: Path, round_number: int | None = None) -> dict[int, list[Score]]:
    header, *rows = file_rows(path)
    tables: dict[int, list[dict[str, str]]] = {}
    for row in filter(any, rows):
        cells = dict(zip(header, row, strict=True))
        tables.setdefault(int(cells["table"]), []).append(cells)
    return {
        table: [
            Score.of_hands(Hand(parse_points(line[side])) for line in lines)
            if "hand" in header
            else Score(parse_points(lines[0][side]))
            for side in ("ns", "ew")
        ]
        for table, lines in tables.items()
    }
