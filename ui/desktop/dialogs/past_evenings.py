"""The imported evenings, to be opened, renamed, dated or deleted."""

from PySide6.QtWidgets import QWidget

from reports.roster import past_evenings_table
from tournament.actions.past_evenings import delete_past_evening, edit_past_evening
from tournament.errors import Refused
from tournament.importing.dates import required_date
from tournament.language import _
from tournament.seasons.ranked_games import ranked_games
from tournament.seasons.words import game_title
from ui.desktop.dialogs.dialog import Dialog
from ui.desktop.dialogs.form import Consent, Form
from ui.desktop.dialogs.past_results import PastResultsDialog
from ui.desktop.widgets.controls import STRETCH, Choice, Field, Label, button, column
from ui.desktop.widgets.data_table import DataTable
from ui.desktop.widgets.flow import Flow
from ui.desktop.workspace import Workspace


class PastEveningsDialog(Dialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent, _("Past evenings"))
        self._workspace = workspace
        self.table, self.problem = DataTable(_("Past evenings")), Label(look="error", wrap=True)
        self.table.opened.connect(self._open)
        self._buttons = [
            button(_("Results…"), self._open, "list"),
            button(_("Name and date…"), self._edit, "edit"),
            button(_("Delete"), self._delete, "remove"),
        ]
        note = _("Results imported from before Pozzetto. An evening needs a date to fall in a season.")
        buttons = Flow(*self._buttons, STRETCH, button(_("Close"), self.accept, look="primary"))
        parts = (Label(_("Past evenings"), "title"), Label(note, "muted", wrap=True), self.table)
        self.lay_out(column(*parts, grow=2), self.problem, buttons, size=(760, 580))
        workspace.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self._evenings = self._workspace.file.past_evenings()
        self.table.show_table(past_evenings_table(self._evenings))
        if self.table.selected_row is None:
            self.table.selectRow(0)
        for each in self._buttons:
            each.setEnabled(bool(self._evenings))

    def _open(self) -> None:
        PastResultsDialog(self, self._workspace, self._evenings[self.table.selected_row or 0]).open()

    def _edit(self) -> None:
        evening = self._evenings[self.table.selected_row or 0]
        form = Form(self, evening.name, _("Change"))
        name = Field(_("Name"), text=evening.name)
        date = Field(_("Date"), text=f"{evening.date:%d/%m/%Y}" if evening.date else "")
        game = Choice(_("Game"), [(game_title(each), each) for each in ranked_games()], evening.game)
        for control in (name, date, game):
            form.add(control)

        def save(_consent: Consent) -> None:
            day = required_date(date.text()) if date.text().strip() else None
            self._workspace.do_in_archive(edit_past_evening, evening.id, name.text(), day, game.value(str))

        form.submits(save)
        form.open()

    def _delete(self) -> None:
        try:
            self._workspace.do_in_archive(delete_past_evening, self._evenings[self.table.selected_row or 0].id)
        except Refused as refusal:
            self.problem.setText(str(refusal))
