"""The boxes of one table's score, laid out like the paper."""

from collections.abc import Mapping

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from reports.sides import side_numbers
from tournament.language import _
from tournament.model import EW, NS, Format, Match, Round, Tournament
from tournament.score_form import Box, Depth, boxes, running_points, running_totals
from tournament.words import side_name, side_names
from ui.desktop.overrides import guarded
from ui.desktop.theme import px
from ui.desktop.widgets.controls import Field, Label

_CENTRE = Qt.AlignmentFlag.AlignCenter


class ScoreGrid(QWidget):
    edited = Signal()
    entered = Signal(Box)
    swap_wanted = Signal()
    cancelled = Signal()
    counter_wanted = Signal(Box)

    def __init__(self, depth: Depth, hands: int) -> None:
        super().__init__()
        self.detail, self.hands = depth, hands
        self.order = boxes(depth, hands)
        self.fields = {box: _BoxField(self, box) for box in self.order}
        self.names = [Label(look="names", wrap=True) for _side in (NS, EW)]
        self.totals = [Label(look="figure") for _side in (NS, EW)]
        self.points = [Label(look="figure") for _side in (NS, EW)]
        self.headings = [Label(side_name(side), "strong") for side in (NS, EW)]
        self.difference = Label(look="muted")
        self._lay_out()

    def texts(self) -> dict[Box, str]:
        return {box: field.text() for box, field in self.fields.items()}

    def set_texts(self, texts: Mapping[Box, str]) -> None:
        for box, field in self.fields.items():
            field.setText(texts.get(box, ""))

    def set_open(self, open_: bool) -> None:
        for field in self.fields.values():
            field.setEnabled(open_)

    def show_sides(self, tournament: Tournament, match: Match | None) -> None:
        for index, (heading, names) in enumerate(zip(self.headings, self.names, strict=True)):
            side = match.sides[index] if match else None
            number = f" · {side_numbers(side)}" if side else ""
            heading.setText(side_name(index) + number + (f" (+{side.bonus})" if side and side.bonus else ""))
            names.setText(side_names(tournament, side) if side else "")

    def recount(self, tournament: Tournament, round_: Round, match: Match | None) -> None:
        totals = running_totals(match, self.texts()) if match else [None, None]
        both = running_points(tournament, round_, match, totals) if match else None
        for index, total in enumerate(totals):
            self.totals[index].setText("–" if total is None else str(total))
            self.points[index].setText(str(both[index].vp) if both else "–")
        teams = tournament.format is Format.TEAMS
        words = _("Difference over both rooms: {points}") if teams else _("Difference: {points}")
        self.difference.setText(words.format(points=abs(both[NS].mp) if both else "–"))

    def focused_box(self) -> Box:
        return next((box for box, field in self.fields.items() if field is self.focusWidget()), self.order[0])

    def focus(self, box: Box) -> None:
        self.fields[box].setFocus()
        self.fields[box].selectAll()

    def _lay_out(self) -> None:
        grid, parts = QGridLayout(self), 2 if self.detail is Depth.BREAKDOWN else 1
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(px(3))
        grid.setColumnMinimumWidth(1 + parts, px(4))
        starts, below = (1, 2 + parts), 4 + self.order[-1].hand
        for side, start in enumerate(starts):
            lines = {
                0: self.headings[side],
                1: self.names[side],
                below: self.totals[side],
                below + 1: self.points[side],
            }
            for line, label in lines.items():
                label.setAlignment(_CENTRE)
                grid.addWidget(label, line, start, 1, parts)
            self.names[side].setMinimumHeight(2 * self.names[side].fontMetrics().lineSpacing())
            for part in range(parts):
                grid.setColumnStretch(start + part, 1)
                if parts > 1:
                    grid.addWidget(Label(_part_name(part), "small"), 2, start + part, _CENTRE)
        for box, field in self.fields.items():
            grid.addWidget(field, 3 + box.hand, starts[box.side] + box.part)
            if self.detail is not Depth.TOTALS and box.side == box.part == 0:
                grid.addWidget(Label(str(box.hand + 1), "small"), 3 + box.hand, 0, _CENTRE)
        grid.addWidget(Label(_("Total"), "small"), below, 0)
        grid.addWidget(Label(_("VP"), "small"), below + 1, 0)
        grid.addWidget(self.difference, below + 2, 0, 1, -1, _CENTRE)


def _part_name(part: int) -> str:
    return (_("Base"), _("Points"))[part]


@guarded
class _BoxField(Field):
    def __init__(self, grid: ScoreGrid, box: Box) -> None:
        words = [side_name(box.side)]
        words += [_("Total")] if grid.detail is Depth.TOTALS else [_("Hand {hand}").format(hand=box.hand + 1)]
        words += [_part_name(box.part)] if grid.detail is Depth.BREAKDOWN else []
        super().__init__(", ".join(words), "score")
        self._grid, self._box = grid, box
        self.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.setMinimumWidth(px(64))
        self.textEdited.connect(grid.edited)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        grid, key = self._grid, event.key()
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            grid.entered.emit(self._box)
        elif key == Qt.Key.Key_Slash:
            grid.swap_wanted.emit()
        elif key in (Qt.Key.Key_F2, Qt.Key.Key_Asterisk):
            grid.counter_wanted.emit(self._box)
        elif key == Qt.Key.Key_Escape:
            grid.cancelled.emit()
        elif key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            place = grid.order.index(self._box) + (1 if key == Qt.Key.Key_Down else -1)
            grid.focus(grid.order[min(max(place, 0), len(grid.order) - 1)])
        elif key == Qt.Key.Key_Backspace and not self.text() and self._box != grid.order[0]:
            grid.focus(grid.order[grid.order.index(self._box) - 1])
        else:
            super().keyPressEvent(event)
