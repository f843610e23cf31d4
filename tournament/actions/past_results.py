"""Correcting one line of an imported evening."""

from dataclasses import replace

from tournament.actions.past_evenings import past_evening
from tournament.change import Archive, ClubChange, event
from tournament.errors import Refused
from tournament.importing.results import POSSIBLE_VP
from tournament.language import _
from tournament.model import PastResult


def correct_past_result(archive: Archive, evening_id: int, corrected: PastResult) -> ClubChange:
    """It replaces the line that has the same players."""
    old = past_evening(archive, evening_id)
    if all(result.players != corrected.players for result in old.results):
        raise Refused(_("“{name}” no longer has that result.").format(name=old.name))
    if corrected.vp not in POSSIBLE_VP:
        told = _("{points} cannot be an evening's VP. Are VP and MP the wrong way round?")
        raise Refused(told.format(points=corrected.vp))
    results = tuple(corrected if result.players == corrected.players else result for result in old.results)
    done = event("past-result-corrected", name=old.name, vp=corrected.vp, mp=corrected.mp)
    return ClubChange(archive.club, done, past_evenings=(replace(old, results=results),))
