"""A message with more lines than its banner holds."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from tournament.language import _
from ui.desktop.theme import px
from ui.desktop.widgets.controls import STRETCH, Label, button, column, row
from ui.desktop.workspace import Message


class NoticesDialog(QDialog):
    def __init__(self, parent: QWidget, message: Message) -> None:
        super().__init__(parent.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Pozzetto")
        lines = QPlainTextEdit("\n".join(message.notices), readOnly=True, tabChangesFocus=True)
        lines.setAccessibleName(message.text)
        done = button(_("Close"), self.accept, look="primary")
        self.setLayout(column(Label(message.text, "strong", wrap=True), lines, row(STRETCH, done), margin=20))
        self.resize(px(720), px(460))
        done.setFocus()
