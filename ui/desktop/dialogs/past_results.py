"""The results of one imported evening, to be checked and corrected."""

from dataclasses import replace

from PySide6.QtWidgets import QWidget

from reports.rankings.past_results import past_results_table
from tournament.actions.past_results import correct_past_result
from tournament.language import _
from tournament.model import PastEvening
from tournament.scores import parse_points
from ui.desktop.dialogs.dialog import Dialog
from ui.desktop.dialogs.form import Consent, Form
from ui.desktop.widgets.controls import STRETCH, Field, Label, button, column, row
from ui.desktop.widgets.data_table import DataTable
from ui.desktop.workspace import Workspace

NAMES_COLUMN = 1


class PastResultsDialog(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace, evening: PastEvening) -> None:
        super().__init__(parent, _("Results"))
        self._workspace, self._evening = workspace, evening
        self.table = DataTable(_("Results"))
        self.table.opened.connect(self._correct)
        correct = button(_("Correct VP and MP…"), self._correct, "edit")
        buttons = row(correct, STRETCH, button(_("Close"), self.accept, look="primary"))
        self.lay_out(column(Label(evening.name, "title", wrap=True), self.table, grow=1), buttons, size=(940, 660))
        workspace.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        found = [each for each in self._workspace.file.past_evenings() if each.id == self._evening.id]
        if not found:
            self.reject()
            return
        self._evening = found[0]
        self.table.show_table(past_results_table(self._workspace.club, self._evening))
        if self.table.selected_row is None:
            self.table.selectRow(0)

    def _correct(self) -> None:
        line = self.table.selected_row or 0
        result = self._evening.results[line]
        form = Form(self, str(self.table.rows[line][NAMES_COLUMN]), _("Correct"), self._evening.name)
        vp, mp = Field(_("VP"), text=str(result.vp)), Field(_("MP"), text=str(result.mp))
        form.add(vp)
        form.add(mp)
        vp.selectAll()

        def save(_consent: Consent) -> None:
            corrected = replace(result, vp=parse_points(vp.text()), mp=parse_points(mp.text()))
            self._workspace.do_in_archive(correct_past_result, self._evening.id, corrected)

        form.submits(save)
        form.open()
