"""Every game's named rules. The first of each is its usual one."""

from collections.abc import Mapping

from tournament.errors import Refused
from tournament.games import burraco, canasta, continental, scala40
from tournament.language import _

AnyGame = burraco.Burraco | scala40.Scala40 | continental.Continental | canasta.Canasta

GAMES: Mapping[str, Mapping[str, AnyGame]] = {
    burraco.Burraco.code: burraco.PRESETS,
    scala40.Scala40.code: scala40.PRESETS,
    continental.Continental.code: continental.PRESETS,
    canasta.Canasta.code: canasta.PRESETS,
}


def presets_of_game(game: str) -> Mapping[str, AnyGame]:
    known = GAMES.get(game.casefold())
    if known is None:
        raise Refused(
            _("There is no game called “{name}”. Choose from: {known}.").format(name=game, known=", ".join(GAMES))
        )
    return known


def game_preset(game: str) -> AnyGame:
    """The usual one."""
    return next(iter(presets_of_game(game).values()))
