"""Going to another club file."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from tournament.language import _
from tournament.store.places import SUFFIX
from ui.desktop.dialogs import files
from ui.desktop.pages.page import Host, Page


def open_another_club(parent: QWidget, host: Host) -> None:
    if path := files.ask_open(parent, _("Open a club file"), files.club_files()):
        host.open_club(path)


def start_another_club(parent: QWidget, host: Host, like: Path | None = None) -> None:
    """A file that is already there is opened, never replaced."""
    name, folder = (like.stem, like.parent) if like and not like.exists() else (_("New club"), None)
    if path := files.ask_save(parent, _("Start a new club file"), files.club_files(), name + SUFFIX, folder):
        host.open_club(path, create=True)


def carry_on_in_a_copy(page: Page) -> None:
    """The way out of a full disk or a lost stick: what the window shows is saved elsewhere, and opened."""
    file = page.workspace.file
    if path := files.ask_save(page, _("Save a copy of the club file"), files.club_files(), file.path.name):
        told = _("You are now working in {path}.").format(path=path)
        page.attempt(lambda _consent: page.host.open_club(path, told=" ".join([told, *file.save_copy(path)])))
