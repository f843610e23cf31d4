"""Tournaments that are hard to print, and ways to read a print back. Every name is invented."""

import io
from contextlib import closing
from dataclasses import replace

import pypdfium2
from PIL import Image, ImageDraw

from reports.catalogue import Options, build
from reports.export import export
from tests.evenings import field, totals
from tournament.actions.absences import withdraw
from tournament.actions.awards import adjust, late, walkover, warn
from tournament.actions.draws import draw_round
from tournament.actions.entries import Entry, register
from tournament.actions.scoring import enter_scores
from tournament.model import EW, NS, Hand, Score
from tournament.rules import Points

AWKWARD_NAMES = ("=1+1", "<b>", "Ștefan Kőrösi", "Abcdefghij" * 6, "W" * 120, "@SUM(A1)", "-2+3", "A & B &P")


def with_club(tournament, name="Circolo Il Pozzetto"):
    logo, file = Image.new("RGBA", (300, 300)), io.BytesIO()
    ImageDraw.Draw(logo).regular_polygon((150, 150, 145), 4, rotation=45, fill="firebrick")
    logo.save(file, "PNG")
    return replace(tournament, club=replace(tournament.club, name=name, logo=file.getvalue()))


def played(tournament, rounds):
    for _ in range(rounds):
        tournament = draw_round(tournament).tournament
        round_ = tournament.published_round()
        scores = {t: totals(300 + t * round_.number * 185 % 2000, 1200) for t in round_.missing_tables}
        tournament = enter_scores(tournament, None, scores).tournament
    return tournament


def awkward_evening():
    pairs = [Entry(pair) for pair in zip(AWKWARD_NAMES[::2], AWKWARD_NAMES[1::2], strict=True)]
    return with_club(played(register(field(0, name="=Torneo <i>: a/b?"), pairs).tournament, 1), "+Club & <u>")


def troubled_evening():
    """One round of nine pairs. Tables: 1 a breakdown and a bonus, 2 a walkover, 3 totals, 4 missing. Pair 9 rests."""
    tournament = draw_round(field(9)).tournament
    ns = Score.of_hands([Hand(640, 400, 240), Hand(-35, 0, -35), Hand(410, 200, 210), Hand(525, 300, 225)])
    ew = Score.of_hands([Hand(245, 100, 145), Hand(430, 300, 130), Hand(0, 0, 0), Hand(245, 200, 45)])
    tournament = late(tournament, 1, 1, EW, 4).tournament
    tournament = enter_scores(tournament, 1, {1: [ns, ew], 3: totals(1000, 1315)}).tournament
    tournament = walkover(tournament, 1, 2, NS).tournament
    tournament = warn(warn(tournament, 1, 5, reason="phone on the table").tournament, 1, 5).tournament
    tournament = adjust(tournament, 1, 6, Points(2, 0), "wrong deck").tournament
    return withdraw(tournament, 2).tournament


def exported(folder, name, tournament, suffix, **options):
    path = folder / f"{name}{suffix}"
    export(build(name, tournament, Options(**options)), path)
    return path


def pdf_pages(path):
    """The text of each page, on one line."""
    with closing(pypdfium2.PdfDocument(path)) as document:
        return [" ".join(page.get_textpage().get_text_bounded().split()) for page in document]
