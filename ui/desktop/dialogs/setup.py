"""Starting a tournament, and changing it or its rounds later."""

import datetime
from dataclasses import replace

from PySide6.QtWidgets import QWidget

from tournament.actions.setup import Setup, edit_tournament, setup_of
from tournament.explaining.advice import plan_minutes, plan_warnings
from tournament.language import _
from tournament.model import FirstRound, Format
from tournament.next_time import like
from tournament.rules import PRESETS, Rules
from tournament.store.seeding import seeded
from tournament.words import first_round_name, format_name
from ui.desktop.background import while_responsive
from ui.desktop.dialogs.form import Form
from ui.desktop.widgets.controls import Choice, Field, Label, button
from ui.desktop.widgets.day_box import DayBox
from ui.desktop.widgets.plan_editor import PlanEditor
from ui.desktop.workspace import Workspace


class SetupForm(Form):
    def __init__(
        self, parent: QWidget, workspace: Workspace, title: str, verb: str, setup: Setup, entrants: int
    ) -> None:
        super().__init__(parent, title, verb)
        self._setup, self._entrants = setup, entrants
        self.name, self.date = Field(_("Name"), text=setup.name), DayBox(_("Date"), setup.date)
        self.name.selectAll()
        self.format = Choice(_("Format"), [(format_name(each), each) for each in Format], setup.format)
        self.rules = Choice(_("Rules"), _rules_on_offer(workspace, setup.rules), setup.rules)
        seedings = [(first_round_name(seeding), seeding) for seeding in FirstRound]
        self.first_round = Choice(_("Seats in round 1"), seedings, setup.first_round)
        self.plan = PlanEditor(
            setup.plan, self.date.day, button(_("Suggest a plan…"), self._advise, "history", "quiet")
        )
        self.plan.setAccessibleName(_("Rounds"))
        self.outlook = Label(wrap=True)
        self.venue, self.arbiter = Field(_("Venue"), text=setup.venue), Field(_("Arbiter"), text=setup.arbiter)
        self.add(self.name, self.date)
        self.add(self.format, self.rules)
        self.add(self.first_round)
        self.add(self.plan)
        self.fields.addRow("", self.outlook)
        self.add(self.venue, self.arbiter)
        for signal in (self.plan.edited, self.format.currentIndexChanged, self.rules.currentIndexChanged):
            signal.connect(self._look_ahead)
        self._look_ahead()

    def setup(self) -> Setup:
        return replace(
            self._setup,
            name=self.name.text(),
            date=self.date.day(),
            rules=self.rules.value(Rules),
            plan=self.plan.plan(),
            first_round=self.first_round.value(FirstRound),
            format=self.format.value(Format),
            venue=self.venue.text(),
            arbiter=self.arbiter.text(),
        )

    def _look_ahead(self) -> None:
        setup, lines = self.setup(), []
        if self._entrants or not any(round_.cycles for round_ in setup.plan):
            hours, minutes = divmod(plan_minutes(setup.plan, setup.rules, self._entrants or 2, setup.format), 60)
            lines.append(_("About {hours} h {minutes} min of play.").format(hours=hours, minutes=minutes))
        warnings = plan_warnings(setup.plan, self._entrants, setup.format)[:2] if self._entrants else []
        self.outlook.say(" ".join([*lines, *warnings]), "warning" if warnings else "muted")

    def _advise(self) -> None:
        from ui.desktop.dialogs.advice import AdviceDialog

        setup = self.setup()
        AdviceDialog(self, self._entrants, setup.rules, setup.format, self.plan.set_plan).open()


def new_tournament_form(parent: QWidget, workspace: Workspace) -> SetupForm:
    """It starts with the last tournament's format."""
    setup, last = Setup(_("Club evening"), datetime.date.today()), workspace.file.newest_tournament_id()
    if last is not None:
        setup = like(workspace.file.tournament(last), setup.name, setup.date)
    form = SetupForm(parent, workspace, _("New tournament"), _("Create"), setup, 0)
    form.submits(lambda _consent: workspace.start_tournament(_seeded(workspace, form.setup())))
    return form


def edit_tournament_form(parent: QWidget, workspace: Workspace) -> SetupForm:
    tournament = workspace.tournament
    entrants = len(tournament.field_of(len(tournament.rounds)))
    form = SetupForm(parent, workspace, _("Tournament and rounds"), _("Change"), setup_of(tournament), entrants)
    form.first_round.setEnabled(not tournament.started)
    form.format.setEnabled(not tournament.entrants)
    form.submits(
        lambda _consent: workspace.do(
            edit_tournament, form.setup() if tournament.started else _seeded(workspace, form.setup())
        )
    )
    return form


def _seeded(workspace: Workspace, setup: Setup) -> Setup:
    return while_responsive(_("Working out the club's ranking…"), lambda: seeded(workspace.file, setup))


def _rules_on_offer(workspace: Workspace, own: Rules) -> list[tuple[str, Rules]]:
    offered = [(rules.name, rules) for rules in (*PRESETS.values(), *workspace.club.presets)]
    if all(rules != own for _name, rules in offered):
        offered.append((_("{rules} (as in this tournament)").format(rules=own.name), own))
    return offered
