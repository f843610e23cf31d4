"""The names under which players stood before a merge."""

from tournament.model import Club, Player
from tournament.names import identity


def merged_spellings(club: Club) -> dict[str, list[Player]]:
    """By the spelling's identity."""
    found: dict[str, list[Player]] = {}
    for player in club.players.values():
        for spelling in set(map(identity, player.spellings)):
            found.setdefault(spelling, []).append(player)
    return found
