"""The plan of rounds, as runs of like rounds: 3 Mitchell, then 1 Danese."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from PySide6.QtWidgets import QWidget

from tournament.language import _
from tournament.model import MAX_ROUNDS, Movement
from tournament.plans import PlannedRound
from tournament.rules import HAND_COUNTS
from tournament.words import hands_text, movement_name
from ui.desktop.widgets.controls import STRETCH, Choice, Label, button, column, number_box, row


class _Run(QWidget):
    def __init__(self, count: int, planned: PlannedRound) -> None:
        super().__init__()
        self.count = number_box(_("Number of rounds"), 1, MAX_ROUNDS, count)
        self.movement = Choice(_("Movement"), [(movement_name(m), m) for m in Movement], planned.movement)
        self.hands = Choice(_("Hands in a round"), [(hands_text(n), n) for n in HAND_COUNTS], planned.hands)
        self.remove = button(_("Remove"), None, "remove", "quiet")
        self.setLayout(row(self.count, Label("×"), self.movement, self.hands, self.remove, gap=8, grow=2))

    def rounds(self) -> list[PlannedRound]:
        return [PlannedRound(self.movement.value(Movement), self.hands.value(int))] * self.count.value()


class PlanEditor(QWidget):
    def __init__(self, plan: Sequence[PlannedRound]) -> None:
        super().__init__()
        self.runs: list[_Run] = []
        self._list = column(gap=6)
        self.more = button(_("Add rounds"), self._add_another, "add", "quiet")
        self.setLayout(column(self._list, row(self.more, STRETCH), gap=4))
        for planned, run in groupby(plan):
            self._add(len(list(run)), planned)

    def plan(self) -> list[PlannedRound]:
        return [planned for run in self.runs for planned in run.rounds()]

    def _add(self, count: int, planned: PlannedRound) -> None:
        run = _Run(count, planned)
        run.remove.clicked.connect(lambda: self._remove(run))
        self._list.addWidget(run)
        chain = [
            *([self.runs[-1].remove] if self.runs else []),
            run.count,
            run.movement,
            run.hands,
            run.remove,
            self.more,
        ]
        for earlier, later in pairwise(chain):
            self.setTabOrder(earlier, later)
        self.runs.append(run)
        self._changed()

    def _add_another(self) -> None:
        self._add(1, PlannedRound(Movement.DANESE, self.plan()[-1].hands))

    def _remove(self, run: _Run) -> None:
        self.runs.remove(run)
        run.hide()
        run.deleteLater()
        self._changed()

    def _changed(self) -> None:
        for run in self.runs:
            run.remove.setEnabled(len(self.runs) > 1)
