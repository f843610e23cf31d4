"""Finding players in the roster."""

from tournament.model import Club, Player
from tournament.names import alphabetical, matches


def card_key(card_number: str) -> str:
    """Equal for two ways of writing one card, since spreadsheets drop its leading zeros."""
    return "".join(card_number.casefold().split()).lstrip("0")


def found_players(club: Club, typed: str = "") -> list[Player]:
    """By name, card number, category or club, in alphabetical order. Erased players are not found."""
    found = (
        player
        for player in club.players.values()
        if not player.erased
        and matches(
            f"{player.name} {player.card_number} {card_key(player.card_number)} {player.category} {player.club}", typed
        )
    )
    return sorted(found, key=lambda player: (alphabetical(player.name), player.id))
