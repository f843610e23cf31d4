"""What made up one total of a ranking."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog

from reports.rankings.season import breakdown_report
from tournament.language import _
from tournament.model import Club
from tournament.seasons.ranking import Line, Ranking
from ui.desktop.pages.page import Page
from ui.desktop.theme import px
from ui.desktop.widgets.controls import STRETCH, Label, button, column, row
from ui.desktop.widgets.data_table import DataTable


class BreakdownDialog(QDialog):
    def __init__(self, page: Page, club: Club, ranking: Ranking, line: Line) -> None:
        super().__init__(page.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(_("Breakdown"))
        self._page, self._report = page, breakdown_report(club, ranking, line)
        (shown,) = self._report.tables
        table, done = DataTable(_("Breakdown")), button(_("Close"), self.accept, look="primary")
        done.setDefault(True)
        buttons = row(button(_("Print or export"), self._print, "print"), STRETCH, done)
        notes = Label(" ".join(shown.notes), "muted", wrap=True)
        self.setLayout(column(Label(shown.title, "title", wrap=True), table, notes, buttons, margin=20, grow=1))
        table.show_table(shown)
        self.resize(min(px(1080), page.window().width()), min(px(600), page.window().height()))
        done.setFocus()

    def _print(self) -> None:
        self.accept()
        self._page.show_preview(self._report)
