"""500 scoresheets against a bare reportlab canvas that draws the same. Target: at most 2×.

The bare canvas replays the calls of a real export, so it does no building, measuring or fitting.
Run with: python -m tests.benchmarks.scoresheets
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

from reportlab.pdfgen.canvas import Canvas

from reports.catalogue import build
from reports.export import export
from reports.render.pen import REGULAR
from tests.evenings import field
from tests.reports.examples import pdf_pages, with_club
from tournament.actions.draws import draw_round

SHEETS, RUNS, TARGET = 500, 7, 2.0


def recorded_calls(tournament, path):
    calls = []

    class Recorder:
        def __init__(self, *_arguments, **_options):
            pass

        def __getattr__(self, name):
            return lambda *arguments, **options: calls.append((getattr(Canvas, name), arguments, options))

    with patch("reports.render.pdf.Canvas", Recorder):
        export(build("scoresheets", tournament), path)
    return calls


def replay(calls, path):
    canvas = Canvas(str(path), initialFontName=REGULAR)
    for method, arguments, options in calls:
        method(canvas, *arguments, **options)


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def main(folder):
    tournament = with_club(draw_round(field(2 * SHEETS)).tournament)
    ours, bare = folder / "ours.pdf", folder / "bare.pdf"
    calls = recorded_calls(tournament, ours)
    runs = [
        (seconds(lambda: export(build("scoresheets", tournament), ours)), seconds(lambda: replay(calls, bare)))
        for _ in range(RUNS)
    ]
    assert pdf_pages(ours) == pdf_pages(bare)
    assert " ".join(pdf_pages(ours)).count("Signature for NS") == SHEETS
    exporting, drawing = map(statistics.median, zip(*runs, strict=True))
    ratio = exporting / drawing
    print(f"{SHEETS} scoresheets: {exporting:.2f} s, bare canvas {drawing:.2f} s: {ratio:.2f}× (target {TARGET}×)")
    return ratio <= TARGET


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if main(Path(scratch)) else 1)
