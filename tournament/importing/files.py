import csv
import io
from pathlib import Path

from tournament.errors import Refused
from tournament.language import _


def text_rows(text: str) -> list[list[str]]:
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=max(",;\t", key=text.count)))


def file_rows(path: Path) -> list[list[str]]:
    from charset_normalizer import from_bytes

    try:
        best = from_bytes(path.read_bytes(), cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    except OSError:
        best = None
    if best is None:
        raise Refused(_("{file} cannot be read.").format(file=path.name))
    return text_rows(str(best))
