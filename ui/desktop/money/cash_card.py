"""The cash summary, beside the list of payments."""

from PySide6.QtWidgets import QFrame

from reports.money import cash_lines
from tournament.language import _
from tournament.model import Tournament
from tournament.money.amounts import money_text
from ui.desktop.theme import px
from ui.desktop.widgets.controls import STRETCH, Label, column, frame, row


class CashCard(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("look", "card")
        self.setFixedWidth(px(340))
        self._lines: list[tuple[QFrame, Label, Label]] = []
        self._list = column(gap=6)
        self.setLayout(column(Label(_("Cash summary"), "figure"), self._list, STRETCH, margin=14))

    def show_cash(self, tournament: Tournament) -> None:
        rows = cash_lines(tournament)
        while len(self._lines) < len(rows):
            title, amount = Label(wrap=True), Label()
            self._lines.append((frame(row(title, amount, grow=0)), title, amount))
            self._list.addWidget(self._lines[-1][0])
        for number, (line, _title, _amount) in enumerate(self._lines):
            line.setVisible(number < len(rows))
        for (_line, title, amount), shown in zip(self._lines, rows, strict=False):
            look = "strong" if shown.total else ""
            title.say(shown.title, look)
            amount.say(money_text(shown.cents, tournament.purse.currency), look)
