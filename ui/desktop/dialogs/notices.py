"""A message with more lines than its banner holds."""

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from tournament.language import _
from ui.desktop.dialogs.dialog import Dialog
from ui.desktop.widgets.controls import STRETCH, Label, button, column, row
from ui.desktop.workspace import Message


class NoticesDialog(Dialog):
    def __init__(self, parent: QWidget, message: Message) -> None:
        super().__init__(parent, "Pozzetto")
        lines = QPlainTextEdit("\n".join(message.notices), readOnly=True, tabChangesFocus=True)
        lines.setAccessibleName(message.text)
        done = button(_("Close"), self.accept, look="primary")
        self.lay_out(column(Label(message.text, "strong", wrap=True), lines), row(STRETCH, done), size=(720, 460))
        done.setFocus()
