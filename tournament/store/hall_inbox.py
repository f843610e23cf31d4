"""The phones' inbox, in the club file but outside undo. A submission is on disk before its phone is answered."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, lru_cache

from pydantic import TypeAdapter

from tournament.errors import Refused
from tournament.hall.inbox import Fate, Submission
from tournament.language import _
from tournament.store.club_file import ClubFile
from tournament.store.hall_records import changing_records, records

MOST_FROM_A_TABLE = 6


@cache
def _codec() -> TypeAdapter[Submission]:
    return TypeAdapter(Submission)


@lru_cache(maxsize=5000)
def _decoded(stored: str) -> Submission:
    return _codec().validate_json(stored)


def _prefix(*place: int) -> str:
    return "inbox/" + "".join(f"{number}/" for number in place)


def submissions(file: ClubFile, tournament_id: int, *round_and_table: int) -> list[Submission]:
    return [_decoded(stored) for stored in records(file, _prefix(tournament_id, *round_and_table)).values()]


def submit(file: ClubFile, tournament_id: int, submission: Submission) -> None:
    """A form sent twice counts once, and so does one result sent by both sides."""
    with changing_records(file, _prefix(tournament_id, submission.round, submission.table)) as stored:
        waiting = [old for old in map(_decoded, stored.values()) if old.fate is Fate.WAITING]
        if submission.id in stored or any(map(submission.agrees_with, waiting)):
            return
        if len(stored) >= MOST_FROM_A_TABLE:
            raise Refused(_("This table has sent too many results. Take the scoresheet to the director."))
        stored[submission.id] = _codec().dump_json(submission).decode()


def settle(file: ClubFile, tournament_id: int, fates: Mapping[Submission, Fate]) -> None:
    with changing_records(file, _prefix(tournament_id)) as stored:
        for submission, fate in fates.items():
            name = f"{submission.round}/{submission.table}/{submission.id}"
            stored[name] = _codec().dump_json(replace(submission, fate=fate)).decode()
