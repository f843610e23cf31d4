"""An open club file: snapshots to read, and the one door through which actions write."""

import datetime
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from sqlite3 import IntegrityError
from typing import Any, Concatenate, NamedTuple, ParamSpec, Self, TypeVar

from tournament.change import Archive, Change, ClubChange, Event
from tournament.errors import FileDamaged, FileTrouble, Refused
from tournament.history import MAIN_DESK, HistoryEntry
from tournament.language import _
from tournament.model import Club, PastEvening, Tournament
from tournament.store import backups as backing
from tournament.store import erasing, files, journal, loading, troubles
from tournament.store.attendance import Visit, load_visits
from tournament.store.connection import Connection
from tournament.store.database import Database, create_if_missing
from tournament.store.journal import Direction, Mark, Scope
from tournament.store.loading import Summary
from tournament.store.occasions import CLUB_OCCASIONS, Occasion, occasion_of
from tournament.store.rescue import rescue
from tournament.store.saving import club_edits, past_evening_edits, tournament_edits
from tournament.store.slow_backups import BackupsAside, is_large
from tournament.store.totals_reader import TotalsReader

LARGEST_ID = 2**63 - 1

Arguments = ParamSpec("Arguments")
AnyChange = TypeVar("AnyChange", Change, ClubChange)


@dataclass
class _Remembered:
    """The last snapshots, good until another connection commits."""

    version: tuple[int, int] | None = None
    mark: Mark = field(default_factory=Mark)
    revision_offset: int = 0
    club: Club | None = None
    tournament: Tournament | None = None
    at_desk: Tournament | None = None  # kept even when out of date: it is what can be rescued
    pads: Mapping[int, Tournament] = field(default_factory=dict)  # likewise, the scorepads written on


class View(NamedTuple):
    revision: int
    club: Club
    tournament: Tournament | None


class ClubFile:
    """Threads may share one. After a `FileTrouble` it works again as soon as the cause is gone."""

    def __init__(self, path: Path, *, create: bool = False, backups: bool = True, aside: bool = False) -> None:
        """`create` makes the file if there is none. A throw-away file needs no automatic `backups`.

        With `aside`, those of a large file are made in the background, and a failure is told with a later action.
        """
        self.path = path
        self.notices: list[str] = []  # what the director should know about the opening
        self._automatic_backups = backups
        self._aside = BackupsAside() if aside else None
        self._remembered = _Remembered()
        created = create and create_if_missing(path)
        # The pages of a large file are left for its backups to check.
        self._database = Database(path, self._back_up_before_migration, trusted=is_large(path))
        try:
            with self.transaction():
                mark = self._remembered.mark
            if backups and mark.id and backing.is_due(path, Occasion.OPENED, mark.fingerprint):
                self.notices += self._back_up_automatically(Occasion.OPENED)
            if backups and created and backing.list_backups(path):
                told = _("{path} was missing, so an empty club file was made. The earlier one has backups to restore.")
                self.notices.append(told.format(path=path))
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def close(self) -> None:
        if self._aside:
            self._aside.finish()
        self._database.close()

    def revision(self) -> int:
        """Grows with every action, undo, redo and restore, from any process."""
        with self.transaction():
            return self._remembered.mark.id + self._remembered.revision_offset

    def view(self, tournament_id: int | None) -> View:
        """All of one moment. After an action of this file's own, nothing is read back."""
        with self.transaction() as connection:
            found, known = self._found(connection, tournament_id), self._remembered
            tournament = found if found and not found.scorepad else None
            return View(known.mark.id + known.revision_offset, self._club(connection), tournament)

    def club(self) -> Club:
        with self.transaction() as connection:
            return self._club(connection)

    def tournament(self, tournament_id: int) -> Tournament:
        with self.transaction() as connection:
            return self._tournament(connection, tournament_id)

    def totals(self, ids: Sequence[int]) -> list[Tournament]:
        """Those that exist, with only as much of each as its standings need, to read many quickly."""
        with self._reading() as connection:
            club = self._club(connection)
            found = list(filter(None, (loading.load_tournament(connection, club, each, TotalsReader) for each in ids)))
        if not all(map(loading.hangs_together, found)):
            raise troubles.damaged(self.path)
        return found

    def summaries(self) -> list[Summary]:
        """Every tournament, the latest date first."""
        with self._reading() as connection:
            return loading.load_summaries(connection)

    def ranked_games(self) -> list[str]:
        """Those of which the club has an evening or a season; else the usual one."""
        with self._reading() as connection:
            return loading.load_ranked_games(connection)

    def past_evenings(self) -> list[PastEvening]:
        """The earliest first, after those that have no date."""
        with self._reading() as connection:
            return loading.load_past_evenings(connection)

    def visits(self) -> dict[int, list[Visit]]:
        with self._reading() as connection:
            return load_visits(connection)

    @contextmanager
    def archive(self) -> Iterator[Archive]:
        """To see what an action would do. Nothing is saved."""
        with self.transaction() as connection:
            yield _OpenArchive(self, connection)

    def newest_tournament_id(self) -> int | None:
        with self.transaction() as connection:
            query = "SELECT max(id) FROM tournament WHERE NOT scorepad"
            newest: int | None = connection.value(query)
            return newest

    def has_tournament(self, tournament_id: int) -> bool:
        with self.transaction() as connection:
            query = "SELECT 1 FROM tournament WHERE id = ? AND NOT scorepad"
            return abs(tournament_id) <= LARGEST_ID and bool(connection.value(query, (tournament_id,)))

    def scorepad_ids(self, *, unfinished: bool = False) -> list[int]:
        """The oldest first. `tournament` reads a scorepad, and `desk` writes on it."""
        with self.transaction() as connection:
            query = "SELECT id FROM tournament WHERE scorepad AND NOT (closed AND ?) ORDER BY id"
            return connection.values(query, (unfinished,))

    def scorepad_in_hand(self) -> int | None:
        """The one on which the main desk last worked, unless it has done anything else since. It may be undone."""
        with self.transaction() as connection:
            return journal.last_scorepad(connection, MAIN_DESK)

    def last_undone_tournament_id(self, desk: str = MAIN_DESK) -> int | None:
        """Where a redo belongs when nobody says: it may be a tournament whose creation was undone."""
        newest = self.newest_tournament_id()
        with self.transaction() as connection:
            return journal.last_undone_tournament(connection, desk, newest or 0) or newest

    def partners(self, player: int) -> list[int]:
        """Everybody that a player has been entered with, the usual partner first."""
        with self.transaction() as connection:
            return loading.load_partners(connection, player)

    def desk(self, tournament_id: int | None, name: str = MAIN_DESK) -> "Desk":
        if tournament_id is not None and abs(tournament_id) > LARGEST_ID:
            raise _no_tournament(tournament_id)
        return Desk(self, Scope(name, tournament_id))

    def do(
        self,
        action: Callable[Concatenate[Club, Arguments], AnyChange],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> AnyChange:
        """Run an action on the club, such as starting a tournament."""
        with self.transaction(writing=True) as connection:
            club = self._club(connection)
            change: AnyChange = action(club, *args, **kwargs)
            if isinstance(change, Change):
                self._save(connection, Scope(MAIN_DESK, change.tournament.id), club, None, change)
            else:
                self._save_club(connection, _OpenArchive(self, connection), change)
        if isinstance(change, ClubChange) and change.erased:
            try:
                self._database.compact()
            except FileTrouble as trouble:
                told = _("The player is erased, but traces of the name may be left in the file's spare room. {cause}")
                return replace(change, notices=(told.format(cause=trouble), *change.notices))
        return replace(change, notices=(*change.notices, *self._back_up_after(change.event)))

    def do_in_archive(
        self,
        action: Callable[Concatenate[Archive, Arguments], ClubChange],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> ClubChange:
        """Run an action on the club that needs its tournaments or past evenings, such as a merge."""
        with self.transaction(writing=True) as connection:
            archive = _OpenArchive(self, connection)
            change = action(archive, *args, **kwargs)
            self._save_club(connection, archive, change)
        return replace(change, notices=(*change.notices, *self._back_up_after(change.event)))

    def preference(self, name: str, default: Any = None) -> Any:
        with self._reading() as connection:
            value = connection.value("SELECT value FROM preference WHERE name = ?", (name,))
            return default if value is None else json.loads(value)

    def set_preference(self, name: str, value: Any) -> None:
        with self.transaction(writing=True) as connection:
            connection.execute("INSERT OR REPLACE INTO preference VALUES (?, ?)", (name, json.dumps(value)))

    def back_up(self) -> Path:
        """Now, by hand. Such a backup is never thinned away."""
        content, mark = self._content()
        return backing.back_up_by_hand(self.path, content, mark.fingerprint)

    def save_copy(self, target: Path) -> tuple[str, ...]:
        """Returns notices. If the file is out of reach, the copy is the newest backup plus the tournament in hand."""
        if files.same_file(target, self.path):
            raise FileTrouble(_("{path} is the club file itself. Choose another name or folder.").format(path=target))
        content = None
        try:
            content, _mark = self._content()
            files.write_checked(target, content)
        except FileTrouble as trouble:
            at_target = content is not None and not isinstance(trouble, FileDamaged)
            shown = list(filter(None, (self._remembered.at_desk, *self._remembered.pads.values())))
            if at_target or not shown:
                raise
            return (rescue(self.path, shown, target),)
        return ()

    def _content(self) -> tuple[bytes, Mark]:
        with self.transaction() as connection:
            return connection.serialize(), self._remembered.mark

    def _back_up_after(self, done: Event) -> list[str]:
        """The window backs up each import or merge. Commands pause between backups, as a script may run hundreds."""
        occasion, fingerprint = CLUB_OCCASIONS.get(done.code), self._remembered.mark.fingerprint
        if occasion is None or not backing.is_due(self.path, occasion, fingerprint, pausing=self._aside is None):
            return []
        return self._back_up_automatically(occasion)

    def _back_up_automatically(self, occasion: Occasion | None) -> list[str]:
        """Never fails: returns what went wrong, now or in the background since the last time."""
        told = self._aside.failures() if self._aside else []
        if occasion is None or not self._automatic_backups:
            return told
        if self._aside and is_large(self.path):
            self._aside.start(lambda: self._back_up_for(occasion))
            return told
        return told + self._back_up_for(occasion)

    def _back_up_for(self, occasion: Occasion) -> list[str]:
        try:
            content, mark = self._content()
        except FileTrouble as trouble:
            return [backing.failure_text(trouble)]
        return backing.back_up_automatically(self.path, occasion, content, mark.fingerprint)

    def _back_up_before_migration(self, connection: Connection) -> None:
        if self._automatic_backups:
            content = connection.serialize()
            self.notices += backing.back_up_automatically(self.path, Occasion.MIGRATION, content, "")

    @contextmanager
    def transaction(self, *, writing: bool = False) -> Iterator[Connection]:
        """For the store's own modules. What undo covers is written only by actions."""
        with self._database.lock:
            committed = self._remembered
            try:
                with self._database.transaction(writing=writing) as connection:
                    was_replaced = self._catch_up(connection)
                    committed = self._remembered
                    if writing:
                        if was_replaced:
                            raise troubles.replaced(self.path)
                        self._remembered = replace(committed)
                    yield connection
                    if writing:
                        self._remembered.mark = journal.last_mark(connection)
            except BaseException:
                # What was remembered during a transaction that did not commit is not in the file.
                self._remembered = committed
                raise

    @contextmanager
    def _reading(self) -> Iterator[Connection]:
        with self.transaction() as connection, troubles.understood(self.path):
            yield connection

    def _catch_up(self, connection: Connection) -> bool:
        """Forget what others may have changed. True if this is no longer the file that it was."""
        known = self._remembered
        version = (self._database.connections, connection.value("PRAGMA data_version"))
        if version == known.version:
            return False
        was_replaced = not journal.holds(connection, known.mark)
        offset = known.revision_offset + (known.mark.id + 1 if was_replaced else 0)
        at_desk, pads = (None, {}) if was_replaced else (known.at_desk, known.pads)
        self._remembered = _Remembered(version, journal.last_mark(connection), offset, at_desk=at_desk, pads=pads)
        return was_replaced

    def _club(self, connection: Connection) -> Club:
        if self._remembered.club is None:
            with troubles.understood(self.path):
                self._remembered.club = loading.load_club(connection)
        return self._remembered.club

    def _tournament(self, connection: Connection, tournament_id: int | None) -> Tournament:
        tournament = self._found(connection, tournament_id)
        if tournament is None:
            raise _no_tournament(tournament_id)
        return tournament

    def _found(self, connection: Connection, tournament_id: int | None) -> Tournament | None:
        known = self._remembered
        if tournament_id is None or abs(tournament_id) > LARGEST_ID:
            return None
        if known.tournament is None or known.tournament.id != tournament_id:
            with troubles.understood(self.path):
                loaded = loading.load_tournament(connection, self._club(connection), tournament_id)
            if loaded and not loading.hangs_together(loaded):
                raise troubles.damaged(self.path)
            known.tournament = loaded
            if tournament_id in known.pads:
                others = {key: pad for key, pad in known.pads.items() if key != tournament_id}
                known.pads = others | ({tournament_id: loaded} if loaded else {})
            elif not (loaded and loaded.scorepad) and (known.at_desk is None or known.at_desk.id == tournament_id):
                known.at_desk = known.tournament
        return known.tournament

    def _save(self, connection: Connection, scope: Scope, club: Club, old: Tournament | None, change: Change) -> None:
        new = change.tournament
        if edits := club_edits(club, new.club) + tournament_edits(old, new):
            journal.record(connection, scope, change.event, edits)
            self._remembered.club, self._remembered.tournament = new.club, new
            if new.scorepad:
                self._remembered.pads = {**self._remembered.pads, new.id: new}
            else:
                self._remembered.at_desk = new

    def _save_club(self, connection: Connection, archive: "_OpenArchive", change: ClubChange) -> None:
        edits = club_edits(archive.club, change.club)
        changed = {new.id: new for new in change.tournaments} | dict.fromkeys(change.deleted_tournaments)
        for tournament_id, new in changed.items():
            edits += tournament_edits(archive.tournament(tournament_id), new)
        if touched := {*change.deleted_past_evenings, *(evening.id for evening in change.past_evenings)}:
            old = [evening for evening in archive.past_evenings() if evening.id in touched]
            edits += past_evening_edits(old, change.past_evenings)
        if edits:
            journal.record(connection, Scope(MAIN_DESK, None), change.event, edits)
            self._remembered.club, self._remembered.tournament = change.club, None
            pads = (changed.get(key, pad) for key, pad in self._remembered.pads.items() if not change.erased)
            self._remembered.pads = {pad.id: replace(pad, club=change.club) for pad in pads if pad}
            if (at_desk := self._remembered.at_desk) is not None:
                at_desk = changed.get(at_desk.id, at_desk)
                self._remembered.at_desk = at_desk and replace(at_desk, club=change.club)
        if change.erased:
            with troubles.understood(self.path):
                erasing.scrub(connection, change.club, change.erased)
            at_desk = self._remembered.at_desk
            self._remembered.club = self._remembered.tournament = self._remembered.at_desk = None
            self._found(connection, at_desk.id if at_desk else None)


class _OpenArchive(Archive):
    """Good for one transaction. Each thing is read once, so that what an action leaves alone is the same object."""

    def __init__(self, file: ClubFile, connection: Connection) -> None:
        super().__init__(file._club(connection))
        self._file, self._connection = file, connection
        self._tournaments: dict[int, Tournament] = {}
        self._past_evenings: list[PastEvening] | None = None

    def tournament(self, tournament_id: int) -> Tournament:
        if tournament_id not in self._tournaments:
            self._tournaments[tournament_id] = self._file._tournament(self._connection, tournament_id)
        return self._tournaments[tournament_id]

    def tournaments_of(self, player: int) -> list[Tournament]:
        return [self.tournament(found) for found in loading.load_tournament_ids(self._connection, player)]

    def tournament_titles(self, game: str) -> list[tuple[str, datetime.date]]:
        with troubles.understood(self._file.path):
            return [(each.name, each.date) for each in loading.load_summaries(self._connection) if each.game == game]

    def past_evenings(self) -> list[PastEvening]:
        if self._past_evenings is None:
            with troubles.understood(self._file.path):
                self._past_evenings = loading.load_past_evenings(self._connection)
        return self._past_evenings


def _no_tournament(tournament_id: int | None) -> Refused:
    return Refused(_("This club file has no tournament {id}.").format(id=tournament_id))


@dataclass(frozen=True)
class Desk:
    """A place from which one tournament is run, with its own undo. With no tournament, the club at large."""

    file: ClubFile = field(repr=False)
    scope: Scope

    @property
    def tournament(self) -> Tournament:
        return self.file.tournament(self.scope.tournament or 0)

    def do(
        self,
        action: Callable[Concatenate[Tournament, Arguments], Change],
        *args: Arguments.args,
        **kwargs: Arguments.kwargs,
    ) -> Change:
        """Run an action on the tournament as it is in the file now. When this returns, it is on disk."""
        with self.file.transaction(writing=True) as connection:
            old = self.file._tournament(connection, self.scope.tournament)
            change = action(old, *args, **kwargs)
            self.file._save(connection, self.scope, old.club, old, change)
        if told := self.file._back_up_automatically(occasion_of(old, change.tournament)):
            return replace(change, notices=(*change.notices, *told))
        return change

    def undo(self) -> Event:
        return self._step("undo")

    def redo(self) -> Event:
        return self._step("redo")

    def next_step(self, direction: Direction) -> Event | None:
        with self.file._reading() as connection:
            return journal.next_step(connection, self.scope, direction)

    def history(self, limit: int | None = None) -> list[HistoryEntry]:
        """Newest first, from every desk."""
        with self.file._reading() as connection:
            return journal.entries(connection, self.scope.tournament, limit)

    def _step(self, direction: Direction) -> Event:
        file = self.file
        try:
            with file.transaction(writing=True) as connection, troubles.understood(file.path):
                file._remembered.club = file._remembered.tournament = None
                event = journal.next_step(connection, self.scope, direction)
                done = journal.step(connection, self.scope, direction)
        except IntegrityError as error:
            if event is None:
                raise
            raise journal.changed_since(event) from error
        # Read at once, so that a rescue would have it. The step is saved whatever this meets.
        with suppress(FileTrouble), file.transaction() as connection:
            file._found(connection, self.scope.tournament)
        return done
