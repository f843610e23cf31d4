"""Standings or a ranking for a chat group or the club's web site: on the clipboard, or as a file."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QPushButton, QWidget

from reports.chat import chat_text
from reports.export import export
from reports.report import Report
from tournament.language import _, ngettext
from ui.desktop.attempt import Attempt
from ui.desktop.dialogs import files
from ui.desktop.widgets.controls import menu_button
from ui.desktop.workspace import Message, Offer, Workspace


def share_button(attempt: Attempt, report: Callable[[], Report]) -> QPushButton:
    """`report` gives what the page shows at the moment of the click."""

    def share(way: Callable[[Attempt, Report], None]) -> None:
        attempt(lambda _consent: way(attempt, report()))

    ways = (
        (_("Copy as a picture"), _copy_pictures),
        (_("Copy as text"), _copy_text),
        None,
        (_("Save as a picture…"), partial(_save, ".png")),
        (_("Save as text…"), partial(_save, ".txt")),
        (_("Save as a web page…"), partial(_save, ".html")),
    )
    return menu_button(_("Share"), "export", lambda: [way and (way[0], partial(share, way[1])) for way in ways])


def ask_where(parent: QWidget, workspace: Workspace, report: Report, suffix: str) -> Path | None:
    kind = {
        ".pdf": _("PDF documents"),
        ".xlsx": _("Excel workbooks"),
        ".csv": _("CSV files"),
        ".html": _("Web pages"),
        ".png": _("Pictures"),
        ".txt": _("Text files"),
    }[suffix]
    settings = workspace.settings
    path = files.ask_save(
        parent, report.title, f"{kind} (*{suffix})", report.file_stem + suffix, settings.export_folder
    )
    if path:
        settings.export_folder = path.parent
    return path


def _copy_text(attempt: Attempt, report: Report) -> None:
    QGuiApplication.clipboard().setText(chat_text(report))
    attempt.workspace.told.emit(Message(_("The text is copied. Paste it into the chat.")))


def _copy_pictures(attempt: Attempt, report: Report) -> None:
    from reports.render.chat_picture import chat_pictures

    _copy_picture(attempt.workspace, chat_pictures(report), 1)


def _copy_picture(workspace: Workspace, pictures: Sequence[Callable[[], bytes]], number: int) -> None:
    """A clipboard holds one at a time."""
    QGuiApplication.clipboard().setImage(QImage.fromData(pictures[number - 1]()))
    if len(pictures) == 1:
        words = _("The picture is copied. Paste it into the chat.")
    else:
        words = _("Picture {number} of {pictures} is copied. Paste it into the chat.")
    following = Offer(_("Copy the next picture"), partial(_copy_picture, workspace, pictures, number + 1))
    offers = [following] if number < len(pictures) else []
    workspace.told.emit(Message(words.format(number=number, pictures=len(pictures)), offers=offers))


def _save(suffix: str, attempt: Attempt, report: Report) -> None:
    if path := ask_where(attempt.parent, attempt.workspace, report, suffix):
        QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
        try:
            more = len(export(report, path)) - 1
        finally:
            QGuiApplication.restoreOverrideCursor()
        beside = ngettext("{count} more picture lies beside it.", "{count} more pictures lie beside it.", more)
        notices = [beside.format(count=more)] if more else []
        attempt.workspace.told.emit(Message(_("Saved as {path}").format(path=path), notices=notices))
