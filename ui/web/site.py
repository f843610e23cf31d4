"""What the pages are made from, shared by the server's threads."""

import threading
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import TypeVar, cast

from flask import abort, current_app, request

from tournament.hall.access import Access
from tournament.language import _, current_language
from tournament.model import Tournament
from tournament.store.club_file import ClubFile
from tournament.store.hall_access import hall_access
from tournament.store.hall_choices import hall_choices
from ui.web.tries import Tries

FRESH_SECONDS = 2.0

Made = TypeVar("Made")


@dataclass(frozen=True)
class Glance:
    """The tournament as the public sees it, with all that has been made of it so far."""

    tournament: Tournament
    standings_held: bool
    _made: dict[Hashable, object] = field(default_factory=dict)
    _lock: threading.RLock = field(default_factory=threading.RLock)

    def once(self, key: Hashable, make: Callable[[], Made]) -> Made:
        key = (current_language(), key)
        if key not in self._made:
            with self._lock:
                if key not in self._made:
                    self._made[key] = make()
        return cast(Made, self._made[key])


class Site:
    def __init__(self, file: ClubFile, tournament_id: int, fresh_seconds: float = FRESH_SECONDS) -> None:
        """The public pages may lag by `fresh_seconds`, so that no number of phones costs the desk more."""
        self.file, self.tournament_id = file, tournament_id
        self.tries = Tries()
        self._fresh_seconds, self._lock = fresh_seconds, threading.Lock()
        self._glance: Glance | None = None
        self._glanced_at = 0.0

    def tournament(self) -> Tournament:
        return self.file.tournament(self.tournament_id)

    def access(self) -> Access | None:
        """For a request that is about to be judged by its link or code."""
        if self.tries.spent(request.remote_addr or ""):
            abort(429, _("Too many wrong tries. Wait a minute, and try again."))
        return hall_access(self.file, self.tournament_id)

    def note_wrong_try(self) -> None:
        self.tries.failed(request.remote_addr or "")

    def glance(self) -> Glance:
        with self._lock:
            old = self._glance
            if old and time.monotonic() - self._glanced_at < self._fresh_seconds:
                return old
            tournament = self.tournament()
            held = hall_choices(self.file, tournament.id).standings_held
            unchanged = old and old.tournament is tournament and old.standings_held == held
            self._glance = old if old and unchanged else Glance(tournament, held)
            self._glanced_at = time.monotonic()
            return self._glance


def site() -> Site:
    return cast(Site, current_app.extensions["site"])
