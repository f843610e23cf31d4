"""Writing a report to a file, so that a failure never costs the file that was there."""

from pathlib import Path

from reports.report import Progress, Report
from tournament.errors import Refused
from tournament.language import _, speaking
from tournament.whole_files import write_whole


def suffixes(report: Report) -> tuple[str, ...]:
    return (".pdf", ".xlsx", ".csv") if report.worksheets else (".pdf", ".xlsx")


def export(report: Report, path: Path, progress: Progress | None = None) -> None:
    with speaking(report.language):
        suffix = path.suffix.lower()
        if suffix not in suffixes(report):
            raise Refused(
                _("“{name}” must end in one of these: {suffixes}.").format(
                    name=path.name, suffixes=", ".join(suffixes(report))
                )
            )
        write_whole(path, _rendered(report, suffix, progress or (lambda _done, _steps: None)))


def _rendered(report: Report, suffix: str, progress: Progress) -> bytes:
    # Each renderer's library is slow to import, so it is loaded only when it is needed.
    if suffix == ".pdf":
        from reports.render.pdf import render_pdf

        return render_pdf(report, progress)
    if suffix == ".xlsx":
        from reports.render.workbook import render_workbook

        return render_workbook(report, progress)
    from reports.render.csv_text import render_csv

    return render_csv(report.worksheets[0], progress)
