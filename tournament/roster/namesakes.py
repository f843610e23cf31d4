"""In a file, two people of one name are “Anna Rossi [1]” and “Anna Rossi [2]”, in the order of their joining."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping

from tournament.model import Club
from tournament.names import identity

_MARK = re.compile(r"\s*\[([1-9]\d{0,3})\]")


def marked(names: Mapping[int, str], sameness: Callable[[int], Hashable]) -> dict[int, str]:
    """By id. Those that are the same get a mark."""
    groups: defaultdict[Hashable, list[int]] = defaultdict(list)
    for key in sorted(names):
        groups[sameness(key)].append(key)
    return {
        key: f"{names[key]} [{place}]" if len(keys) > 1 else names[key]
        for keys in groups.values()
        for place, key in enumerate(keys, 1)
    }


def distinct_names(club: Club) -> dict[int, str]:
    names = {player.id: player.name for player in club.players.values()}
    return marked(names, lambda player: identity(names[player]))


def unmarked(text: str) -> tuple[str, int]:
    """The name, and its mark or 0."""
    mark = _MARK.search(text)
    return (_MARK.sub("", text, count=1).strip(), int(mark[1])) if mark else (text, 0)
