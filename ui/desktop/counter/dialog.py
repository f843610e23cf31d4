"""The counter, opened from a box of a table's score."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QDialog, QScrollArea, QWidget

from tournament.games import burraco
from tournament.games.hands import Count
from tournament.language import _
from tournament.model import EW, NS
from tournament.rules import FITAB, Rules
from tournament.words import side_name
from ui.desktop.counter.counter import HandCounter, Sheet
from ui.desktop.overrides import guarded
from ui.desktop.theme import px
from ui.desktop.widgets.controls import Label, button, column, row
from ui.desktop.workspace import Workspace

_TWO_SIDED = {key: game for key, game in burraco.PRESETS.items() if game.sides.start == 2}


def _usual_count(rules: Rules) -> str:
    """A club's copy of a federation's rules has another name, but seldom another scale."""
    return "fitab" if rules.scale(4).limits == FITAB.scale(4).limits else "fibur"


@guarded
class CounterDialog(QDialog):
    def __init__(
        self, parent: QWidget, workspace: Workspace, title: str, side: int, start: Sheet | None, *, adds: bool
    ) -> None:
        super().__init__(parent.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self._workspace, self._side = workspace, side
        self._preference = f"hand-count/{workspace.tournament_id}"
        chosen = workspace.file.preference(self._preference, _usual_count(workspace.tournament.rules))
        self.counter = HandCounter(_TWO_SIDED, chosen, [side_name(NS), side_name(EW)], start or Sheet())
        self.counter.tabs.setCurrentIndex(side)
        self._state = Label(wrap=True)
        self._fill = button(_("Add to the total ( * )") if adds else _("Fill in ( * )"), self._finish, look="primary")
        scroller = QScrollArea(widgetResizable=True)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setWidget(self.counter)
        buttons = row(Label(title, "strong"), self._state, button(_("Cancel"), self.reject), self._fill, grow=1)
        self.setLayout(column(scroller, buttons, gap=8, margin=14))
        self.resize(QSize(px(1120), px(640)).boundedTo(self.screen().availableSize() - QSize(20, 60)))
        self.counter.counted.connect(self._counted)
        self.counter.rules.activated.connect(self._remember_count)
        self._counted()
        self.counter.take_keyboard()

    @property
    def counts(self) -> dict[int, Count]:
        """Of each side for which something was entered; else of the side whose box it is."""
        entered = [index for index, side in enumerate(self.counter.sides) if not side.blank]
        return {index: self.counter.counts[index] for index in entered or [self._side]}

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Asterisk:
            self._finish()
        elif event.key() == Qt.Key.Key_Slash:
            self._other_side()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.focusNextChild()
        else:
            super().keyPressEvent(event)

    def _counted(self) -> None:
        self._fill.setEnabled(self.counter.settled)
        if self.counter.settled:
            self._state.say(" · ".join(f"{side_name(i)} {count.total}" for i, count in self.counts.items()), "done")
        else:
            self._state.say(_("First settle what is queried."), "warning")

    def _other_side(self) -> None:
        self.counter.tabs.setCurrentIndex(1 - self.counter.tabs.currentIndex())
        self.counter.take_keyboard()

    def _remember_count(self) -> None:
        self._workspace.file.set_preference(self._preference, self.counter.rules.value(str))

    def _finish(self) -> None:
        if self.counter.settled:
            self.accept()
        else:
            QApplication.beep()
