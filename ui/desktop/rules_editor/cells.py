"""The editor's figures. They are typed freely and judged on saving, so that nothing typed is lost or bent."""

import re

from PySide6.QtCore import Qt

from tournament.language import _
from tournament.rules_checks import RuleFault
from ui.desktop.theme import px
from ui.desktop.widgets.controls import Field

WHOLE_NUMBER = re.compile(r"[+-]?\d{1,9}", re.ASCII)


class Cell(Field):
    """Its accessible name is the one by which a `RuleFault` calls it."""

    def __init__(self, name: str, value: object, width: int = 76) -> None:
        super().__init__(name, text="" if value is None else str(value))
        self.setFixedWidth(px(width))
        self.setAlignment(Qt.AlignmentFlag.AlignRight)

    @property
    def blank(self) -> bool:
        return not self.text().strip()

    def number(self) -> int:
        return self._parsed(self.text())

    def numbers(self) -> tuple[int, ...]:
        return tuple(map(self._parsed, self.text().replace(",", " ").split()))

    def _parsed(self, text: str) -> int:
        if not WHOLE_NUMBER.fullmatch(text.strip()):
            raise RuleFault(self.accessibleName(), _("Type a whole number, in digits alone."))
        return int(text)
