"""A report as an Excel workbook."""

import io
import re

from openpyxl import Workbook

from reports.render.cells import logo_png
from reports.render.formula_results import with_results
from reports.render.workbook_scoresheets import write_scoresheet
from reports.render.workbook_tables import write_table
from reports.report import Progress, Report, Scoresheet
from tournament.language import _

_NOT_IN_SHEET_NAMES = re.compile(r"[\\/*?:\[\]']")
_LONGEST_SHEET_NAME = 31


def render_workbook(report: Report, progress: Progress) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.title, book.properties.creator = report.title, "Pozzetto"
    logo = logo_png(report.letterhead)
    # Saving is the last step.
    done, steps = 0, sum(len(table.rows) for table in report.worksheets) + len(report.scoresheets) + 1
    for table in report.worksheets:
        sheet = book.create_sheet(_sheet_name(table.short_title or table.title))
        for _row in write_table(sheet, table, report.letterhead, logo):
            progress(done := done + 1, steps)
    results = []
    for number, scoresheet in enumerate(report.scoresheets, 1):
        sheet = book.create_sheet(_sheet_name(_scoresheet_title(scoresheet, number)))
        results.append((sheet, write_scoresheet(sheet, scoresheet, report.letterhead, logo)))
        progress(done := done + 1, steps)
    file = io.BytesIO()
    book.save(file)
    # A sheet has its path only once it is saved.
    content = with_results(file.getvalue(), {sheet.path.lstrip("/"): values for sheet, values in results})
    progress(steps, steps)
    return content


def _scoresheet_title(scoresheet: Scoresheet, number: int) -> str:
    if scoresheet.table is None:
        return _("Scoresheet {number}").format(number=number)
    return _("Round {round}, table {table}").format(round=scoresheet.round, table=scoresheet.table)


def _sheet_name(title: str) -> str:
    return _NOT_IN_SHEET_NAMES.sub(" ", title)[:_LONGEST_SHEET_NAME]
