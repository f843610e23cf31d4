"""Starting a tournament, and changing it or its rounds later."""

import datetime
from dataclasses import replace

from PySide6.QtCore import QDate
from PySide6.QtWidgets import QDateEdit, QWidget

from tournament.actions.setup import Setup, edit_tournament, setup_of
from tournament.language import _
from tournament.model import FirstRound
from tournament.rules import PRESETS, Rules
from tournament.words import first_round_name
from ui.desktop.dialogs.form import Form
from ui.desktop.widgets.controls import Choice, Field
from ui.desktop.widgets.plan_editor import PlanEditor
from ui.desktop.workspace import Workspace


class SetupForm(Form):
    def __init__(self, parent: QWidget, title: str, verb: str, setup: Setup) -> None:
        super().__init__(parent, title, verb)
        self._setup = setup
        self.name = Field(_("Name"), text=setup.name)
        self.name.selectAll()
        self.date = QDateEdit(QDate(setup.date.year, setup.date.month, setup.date.day))
        self.date.setCalendarPopup(True)
        self.date.setAccessibleName(_("Date"))
        self.date.setDisplayFormat("dd/MM/yyyy")
        rules = {preset.name: preset for preset in PRESETS.values()} | {setup.rules.name: setup.rules}
        self.rules = Choice(_("Rules"), rules.items(), setup.rules)
        self.plan = PlanEditor(setup.plan)
        self.plan.setAccessibleName(_("Rounds"))
        seedings = [(first_round_name(seeding), seeding) for seeding in FirstRound]
        self.first_round = Choice(_("Seats in round 1"), seedings, setup.first_round)
        for control in (self.name, self.date, self.rules, self.plan, self.first_round):
            self.add(control)

    def setup(self) -> Setup:
        day = self.date.date()
        return replace(
            self._setup,
            name=self.name.text(),
            date=datetime.date(day.year(), day.month(), day.day()),
            rules=self.rules.value(Rules),
            plan=self.plan.plan(),
            first_round=self.first_round.value(FirstRound),
        )


def new_tournament_form(parent: QWidget, workspace: Workspace) -> SetupForm:
    """It starts with the last tournament's format."""
    setup, last = Setup(_("Club evening"), datetime.date.today()), workspace.file.newest_tournament_id()
    if last is not None:
        setup = replace(setup_of(workspace.file.tournament(last)), name=setup.name, date=setup.date)
    form = SetupForm(parent, _("New tournament"), _("Create"), setup)
    form.submits(lambda _consent: workspace.start_tournament(form.setup()))
    return form


def edit_tournament_form(parent: QWidget, workspace: Workspace) -> SetupForm:
    form = SetupForm(parent, _("Tournament and rounds"), _("Change"), setup_of(workspace.tournament))
    form.first_round.setEnabled(not workspace.tournament.started)
    form.submits(lambda _consent: workspace.do(edit_tournament, form.setup()))
    return form
