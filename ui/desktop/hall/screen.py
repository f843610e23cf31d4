"""The hall's picture. The projector shows it, and the desk shows it small."""

from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from reports.hall import find_your_table, hall_standings, podium
from reports.report import Table
from tournament.hall.choices import View, public_clock
from tournament.hall.clock import WARNING_SECONDS
from tournament.language import _, format_date
from tournament.model import Tournament
from tournament.stages import session_of
from tournament.words import round_name
from ui.desktop.hall import hall as halls
from ui.desktop.hall.hall import Hall
from ui.desktop.hall.slides import FELT, GOLD, LEFT, PALE, RIGHT, WHITE, draw_logo, draw_podium, draw_rows, part, write
from ui.desktop.overrides import guarded
from ui.desktop.phones.phones import Phones
from ui.desktop.phones.qr import draw_qr

PAGE_SECONDS = 10
REVEAL_SECONDS = 8
LINES_IN_TWO_COLUMNS, LINES_IN_ONE = 10, 12
FEWEST_LINES = 8


@guarded
class HallScreen(QWidget):
    def __init__(self, hall: Hall) -> None:
        super().__init__()
        self._hall = hall
        self._shown: object = None
        self._tables: tuple[object, list[Table], Tournament | None] = (None, [], None)
        self.setAccessibleName(_("What the hall sees"))
        hall.ticked.connect(self._redraw_if_changed)

    @property
    def view(self) -> View:
        return self._hall.view()[0]

    def pages(self) -> list[list[Table]]:
        """Each page is one or two columns of rows."""
        columns, lines = self._shape()
        pages = []
        for table in self._whole_tables():
            pieces = [replace(table, rows=table.rows[n : n + lines]) for n in range(0, len(table.rows), lines)]
            pages += [pieces[n : n + columns] for n in range(0, len(pieces), columns)]
        return pages

    def page_number(self) -> int:
        """From 0."""
        return int(self._hall.view()[1] // PAGE_SECONDS) % max(len(self.pages()), 1)

    def revealed(self) -> int:
        """Steps of the podium, from the bottom: by the director's button, or else by themselves."""
        by_hand = self._hall.choices.view is View.PODIUM
        return self._hall.revealed if by_hand else int(self._hall.view()[1] // REVEAL_SECONDS)

    def clock_text(self) -> str:
        tournament = self._hall.workspace.snapshot
        clock = public_clock(tournament, self._hall.choices) if tournament else None
        return clock.text(halls.now()) if clock else ""

    def paintEvent(self, event: QPaintEvent) -> None:
        tournament, view, whole = self._hall.workspace.snapshot, self.view, QRectF(self.rect())
        top, body = part(whole, 0.03, 0.02, 0.94, 0.1), part(whole, 0.03, 0.13, 0.94, 0.84)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.fillRect(whole, FELT)
            if tournament is None:
                return
            if address := Phones.of(self._hall.workspace).address:
                body, beside = part(body, 0, 0, 0.8, 1), part(body, 0.82, 0.25, 0.18, 0.5)
                draw_qr(painter, part(beside, 0, 0, 1, 0.8), address)
                write(painter, part(beside, 0, 0.8, 1, 0.2), address, 0.1 * beside.height(), PALE)
            title, corner = self._draw_body(painter, body, tournament, view)
            if view is not View.CLOCK:
                corner = "   ".join(filter(None, (corner, self.clock_text())))
            write(painter, part(top, 0, 0, 0.76, 1), title, 0.65 * top.height(), WHITE, LEFT, bold=True)
            write(painter, part(top, 0.77, 0, 0.23, 1), corner, 0.55 * top.height(), PALE, RIGHT)

    def _draw_body(self, painter: QPainter, body: QRectF, tournament: Tournament, view: View) -> tuple[str, str]:
        """Returns the title, and the words for the corner."""
        height = body.height()
        if pages := self.pages():
            number, (columns, lines) = self.page_number(), self._shape()
            for place, table in enumerate(pages[number]):
                draw_rows(painter, part(body, 0.51 * place, 0, 1 if columns == 1 else 0.49, 1), table, lines)
            return pages[number][0].title, f"{number + 1}/{len(pages)}" if len(pages) > 1 else ""
        if view is View.PODIUM:
            draw_podium(painter, body, podium(tournament), self.revealed(), _("VP"))
        elif view is View.CLOCK and (clock := public_clock(tournament, self._hall.choices)):
            left = clock.left(halls.now())
            words = self.clock_text() if left else _("Time is up.")
            write(painter, body, words, 0.6 * height, GOLD if left <= WARNING_SECONDS else WHITE, bold=True)
            return _("Check the standings") if clock.checking else round_name(clock.round), ""
        elif view is View.MESSAGE:
            write(painter, body, self._hall.choices.message, 0.2 * height, bold=True)
        else:
            day = session_of(tournament, max(len(tournament.published_rounds), 1)).date
            draw_logo(painter, part(body, 0.3, 0, 0.4, 0.28), tournament.club.logo)
            write(painter, part(body, 0, 0.3, 1, 0.32), tournament.name, 0.17 * height, bold=True)
            write(
                painter,
                part(body, 0, 0.63, 1, 0.22),
                f"{tournament.club.name}\n{format_date(day)}".strip(),
                0.07 * height,
                PALE,
            )
            return "", ""
        return tournament.name, ""

    def _shape(self) -> tuple[int, int]:
        """Columns on a page, and rows in a column."""
        most = max((len(table.rows) for table in self._whole_tables()), default=0)
        if self.view is View.SEATING and most > FEWEST_LINES:
            return 2, min(max(-(-most // 2), FEWEST_LINES), LINES_IN_TWO_COLUMNS)
        return 1, min(max(most, FEWEST_LINES), LINES_IN_ONE)

    def _whole_tables(self) -> list[Table]:
        tournament, view = self._hall.workspace.snapshot, self.view
        if tournament is None or view not in (View.SEATING, View.STANDINGS):
            return []
        if self._tables[0] != (view, id(tournament)):
            tables = [find_your_table(tournament)] if view is View.SEATING else hall_standings(tournament)
            # The tournament is kept too, so that its id stays its own.
            self._tables = ((view, id(tournament)), tables, tournament)
        return self._tables[1]

    def _redraw_if_changed(self) -> None:
        if self.isVisible():
            hall = self._hall
            shown = (
                id(hall.workspace.snapshot),
                hall.choices,
                self.view,
                self.page_number(),
                self.revealed(),
                self.clock_text(),
                Phones.of(hall.workspace).address,
            )
            if shown != self._shown:
                self._shown = shown
                self.update()
