"""A meld's verdict in words."""

from tournament.games.game import Game
from tournament.games.melds import Meld, Shape
from tournament.language import _


def layout_text(meld: Meld) -> str:
    """The cards as they lie, each wild one with what it stands for: 4♥ 5♥ JK=6♥ 7♥."""
    return " ".join(f"{card.face}={meant.face}" if meant else card.face for card, meant in meld.places)


def verdict_text(game: Game, meld: Meld) -> str:
    if not meld.valid:
        return meld.reason
    if meld.bonus:
        return game.bonus_name(meld.bonus)
    return _("Run") if meld.shape is Shape.RUN else _("Cards of one rank")
