"""From the counter into the boxes of one table's score."""

from collections.abc import Mapping

from tournament.games.hands import Count
from tournament.language import _
from tournament.model import Match
from tournament.score_form import Box, Depth, texts_of
from tournament.words import side_name
from ui.desktop.counter.dialog import CounterDialog
from ui.desktop.widgets.score_grid import ScoreGrid
from ui.desktop.workspace import Workspace


class Filler:
    """It keeps what was entered for each hand, so that a count can be corrected."""

    def __init__(self, grid: ScoreGrid, workspace: Workspace, match: Match) -> None:
        self._grid, self._workspace, self._match = grid, workspace, match
        self._sheets: dict[int, list[str]] = {}

    def count(self, box: Box) -> None:
        adds, table = self._grid.detail is Depth.TOTALS, self._match.table
        words = _("Table {table}") if adds else _("Table {table}, hand {hand}")
        title = words.format(table=table, hand=box.hand + 1)
        game, names = self._workspace.tournament.rules.game, [side_name(0), side_name(1)]
        dialog = CounterDialog(self._grid, game, names, title, box.side, self._sheets.get(box.hand, ()), adds=adds)
        dialog.accepted.connect(lambda: self._fill(box.hand, dialog.counts, dialog.counted))
        dialog.open()

    def _fill(self, hand: int, counts: Mapping[int, Count], sheet: list[str]) -> None:
        grid, filled = self._grid, dict[Box, str]()
        for side, count in counts.items():
            if grid.detail is Depth.BREAKDOWN:
                filled |= {Box(hand, side, 0): str(count.base), Box(hand, side, 1): str(count.card_points)}
            elif grid.detail is Depth.HANDS:
                filled[Box(hand, side)] = str(count.total)
            else:
                filled[Box(hand, side)] = self._added(Box(hand, side), count.total)
        if grid.detail is not Depth.TOTALS:
            self._sheets[hand] = sheet
        grid.set_texts(grid.texts() | filled)
        grid.edited.emit()
        grid.focus(max(filled))

    def _added(self, box: Box, points: int) -> str:
        """To the hands typed so far. A total that was saved earlier is being replaced."""
        typed = self._grid.texts()[box].strip().rstrip("+ ")
        if not typed or typed == texts_of(self._match, Depth.TOTALS).get(box):
            return str(points)
        return f"{typed}{points:+}"
