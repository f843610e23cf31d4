"""Registering by typing: a few letters, Enter, a few letters, Enter."""

from collections.abc import Callable

from PySide6.QtWidgets import QCheckBox, QFrame

from tournament.actions.entries import Entry, register
from tournament.actions.waiting import add_waiting
from tournament.errors import Refused
from tournament.language import _
from tournament.pairing.joining import round_in_play
from ui.desktop.widgets.controls import Label, button, column, row
from ui.desktop.widgets.player_field import PlayerField
from ui.desktop.workspace import Workspace


class Registration(QFrame):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.setProperty("look", "card")
        self.first = PlayerField(_("First player"), workspace)
        self.second = PlayerField(_("Second player"), workspace, partner=self.first)
        for field in (self.first, self.second):
            field.setPlaceholderText(field.accessibleName())
        for signal in (self.first.chosen, self.first.returnPressed):
            signal.connect(self._first_done)
        for signal in (self.second.chosen, self.second.returnPressed):
            signal.connect(self._add_pair)
        self.booked, self._join_now = QCheckBox(_("Booked, not here yet")), QCheckBox()
        self._join_now.setChecked(True)
        self.problem = Label(look="error", wrap=True)
        names = row(
            self.first,
            self.second,
            button(_("Add pair"), self._add_pair, "add"),
            button(_("Came alone"), self._add_alone, "people"),
        )
        self.setLayout(column(names, row(self.booked, self._join_now, self.problem, gap=18, grow=2), gap=8, margin=12))

    @property
    def join_now(self) -> bool:
        return self._join_now.isChecked()

    def refresh(self) -> None:
        tournament = self._workspace.tournament
        playing = round_in_play(tournament)
        self._join_now.setVisible(playing is not None)
        if playing:
            self._join_now.setText(_("Newcomers join round {round} now").format(round=playing.number))

    def _first_done(self) -> None:
        if self.first.text().strip():
            self.second.setFocus()
            self.second.selectAll()
            if not self.second.text():
                self.second.suggest()

    def _add_pair(self) -> None:
        if empty := next((field for field in (self.first, self.second) if not field.text().strip()), None):
            self.problem.setText(_("Type both names. For a player with no partner, press “Came alone”."))
            empty.setFocus()
            return
        entry = Entry((self.first.choice, self.second.choice), present=not self.booked.isChecked())
        self._add(lambda: self._workspace.do(register, [entry], join_now=self.join_now))

    def _add_alone(self) -> None:
        if self.first.text().strip() and self.second.text().strip():
            self.problem.setText(_("Two names are typed. For a player alone, type only one."))
            return
        field = self.second if self.second.text().strip() else self.first
        self._add(lambda: self._workspace.do(add_waiting, field.choice))

    def _add(self, run: Callable[[], object]) -> None:
        try:
            run()
        except Refused as refusal:
            self.problem.setText(str(refusal))
            self.first.selectAll()
        else:
            self.problem.clear()
            self.first.set_player(None)
            self.second.set_player(None)
        self.first.setFocus()
