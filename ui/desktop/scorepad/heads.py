"""The top of the sheet: each side's name, its total, and what is special about it now."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSizePolicy

from tournament.language import _
from tournament.race import Race, total_text
from ui.desktop.widgets.controls import STRETCH, Label, column, restyle


class SideHead(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.name, self.total, self.standing = Label(wrap=True), Label(), Label(look="small", wrap=True)
        for label in (self.name, self.total, self.standing):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        # A long name wraps, and never takes room from another column.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setLayout(column(STRETCH, self.name, self.total, self.standing, gap=0, margin=3))

    def show_side(self, race: Race, side: int, name: str) -> None:
        won, out = race.over and side in race.leaders, race.out[side]
        self.name.say(name, "muted" if out else "strong")
        self.total.say(total_text(race.totals[side]), "hero")
        self.total.setEnabled(not out)
        words = [_("Dealer") if side == race.dealer else "", race.side_words(side)]
        if race.over:
            words = [_("Winner") if side == race.winner else _("Place {place}").format(place=race.places[side])]
        elif out:
            words = [_("out")]
        self.standing.say(" · ".join(filter(None, words)) or " ", "done" if won or side == race.dealer else "muted")
        restyle(self, "done" if won else "")
