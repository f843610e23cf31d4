"""Changing a game's settings for one tournament, game or count."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from tournament.games.presets import AnyGame
from tournament.games.settings import RuleFault
from tournament.language import _
from tournament.rules import Rules
from ui.desktop.dialogs.form import Form
from ui.desktop.rules_editor.cells import go_to_cell
from ui.desktop.rules_editor.settings_form import SettingsForm


class SettingsDialog(Form):
    def __init__(self, parent: QWidget, rules: Rules, use: Callable[[AnyGame], object]) -> None:
        explanation = _("These hold only here. To keep them for other times, copy the rules on the Rules page.")
        super().__init__(parent, f"{_(rules.game.title)} · {rules.title}", _("Use these"), explanation)
        self._form, self._use = SettingsForm(rules.game), use
        self.add(self._form)
        self._form.changed.connect(self.problem.clear)
        self.submits(lambda _consent: self._finish())

    def _finish(self) -> None:
        try:
            self._use(self._form.game())
        except RuleFault as fault:
            go_to_cell(self, fault.cell)
            raise
