"""A plot of how the tournament's standings moved."""

from reports.options import Options
from reports.rankings.race import race
from tournament.language import _
from tournament.words import entrant_label
from ui.desktop.dialogs.dialog import Dialog
from ui.desktop.pages.page import Page
from ui.desktop.widgets.chart_view import ChartView
from ui.desktop.widgets.controls import STRETCH, Choice, Label, button, column, row
from ui.desktop.widgets.flow import Flow


class RaceDialog(Dialog):
    def __init__(self, page: Page) -> None:
        tournament = page.workspace.tournament
        chart, _table = race(tournament)  # before there is a dialog to leave behind, if it is refused
        super().__init__(page, chart.title)
        self._page, self.view = page, ChartView(chart)
        ranked = (entrant.number for entrant in tournament.entrants if entrant.present and not entrant.house)
        labels = ((entrant_label(tournament, number), number) for number in ranked)
        self.follow = Choice(_("Follow"), [(_("The leaders"), None), *labels])
        self.follow.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.follow.setMinimumContentsLength(32)
        self.follow.activated.connect(lambda: self.view.show_chart(race(tournament, self.follow.value(int))[0]))
        done = button(_("Close"), self.accept, look="primary")
        done.setDefault(True)
        top = Flow(Label(chart.title, "title", wrap=True), row(Label(_("Follow")), self.follow), grow=0)
        buttons = row(button(_("Print or export"), self._print, "print"), STRETCH, done)
        self.lay_out(column(top, self.view, grow=1), buttons, size=(1120, 660))

    def _print(self) -> None:
        self.accept()
        self._page.preview("race", Options(entrant=self.follow.value(int)))
