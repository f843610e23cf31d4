"""The top of the sheet: each side's name, its total, and what is special about it now."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from tournament.language import _
from tournament.race import Race, total_text
from ui.desktop.overrides import guarded
from ui.desktop.theme import px
from ui.desktop.widgets.controls import STRETCH, Label, column, restyle, set_tip


@guarded
class SideHead(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.name, self.total, self.standing = Label(), Label(), Label()
        for label in (self.name, self.total, self.standing):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._name = ""
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setLayout(column(STRETCH, self.name, self.total, self.standing, gap=0))
        self.setContentsMargins(0, px(3), 0, px(3))

    def show_side(self, race: Race, side: int, name: str) -> None:
        won, out = race.over and side in race.leaders, race.out[side]
        self._name = name
        restyle(self.name, "muted" if out else "strong")
        set_tip(self.name, name)
        self._fit_name()
        self.total.say(total_text(race.totals[side]), "hero")
        self.total.setEnabled(not out)
        words = [_("Dealer") if side == race.dealer else "", race.side_words(side)]
        if race.over:
            words = [_("Winner") if side == race.winner else _("Place {place}").format(place=race.places[side])]
        elif out:
            words = [_("out")]
        self.standing.say(" · ".join(filter(None, words)) or " ", "done" if won or side == race.dealer else "muted")
        restyle(self, "done" if won else "")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_name()
        super().resizeEvent(event)

    def _fit_name(self) -> None:
        """Two lines at most, and never any room from another column."""
        metrics, room, words = self.name.fontMetrics(), self.width() - px(4), self._name.split()
        fitting = (n for n in range(len(words), 1, -1) if metrics.horizontalAdvance(" ".join(words[:n])) <= room)
        first = next(fitting, 1)
        lines = filter(None, (" ".join(words[:first]), " ".join(words[first:])))
        self.name.setText("\n".join(metrics.elidedText(line, Qt.TextElideMode.ElideRight, room) for line in lines))
