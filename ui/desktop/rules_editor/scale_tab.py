"""One VP scale as it is printed, with its scores for rounds that are not played."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from tournament.language import _
from tournament.rules import SCORE_STEP, TEAMS, Points, Scale
from tournament.rules_checks import AWARDS, award_cells, band_cells, band_name, limits_of, minutes_cell
from ui.desktop.rules_editor.cells import WHOLE_NUMBER, Cell
from ui.desktop.theme import px
from ui.desktop.widgets.controls import STRETCH, Label, column, row

BANDS_IN_COLUMN = 6


def grid(*headings: str) -> QGridLayout:
    made = QGridLayout()
    made.setVerticalSpacing(px(6))
    made.setHorizontalSpacing(px(12))
    for place, heading in enumerate(headings):
        made.addWidget(Label(heading, "small"), 0, place)
    return made


def add_row(to: QGridLayout, *parts: QWidget) -> None:
    line = to.rowCount()
    for place, part in enumerate(parts):
        to.addWidget(part, line, place)


class ScaleTab(QWidget):
    def __init__(self, key: str, scale: Scale) -> None:
        super().__init__()
        self._key = key
        self._starts, self._limits = list[Cell](), list[Cell]()
        halves = [grid(_("VP"), _("Difference"), _("up to")) for _half in range(2)]
        for index, band in enumerate(scale.bands()):
            start_name, limit_name = band_cells(key, index)
            self._starts.append(Cell(start_name, band.lowest))
            limit: QWidget = Label(_("or more"), "muted")
            if band.highest is not None:
                self._limits.append(limit := Cell(limit_name, band.highest))
                limit.textEdited.connect(partial(self._start_next_band, index))
            add_row(halves[index // BANDS_IN_COLUMN], Label(band_name(index), "strong"), self._starts[-1], limit)
        others = grid("", _("VP"), _("MP"))
        self._awards: dict[str, tuple[Cell, Cell]] = {}
        for award, title in AWARDS.items():
            (vp_name, mp_name), points = award_cells(key, award), getattr(scale, award)
            self._awards[award] = Cell(vp_name, points.vp), Cell(mp_name, points.mp)
            add_row(others, Label(_(title)), *self._awards[award])
        # Teams play for as long as pairs do, by the number of hands.
        self._minutes = Cell(minutes_cell(key), scale.minutes)
        if key != TEAMS:
            add_row(others, Label(_("Minutes for a round")), self._minutes)
        self.setLayout(row(*(column(part, STRETCH) for part in (*halves, others)), STRETCH, gap=32, margin=14))

    def scale(self) -> Scale:
        starts, limits = ([cell.number() for cell in cells] for cells in (self._starts, self._limits))
        awards = {award: Points(vp.number(), mp.number()) for award, (vp, mp) in self._awards.items()}
        return Scale(limits_of(self._key, starts, limits), minutes=self._minutes.number(), **awards)

    def _start_next_band(self, band: int, limit: str) -> None:
        if WHOLE_NUMBER.fullmatch(limit.strip()):
            self._starts[band + 1].setText(str(int(limit) + SCORE_STEP))
