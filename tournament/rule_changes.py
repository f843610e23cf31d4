"""How two sets of rules differ: as plain data for the history, and in words."""

from collections.abc import Iterator, Mapping
from typing import Any

from pydantic import TypeAdapter

from tournament import words
from tournament.language import _
from tournament.model import Format
from tournament.rules import TEAMS, Points, Rules, TieBreak


def rule_changes(old: Rules, new: Rules) -> list[list[Any]]:
    """For each setting that differs: its scale if it has one, its name, and the old and the new value."""
    before, after = (dict(_settings(rules)) for rules in (old, new))
    return [[*key, before.get(key), value] for key, value in after.items() if before.get(key) != value]


def rule_change_text(scale: str, setting: str, old: object, new: object) -> str:
    name = _setting_names().get(setting, setting)
    if scale:
        name += f" ({words.format_name(Format.TEAMS) if scale == TEAMS else words.hands_text(int(scale))})"
    return _("{setting} from {old} to {new}").format(setting=name, old=_value_text(old), new=_value_text(new))


def _settings(rules: Rules) -> Iterator[tuple[tuple[str, str], Any]]:
    plain = TypeAdapter(Rules).dump_python(rules, mode="json", exclude={"name", "version"})
    for key, scale in plain.pop("scales").items():
        yield from (((key, setting), value) for setting, value in scale.items())
    yield from ((("", setting), value) for setting, value in plain.items())


def _setting_names() -> Mapping[str, str]:
    return {
        "limits": _("VP scale"),
        "rest": _("rest"),
        "walkover_won": _("walkover won"),
        "walkover_lost": _("walkover lost"),
        "minutes": _("minutes"),
        "lateness": _("lateness"),
        "tie_breaks": _("tie-breaks"),
        "warnings_per_vp": _("warnings that cost a VP"),
        "warnings_cost_mp": _("warnings cost MP too"),
        "lost_sheet_vp": _("VP for a lost sheet"),
        "absent_walkovers": _("absences scored as a walkover"),
        "missed_start_vp": _("VP for missing the start"),
        "retired_get_rest_score": _("rest score for leaving with good cause"),
        "beaten_by_expelled_vp": _("VP for losing to somebody later expelled"),
        "limits_substitution": _("limit on substitutions"),
        "allows_seat_exchange": _("exchange of seats after swapped scores"),
        "rounds_droppable": _("rounds that an early end may drop"),
    }


def _value_text(value: object) -> str:
    match value:
        case bool():
            return _("yes") if value else _("no")
        case None | []:
            return "—"
        case list():
            return ", ".join(map(_value_text, value))
        case {"vp": int(vp), "mp": int(mp)}:
            return words.points_text(Points(vp, mp))
        case {"minutes": minutes, "bonus": bonus}:
            return _("{minutes} min").format(minutes=minutes) + f" +{bonus}"
        case str():
            return words.tie_break_name(TieBreak(value))
    return str(value)
