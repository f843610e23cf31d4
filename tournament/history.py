"""The history in plain words. Events are stored as codes, and worded when they are read."""

import datetime
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pydantic import TypeAdapter

from tournament import words
from tournament.change import Event
from tournament.language import N_, _, format_date
from tournament.model import Award, AwardKind, FirstRound, Format, Movement
from tournament.plan_words import run_text
from tournament.plans import PlannedRound
from tournament.rules import Points


@dataclass(frozen=True, slots=True)
class HistoryEntry:
    id: int
    at: datetime.datetime
    desk: str
    kind: str  # do, undo or redo
    event: Event

    @property
    def text(self) -> str:
        return step_text(self.kind, self.event)


SENTENCES = {
    "created": N_("Created the tournament {name}"),
    "edited": N_("Changed the tournament: {changes}"),
    "deleted": N_("Deleted the tournament {name}"),
    "plan-changed": N_("Changed the rounds from {old_plan} to {plan}"),
    "closed": N_("Closed the tournament"),
    "ended-early": N_("Ended the tournament after round {round}"),
    "reopened": N_("Reopened the tournament"),
    "club-described": N_("Changed the club's name or logo: {name}"),
    "player-described": N_("{name}: category “{category}”, club “{club}”"),
    "team-named": N_("Named team {number} “{name}”"),
    "lined-up": N_("Round {round}, team {number}: {names} play, the first two in the open room"),
    "kept-apart": N_("To be kept apart: {numbers}"),
    "let-meet": N_("No longer kept apart: {numbers}"),
    "clubs-apart": N_("Players of one club are kept apart"),
    "clubs-may-meet": N_("Players of one club may meet"),
    "respelled": N_("Corrected the name {old_name} to {name}"),
    "registered": N_("Registered pair {number}: {names}"),
    "registered-many": N_("Registered pairs {first} to {last}"),
    "entrant-edited": N_("Changed pair {number} from {old_names} to {names}"),
    "entrant-removed": N_("Removed pair {number}: {names}"),
    "arrived": N_("Marked pairs {numbers} as present"),
    "not-arrived": N_("Marked pairs {numbers} as not here yet"),
    "house": N_("Pair {number} ({names}) is a house pair"),
    "not-house": N_("Pair {number} ({names}) is no longer a house pair"),
    "table-fixed": N_("Pair {number} ({names}) stays at table {table}"),
    "table-freed": N_("Pair {number} ({names}) has no fixed table"),
    "waiting-added": N_("{name} waits for a partner"),
    "waiting-removed": N_("{name} no longer waits for a partner"),
    "withdrawn": N_("Pair {number} ({names}) is out from round {round}: {award}"),
    "absent": N_("Pair {number} ({names}) is away from round {round} to round {last}: {award}"),
    "returned": N_("Pair {number} ({names}) is back from round {round}"),
    "substituted": N_("In pair {number}, {name} replaces {old_name} from round {round}"),
    "drafted": N_("Drew round {round} ({movement}) as a draft"),
    "draft-discarded": N_("Discarded the draft of round {round}"),
    "published": N_("Published round {round} ({movement})"),
    "seats-swapped": N_("Round {round}: pairs {first} and {second} exchanged seats"),
    "seated-together": N_("Round {round}: pairs {first} and {second} play at table {table}"),
    "scored": N_("Round {round}, table {table}: {score}"),
    "corrected": N_("Round {round}, table {table}: corrected from {old_score} to {score}"),
    "scored-many": N_("Round {round}: entered the scores of {count} tables{corrections}"),
    "score-cleared": N_("Round {round}, table {table}: cleared the score {old_score}"),
    "result-cleared": N_("Round {round}, table {table}: cleared the result"),
    "walkover": N_("Round {round}, table {table}: {side} win by walkover (opponents: {award})"),
    "double-walkover": N_("Round {round}, table {table}: both pairs lose ({award})"),
    "late-bonus": N_("Round {round}, table {table}: {side} late by {minutes} min, +{bonus} to their opponents"),
    "late-warning": N_("Round {round}, table {table}: {side} late by {minutes} min, a warning"),
    "late-cleared": N_("Round {round}, table {table}: took off the bonus for {side} being late"),
    "lost-sheet": N_("Round {round}, table {table}: the scoresheet is lost"),
    "awarded": N_("Round {round}, pair {number} ({names}): {award}"),
    "award-removed": N_("Round {round}, pair {number} ({names}): took back {award}"),
}


def describe(event: Event) -> str:
    pattern = _pattern(event)
    worded = {key: _worded(key, value) for key, value in event.details.items()}
    if points := event.details.get("points"):
        worded["award"] = words.award_text(Award(0, AwardKind(event.details["award"]), Points(*points)))
    sentence = pattern.format_map(worded)
    # An old value that the sentence has no place for is still told.
    if replaced := [old for key, old in worded.items() if old and key.startswith("old_") and key not in pattern]:
        sentence = _("{sentence} (before: {old})").format(sentence=sentence, old=", ".join(replaced))
    if reason := event.details.get("reason"):
        return _("{sentence}. Reason: {reason}").format(sentence=sentence, reason=reason)
    return sentence


def _pattern(event: Event) -> str:
    """The code's sentence, unless it would read wrongly with one of something, or none."""
    match event.code, event.details:
        case "arrived", {"numbers": [_number]}:
            return _("Marked pair {numbers} as present")
        case "not-arrived", {"numbers": [_number]}:
            return _("Marked pair {numbers} as not here yet")
        case "absent", {"round": first, "last": last} if first == last:
            return _("Pair {number} ({names}) is away for round {round}: {award}")
        case "registered-many", {"first": first, "last": last} if last == first + 1:
            return _("Registered pairs {first} and {last}")
        case "edited", {"changes": changes} if not changes:
            return _("Changed the tournament's settings")
        case "club-described", {"name": ""}:
            return _("Changed the club's name or logo")
    return _(SENTENCES[event.code])


def step_text(kind: str, event: Event) -> str:
    frame = {"undo": _("Undone: {action}"), "redo": _("Redone: {action}")}.get(kind, "{action}")
    return frame.format(action=describe(event))


def _score_text(sides: list[list[int]]) -> str:
    return " : ".join(
        f"{sum(hands)} ({', '.join(map(str, hands))})" if len(hands) > 1 else str(hands[0]) for hands in sides
    )


def _plan_text(plan: list[dict[str, Any]]) -> str:
    codec = TypeAdapter(PlannedRound)
    return " + ".join(run_text(codec.validate_python(run), run["count"]) for run in plan)


def _corrections_text(corrections: list[list[Any]]) -> str:
    return "".join(
        "; "
        + _("table {table} corrected from {old} to {new}").format(table=t, old=_score_text(old), new=_score_text(new))
        for t, old, new in corrections
    )


def _changes_text(changes: dict[str, list[Any]]) -> str:
    patterns = {
        "name": _("name from {old} to {new}"),
        "date": _("date from {old} to {new}"),
        "rules": _("rules from {old} to {new}"),
        "first_round": _("first seating from “{old}” to “{new}”"),
        "plan": _("rounds from {old} to {new}"),
        "format": _("format from {old} to {new}"),
        "venue": _("venue from “{old}” to “{new}”"),
        "arbiter": _("arbiter from “{old}” to “{new}”"),
    }
    return "; ".join(
        patterns.get(key, "{old} → {new}").format(old=_worded(key, old), new=_worded(key, new))
        for key, (old, new) in changes.items()
    )


_WORDINGS: dict[str, Callable[[Any], str]] = {
    "names": words.join_names,
    "numbers": words.number_list,
    "score": _score_text,
    "plan": _plan_text,
    "corrections": _corrections_text,
    "changes": _changes_text,
    "side": words.side_name,
    "date": lambda day: format_date(datetime.date.fromisoformat(day)),
    "movement": lambda code: words.movement_name(Movement(code)),
    "format": lambda code: words.format_name(Format(code)),
    "first_round": lambda code: words.first_round_name(FirstRound(code)),
    "award": lambda code: words.award_name(AwardKind(code)),
    "points": lambda points: words.points_text(Points(*points)),
}


def _worded(key: str, value: object) -> str:
    return "" if value is None else _WORDINGS.get(key.removeprefix("old_"), str)(value)
