"""The web server inside the window, and what the phones have sent."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from PySide6.QtCore import QObject, QTimer, Signal

from tournament.errors import FileTrouble, Refused
from tournament.hall.entering import accept
from tournament.hall.inbox import Fate, Pending, Submission, pending
from tournament.store.hall_access import announce, hall_access
from tournament.store.hall_inbox import settle, submissions
from ui.desktop.phones.keys_first import KeysFirst
from ui.desktop.workspace import POLL_MILLISECONDS, Workspace
from ui.web import addresses

if TYPE_CHECKING:
    from ui.web.server import Server


class Phones(QObject):
    changed = Signal()  # the switch, the address, or what has been sent

    @staticmethod
    def of(workspace: Workspace) -> "Phones":
        """It lasts as long as the workspace, while pages come and go."""
        return workspace.findChild(Phones) or Phones(workspace)

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.workspace = workspace
        self.address = ""  # empty while the phones are off
        self._server: Server | None = None
        self._keys_first: KeysFirst | None = None
        self._sent: list[Submission] = []
        self._tournament_id: int | None = None
        self._timer = QTimer(self, interval=POLL_MILLISECONDS)
        self._timer.timeout.connect(self.look)
        self._timer.start()
        workspace.changed.connect(self._follow)
        workspace.closing.connect(self._close)
        self._follow()

    @property
    def inbox(self) -> list[Pending]:
        tournament = self.workspace.snapshot
        return pending(tournament, self._sent) if tournament and tournament.id == self._tournament_id else []

    @property
    def port(self) -> int | None:
        return self._server.port if self._server else None

    def switch_on(self) -> bool:
        """At the address that this tournament's sheets were printed with, if that can be. Whether it could."""
        from ui.web.server import Server
        from ui.web.site import Site

        file, tournament_id = self.workspace.file, self.workspace.tournament.id
        earlier, hosts = hall_access(file, tournament_id), addresses.own_addresses()
        printed = urlsplit(earlier.address if earlier else "")
        port = printed.port or addresses.USUAL_PORT
        self._server = Server(Site(file, tournament_id), addresses.EVERY_NETWORK, port, or_next=True)
        self._keys_first = KeysFirst(self._server.way, self)
        try:
            self.show_at(printed.hostname if printed.hostname in hosts else hosts[0])
        except Refused:
            self.switch_off()
            raise
        return earlier is None or earlier.address == self.address

    def show_at(self, host: str) -> None:
        """Which of the computer's addresses goes into the QR codes."""
        address = addresses.web_address(host, self.port or 0)
        self.address = announce(self.workspace.file, self.workspace.tournament.id, address).address
        self.changed.emit()

    def switch_off(self) -> None:
        self._stop_serving()
        self.changed.emit()

    def look(self) -> None:
        with suppress(FileTrouble):  # the workspace's own poll tells of it
            sent = submissions(self.workspace.file, self._tournament_id) if self._tournament_id else []
            if sent != self._sent:
                self._sent = sent
                self.changed.emit()

    def accept(
        self, chosen: Sequence[tuple[Pending, Submission]], *, read: bool = False, force: bool = False, reason: str = ""
    ) -> None:
        """One step of the history for each round. Their rivals are discarded, but only those that were on show."""
        for _round, of_round in groupby(chosen, lambda each: each[1].round):
            own = list(of_round)
            self.workspace.do(accept, own, read=read, force=force, reason=reason)
            rivals = {rival: Fate.DISCARDED for shown, _taken in own for rival in shown.submissions}
            self._settle(rivals | {taken: Fate.ACCEPTED for _shown, taken in own})

    def discard(self, submission: Submission) -> None:
        self._settle({submission: Fate.DISCARDED})

    def put_back(self, submission: Submission) -> None:
        self._settle({submission: Fate.WAITING})

    def _settle(self, fates: dict[Submission, Fate]) -> None:
        settle(self.workspace.file, self.workspace.tournament.id, fates)
        self.look()

    def _follow(self) -> None:
        """The switch is one tournament's: opening an old one must not put it on the network."""
        tournament_id = self.workspace.snapshot.id if self.workspace.snapshot else None
        if tournament_id != self._tournament_id:
            self._tournament_id, self._sent = tournament_id, []
            self.switch_off()
            self.look()

    def _close(self) -> None:
        self._timer.stop()
        self._stop_serving()

    def _stop_serving(self) -> None:
        if self._server and self._keys_first:
            self._server.stop()
            self._keys_first.deleteLater()
        self._server, self._keys_first, self.address = None, None, ""
