"""The federations' rules and the club's own."""

import re
from dataclasses import replace
from itertools import count

from reports.report import Column
from tournament.actions.presets import delete_preset, is_taken, save_preset
from tournament.language import _
from tournament.rules import PRESETS, Rules
from tournament.rules_file import SUFFIX, read_rules, write_rules
from tournament.words import points_text, tie_break_name
from ui.desktop.dialogs import files
from ui.desktop.pages.page import Host, Page
from ui.desktop.rules_editor.editor import RulesEditor
from ui.desktop.widgets.controls import STRETCH, button, column, row
from ui.desktop.widgets.data_table import DataTable, Muted
from ui.desktop.workspace import Message, Workspace


def _kinds() -> str:
    return f"{_('Rules')} (*{SUFFIX})"


class RulesPage(Page):
    club_wide = True

    def __init__(self, workspace: Workspace, host: Host) -> None:
        super().__init__(workspace, host)
        self._listed: list[Rules] = []
        self.table = DataTable(_("Rules"))
        self._own_only = [button(_("Edit…"), self._edit, "edit"), button(_("Delete"), self._delete, "remove")]
        buttons = row(
            button(_("Copy…"), self._copy, "add", "primary"),
            *self._own_only,
            STRETCH,
            button(_("Import…"), self._import, "import"),
            button(_("Export…"), self._export, "export"),
        )
        self.setLayout(column(self.table, buttons, gap=8, grow=0))
        self.table.opened.connect(self._open)
        self.table.selection_moved.connect(self._enable_buttons)

    def heading(self) -> tuple[str, str]:
        return _("Rules"), _("Copy a federation's rules to make the club's own, and choose them for a new tournament.")

    def refresh(self) -> None:
        known, self._listed = self._listed, [*PRESETS.values(), *self.workspace.club.presets]
        columns = (Column(_("Name"), strong=True), Column(""), Column(_("Rest in 4 hands")), Column(_("Tie-breaks")))
        rows = [
            (
                rules.name,
                Muted(_("Club") if index >= len(PRESETS) else _("Federation")),
                points_text(rules.scale(4).rest),
                ", ".join(map(tie_break_name, rules.tie_breaks)),
            )
            for index, rules in enumerate(self._listed)
        ]
        self.table.show_rows(columns, rows)
        changed = (index for index, rules in enumerate(self._listed) if rules not in known)
        self.table.selectRow(next(changed, self.table.selected_row or 0))
        self._enable_buttons()

    def take_keyboard(self) -> None:
        self.table.setFocus()

    @property
    def _selected(self) -> Rules:
        return self._listed[self.table.selected_row or 0]

    @property
    def _is_own(self) -> bool:
        return (self.table.selected_row or 0) >= len(PRESETS)

    def _enable_buttons(self) -> None:
        for each in self._own_only:
            each.setEnabled(self._is_own)

    def _open(self) -> None:
        (self._edit if self._is_own else self._copy)()

    def _edit(self) -> None:
        RulesEditor(self, self.workspace, self._selected, replacing=self._selected.name).open()

    def _copy(self) -> None:
        self._edit_as_new(self._selected)

    def _edit_as_new(self, rules: Rules) -> None:
        names = (f"{rules.name} {number}" for number in count(2))
        free = next(name for name in names if not is_taken(self.workspace.club, name))
        RulesEditor(self, self.workspace, replace(rules, name=free)).open()

    def _delete(self) -> None:
        self.table.setFocus()
        self.attempt(lambda _consent: self.workspace.do_in_club(delete_preset, self._selected.name))

    def _import(self) -> None:
        if path := files.ask_open(self, _("Import rules"), _kinds()):
            self.attempt(lambda _consent: self._add(read_rules(path)))

    def _add(self, rules: Rules) -> None:
        if is_taken(self.workspace.club, rules.name):
            self._edit_as_new(rules)
        else:
            self.workspace.do_in_club(save_preset, rules)

    def _export(self) -> None:
        rules = self._selected
        path = files.ask_save(self, _("Export rules"), _kinds(), re.sub(r"[^\w -]", "_", rules.name) + SUFFIX)
        if path and self.attempt(lambda _consent: write_rules(rules, path)):
            self.workspace.told.emit(Message(_("Saved a copy as {path}.").format(path=path)))
