"""Which boxes a round's scores are typed in: the depth, which the tournament remembers, and the layout."""

from contextlib import suppress

from tournament.errors import FileTrouble
from tournament.language import _
from tournament.model import Format, Round, Tournament
from tournament.score_form import Depth, depths, in_columns, usual_depth
from ui.desktop.widgets.controls import Choice
from ui.desktop.widgets.score_boxes import ScoreBoxes
from ui.desktop.widgets.score_grid import ScoreGrid
from ui.desktop.workspace import Workspace


def boxes_for(tournament: Tournament, round_: Round, depth: Depth) -> ScoreBoxes:
    if in_columns(tournament.rules, round_):
        return ScoreGrid(depth, round_.hands, teams=tournament.format is Format.TEAMS)
    from ui.desktop.widgets.seat_grid import SeatGrid

    return SeatGrid(depth, tournament.rules)


class DepthChoice(Choice):
    def __init__(self, workspace: Workspace, round_number: int) -> None:
        super().__init__(_("What to type"))
        self._workspace, self._round_number = workspace, round_number

    @property
    def remembered(self) -> Depth:
        """It may have been chosen on the page of a round that has other depths."""
        usual = usual_depth(self._workspace.tournament.rules)
        depth = Depth(self._workspace.file.preference(self._preference, usual))
        return depth if depth in self._depths else Depth.HANDS

    def remember(self) -> None:
        with suppress(FileTrouble):  # a file that cannot be changed can still be looked at
            self._workspace.file.set_preference(self._preference, self.value(Depth))

    def show_depth(self, chosen: Depth) -> None:
        self.offer([(name, depth) for depth, name in self._depths.items()], chosen)

    @property
    def _depths(self) -> dict[Depth, str]:
        tournament = self._workspace.tournament
        return depths(tournament.rules, tournament.round(self._round_number))

    @property
    def _preference(self) -> str:
        return f"score-depth/{self._workspace.tournament_id}"
