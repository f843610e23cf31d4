"""The club's own rules. Each tournament keeps the copy that it was given."""

from dataclasses import replace

from tournament.change import ClubChange, event
from tournament.errors import Refused
from tournament.games.settings import RuleFault
from tournament.language import _
from tournament.model import Club
from tournament.names import tidy
from tournament.rules import Rules, is_built_in, preset
from tournament.rules_checks import require_playable, setting_cell


def is_taken(club: Club, name: str) -> bool:
    name = tidy(name, len(name))
    return is_built_in(name) or any(name.casefold() == rules.name.casefold() for rules in club.presets)


def save_preset(club: Club, rules: Rules, *, replacing: str | None = None) -> ClubChange:
    """It takes the place of any rules of its name; or, if `replacing` is given, only of those (none if empty)."""
    require_playable(rules)
    rules = replace(rules, name=tidy(rules.name))
    key = rules.name.casefold()
    if is_built_in(key):
        raise RuleFault(setting_cell("name"), _unchangeable(rules.name))
    if replacing is not None and key != replacing.casefold() and is_taken(club, rules.name):
        raise RuleFault(setting_cell("name"), _("There are already rules called “{name}”.").format(name=rules.name))
    kept = [own for own in club.presets if own.name.casefold() not in (key, (replacing or "").casefold())]
    presets = tuple(sorted([*kept, rules], key=lambda own: own.name))
    return ClubChange(replace(club, presets=presets), event("preset-saved", name=rules.name))


def delete_preset(club: Club, name: str) -> ClubChange:
    doomed = preset(tidy(name), club.presets)
    if doomed not in club.presets:
        raise Refused(_unchangeable(doomed.name))
    presets = tuple(own for own in club.presets if own != doomed)
    return ClubChange(replace(club, presets=presets), event("preset-deleted", name=doomed.name))


def _unchangeable(name: str) -> str:
    return _("The rules of {name} cannot be changed or deleted. Give your copy another name.").format(name=name.upper())
