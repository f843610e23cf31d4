"""Asking before a backup takes a club file's place."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from tournament.language import _, format_moment
from tournament.store.backups import Backup, restore
from tournament.store.contents import contents_text
from ui.desktop.dialogs.form import Form
from ui.desktop.pages.page import Host
from ui.desktop.widgets.controls import Label


def ask_to_restore(parent: QWidget, host: Host, backup: Backup, target: Path) -> None:
    when, replacing = format_moment(backup.at), target.exists()
    form = Form(parent, _("Restore the backup of {when}?").format(when=when), _("Restore the selected"))
    lines = [_("In the backup: {contents}").format(contents=backup.contents_text)]
    told = [_("Restored the backup of {when}.").format(when=when)]
    if replacing:
        lines += [
            _("In the club file now: {contents}").format(contents=contents_text(target)),
            _(
                "All that was done after this backup leaves the club file, in every tournament."
                " Undo will not bring it back, but the present file is kept in the list of backups."
            ),
        ]
        told.append(_("The file that it replaced is kept in the list of backups."))
    for line in lines:
        form.add(Label(line, wrap=True))
    form.submits(lambda _consent: restore(target, backup.path))
    form.accepted.connect(lambda: host.open_club(target, told=" ".join(told)))
    form.open()
