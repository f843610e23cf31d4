"""Editing one set of rules. A fault brings its cell to the front."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QTabWidget, QWidget

from tournament.actions.presets import save_preset
from tournament.language import _
from tournament.rules import Rules
from tournament.rules_checks import SCALE_KEYS, RuleFault, scale_name, setting_cell
from ui.desktop.dialogs.form import Form
from ui.desktop.rules_editor.other_tabs import AbsencesTab, PenaltiesTab, TieBreaksTab
from ui.desktop.rules_editor.scale_tab import ScaleTab
from ui.desktop.widgets.controls import Field
from ui.desktop.workspace import Workspace


class RulesEditor(Form):
    def __init__(self, parent: QWidget, workspace: Workspace, rules: Rules, *, replacing: str = "") -> None:
        """With nothing to replace, it makes new rules."""
        explanation = _("Tournaments that already exist keep the rules that they have.")
        super().__init__(parent, _("Edit rules") if replacing else _("New rules"), _("Save"), explanation)
        self._workspace, self._rules, self._replacing = workspace, rules, replacing
        self.name = Field(setting_cell("name"), text=rules.name)
        self.name.selectAll()
        self.add(self.name)
        self.tabs = QTabWidget(usesScrollButtons=False)
        # Only its bar is a stop: as the bar's stand-in, it would make Tab skip the name.
        self.tabs.setFocusProxy(None)  # type: ignore[arg-type]
        self.tabs.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.tabs.tabBar().setAccessibleName(_("Parts of the rules"))
        self.fields.addRow(self.tabs)
        self._scales = {key: ScaleTab(key, rules.scales[key]) for key in SCALE_KEYS}
        self._others = (PenaltiesTab(rules), AbsencesTab(rules), TieBreaksTab(rules))
        for key, tab in self._scales.items():
            self.tabs.addTab(tab, scale_name(key))
        for other, title in zip(self._others, (_("Penalties"), _("Absences"), _("Tie-breaks")), strict=True):
            self.tabs.addTab(other, title)
        self.setMinimumWidth(min(self.sizeHint().width(), self.screen().availableGeometry().width()))
        for keys, step in (("Ctrl+Tab", 1), ("Ctrl+Shift+Tab", -1)):
            QShortcut(QKeySequence(keys), self).activated.connect(lambda step=step: self._turn(step))
        for cell in self.findChildren(Field):
            cell.textEdited.connect(self.problem.clear)
        self.submits(lambda _consent: self._save())

    def _turn(self, step: int) -> None:
        self.tabs.setCurrentIndex((self.tabs.currentIndex() + step) % self.tabs.count())

    def _save(self) -> None:
        try:
            scales = {key: tab.scale() for key, tab in self._scales.items()}
            rules = replace(self._rules, name=self.name.text(), scales=scales)
            for tab in self._others:
                rules = tab.applied_to(rules)
            self._workspace.do_in_club(save_preset, rules, replacing=self._replacing)
        except RuleFault as fault:
            self._go_to(fault.cell)
            raise

    def _go_to(self, name: str) -> None:
        for cell in (each for each in self.findChildren(QWidget) if each.accessibleName() == name):
            for tab in (*self._scales.values(), *self._others):
                if tab.isAncestorOf(cell):
                    self.tabs.setCurrentWidget(tab)
            cell.setFocus()
            if isinstance(cell, Field):
                cell.selectAll()
