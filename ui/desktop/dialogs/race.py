"""A plot of how the tournament's standings moved."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog

from reports.options import Options
from reports.rankings.race import race
from tournament.language import _
from tournament.words import entrant_label
from ui.desktop.pages.page import Page
from ui.desktop.theme import px
from ui.desktop.widgets.chart_view import ChartView
from ui.desktop.widgets.controls import STRETCH, Choice, Label, button, column, row


class RaceDialog(QDialog):
    def __init__(self, page: Page) -> None:
        tournament = page.workspace.tournament
        chart, _table = race(tournament)  # before there is a dialog to leave behind, if it is refused
        super().__init__(page.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(chart.title)
        self._page, self.view = page, ChartView(chart)
        ranked = (entrant.number for entrant in tournament.entrants if entrant.present and not entrant.house)
        labels = ((entrant_label(tournament, number), number) for number in ranked)
        self.follow = Choice(_("Follow"), [(_("The leaders"), None), *labels])
        self.follow.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.follow.setMinimumContentsLength(32)
        self.follow.activated.connect(lambda: self.view.show_chart(race(tournament, self.follow.value(int))[0]))
        done = button(_("Close"), self.accept, look="primary")
        done.setDefault(True)
        top = row(Label(chart.title, "title", wrap=True), Label(_("Follow")), self.follow, grow=0)
        buttons = row(button(_("Print or export"), self._print, "print"), STRETCH, done)
        self.setLayout(column(top, self.view, buttons, margin=20, grow=1))
        self.resize(min(px(1120), page.window().width()), min(px(660), page.window().height()))

    def _print(self) -> None:
        self.accept()
        self._page.preview("race", Options(entrant=self.follow.value(int)))
