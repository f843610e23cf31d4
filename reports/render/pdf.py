"""A report as a PDF."""

import io
import threading

from reportlab.pdfgen.canvas import Canvas

from reports.render.pdf_scoresheets import draw_scoresheets
from reports.render.pdf_tables import draw_tables
from reports.render.pen import REGULAR
from reports.report import Progress, Report

# reportlab's fonts are shared, and embedding one moves its read position.
_EMBEDDING_FONTS = threading.Lock()


def render_pdf(report: Report, progress: Progress) -> bytes:
    file = io.BytesIO()
    canvas = Canvas(file, initialFontName=REGULAR, lang=report.language)  # type: ignore[arg-type]  # wrong stub
    canvas.setTitle(f"{report.letterhead.event} · {report.title}")
    canvas.setAuthor(report.letterhead.club)
    canvas.setSubject(report.title)
    canvas.setCreator("Pozzetto")
    (draw_scoresheets if report.scoresheets else draw_tables)(canvas, report, progress)
    with _EMBEDDING_FONTS:
        canvas.save()
    return file.getvalue()
