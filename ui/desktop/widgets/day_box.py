"""A date, day first, with a calendar."""

import datetime

from PySide6.QtCore import QDate
from PySide6.QtWidgets import QDateEdit


class DayBox(QDateEdit):
    def __init__(self, name: str, day: datetime.date) -> None:
        super().__init__(QDate(day.year, day.month, day.day))
        self.setAccessibleName(name)
        self.setCalendarPopup(True)
        self.setDisplayFormat("dd/MM/yyyy")

    def day(self) -> datetime.date:
        return datetime.date(self.date().year(), self.date().month(), self.date().day())
