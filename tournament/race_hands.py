"""Turns the figures typed for the sides still in into one hand of a game."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from tournament.errors import Refused
from tournament.games.game import Game
from tournament.language import _
from tournament.model import Hand, Score
from tournament.race import Race, race

SAT_OUT = Hand(0, sat_out=True)


def before_hand(game: Game, scores: Sequence[Score], number: int, *, free_play: bool = False) -> Race:
    """How the game stood when that hand, counted from 1, was dealt."""
    return race(game, [Score.of_hands(score.hands[: number - 1]) for score in scores], free_play=free_play)


def with_hand(
    game: Game,
    scores: Sequence[Score],
    figures: Sequence[Hand],
    *,
    number: int | None = None,
    closer: int | None = None,
    alone: int | None = None,
    re_entering: Collection[int] = (),
    free_play: bool = False,
) -> tuple[Score, ...]:
    """The next hand is added, or hand `number` replaced. `figures` are those of the sides still in, in order.

    `closer`, `alone` and `re_entering` count all the sides, from 0. A game starts from `Score(0)` for each side.
    """
    number = number or len(scores[0].hands) + 1
    stood = before_hand(game, scores, number, free_play=free_play)
    if stood.ended or (free_play and stood.over):
        raise Refused(_("The game ended with hand {hand}.").format(hand=len(stood.laps)))
    typed = _by_side(game, stood.playing, figures, alone)
    if closer is not None and closer not in typed:
        raise Refused(_("A side that is out cannot close."))
    if alone is not None and not game.has_lone_player:
        raise Refused(_("Nobody plays alone against the others in this game."))
    closer = implied_closer(game, typed) if closer is None else closer
    alone = implied_lone_player(game, typed) if alone is None else alone
    written = []
    for side, score in enumerate(scores):
        hand = score.hands[number - 1] if number <= len(score.hands) else SAT_OUT
        if side in typed:
            counted = typed[side].counted or (hand.counted if hand.total == typed[side].total else "")
            hand = replace(typed[side], counted=counted, closed=side == closer, alone=side == alone)
            hand = replace(hand, re_entered=side in re_entering)
        else:  # its figure is kept, in case a correction brings it back in
            hand = replace(hand, closed=False)
        written.append(Score.of_hands((*score.hands[: number - 1], hand, *score.hands[number:])))
    return tuple(written)


def implied_closer(game: Game, hands: Mapping[int, Hand]) -> int | None:
    """Where a low count wins it is the lowest, unless that is shared."""
    lowest = min((hand.total for hand in hands.values()), default=0)
    candidates = [side for side, hand in hands.items() if hand.total == lowest]
    return candidates[0] if game.low_wins and len(candidates) == 1 else None


def implied_lone_player(game: Game, hands: Mapping[int, Hand]) -> int | None:
    """The two who played together have the same figure. With three different ones, nobody took a pozzetto."""
    totals = [hand.total for hand in hands.values()]
    odd = [side for side, hand in hands.items() if totals.count(hand.total) == 1]
    return odd[0] if game.has_lone_player and len(odd) == 1 else None


def partners_differ(hands: Sequence[Hand]) -> bool:
    """The two who played against a lone player should have one figure, their side's."""
    return any(hand.alone for hand in hands) and len({hand.total for hand in hands if not hand.alone}) > 1


def hand_doubts(game: Game, dealt: Sequence[Hand]) -> list[str]:
    """Why the sides still in can hardly have made these figures together."""
    if game.halves_scores and not any(hand.alone for hand in dealt):
        return [_("Nobody is marked as playing alone, so no score is halved.")]
    if not game.low_wins:
        return []
    cheapest = min(map(game.value, game.deck.copies()))
    if sum(hand.total < cheapest and hand.total in game.closer_scores for hand in dealt) > 1:
        return [_("Only one side can close.")]
    found = []
    for hand in dealt:
        if hand.closed and hand.total not in game.closer_scores:
            found.append(_("Whoever closes cannot have {points} under these rules.").format(points=hand.total))
        elif not hand.closed and hand.total < cheapest:
            found.append(_("No card is worth as little as {points}.").format(points=hand.total))
    return found


def _by_side(game: Game, playing: Sequence[int], figures: Sequence[Hand], alone: int | None) -> dict[int, Hand]:
    if game.has_lone_player and alone is not None and len(figures) == 2:  # the lone player's, then the other two's
        return {side: figures[side != alone] for side in playing}
    if len(figures) != len(playing):
        words = _("This hand needs {sides} scores, one for each side still in, not {given}.")
        raise Refused(words.format(sides=len(playing), given=len(figures)))
    return dict(zip(playing, figures, strict=True))
