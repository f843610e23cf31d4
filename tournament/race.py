"""A whole game at one table: the running totals, who is out, whose deal it is, and who wins.

The sides are in seating order, each to the left of the one before, and the first deals first.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from tournament.games.game import Game
from tournament.model import Hand, Score

Total = int | Fraction  # a Fraction only where it is not whole


@dataclass(frozen=True, slots=True)
class Lap:
    """One hand that counts. A correction can leave figures that do not: those of a side that is not `playing`."""

    hands: tuple[Hand, ...]  # as typed
    playing: tuple[int, ...]  # the sides that were still in when it was dealt
    dealer: int
    points: tuple[Total, ...]  # what each side writes down
    totals: tuple[Total, ...]  # after any re-entry
    went_out: tuple[int, ...]
    came_back: tuple[int, ...]

    @property
    def survivors(self) -> int:
        return len(self.playing) - len(self.went_out) - len(self.came_back)

    @property
    def gaps(self) -> tuple[int, ...]:
        """The sides that were in, and have no figure: they were thought to be out. It counts as 0."""
        return tuple(side for side in self.playing if self.hands[side].sat_out)


@dataclass(frozen=True)
class Race:
    game: Game
    laps: tuple[Lap, ...]  # up to the end of the game
    totals: tuple[Total, ...]
    out: tuple[bool, ...]
    over: bool

    @property
    def ended(self) -> bool:
        """No hand can follow. One that is `over` at its target goes on at a tournament's table."""
        return self.over and self.game.target is None

    @property
    def playing(self) -> tuple[int, ...]:
        return tuple(side for side, out in enumerate(self.out) if not out)

    @property
    def places(self) -> tuple[int, ...]:
        """From 1, as things stand. Sides that nothing parts share a place."""
        merits = [self._merit(side) for side in range(len(self.totals))]
        return tuple(1 + sum(other > merit for other in merits) for merit in merits)

    @property
    def leaders(self) -> tuple[int, ...]:
        return tuple(side for side, place in enumerate(self.places) if place == 1)

    @property
    def winner(self) -> int | None:
        return self.leaders[0] if self.over and len(self.leaders) == 1 else None

    @property
    def dealer(self) -> int | None:
        """Of the next hand."""
        return None if self.over else _dealer(self.game, self.laps, self.playing, len(self.totals))

    @property
    def next_words(self) -> str:
        """The next hand's contract and deal, in a game that has them."""
        return "" if self.over else self.game.hand_words(len(self.laps) + 1)

    def side_words(self, side: int) -> str:
        """A side's first meld in the next hand, in a game where it varies."""
        return "" if self.over or self.out[side] else self.game.total_words(int(self.totals[side]))

    def _merit(self, side: int) -> tuple[bool, int, Total, int]:
        lasted = sum(side in lap.playing for lap in self.laps)
        closings = [n for n, lap in enumerate(self.laps, 1) if lap.hands[side].closed]
        total = -self.totals[side] if self.game.low_wins else self.totals[side]
        return not self.out[side], lasted, total, max(closings, default=0) * self.game.last_closer_wins_tie


def race(game: Game, scores: Sequence[Score], *, free_play: bool = False) -> Race:
    """Free play stops at the game's target; at a tournament's table every hand counts, whatever the totals."""
    return _race(game, tuple(scores), free_play)


@lru_cache(maxsize=2048)  # each new score ranks every table of the tournament again
def _race(game: Game, scores: tuple[Score, ...], free_play: bool) -> Race:
    everybody = tuple(range(len(scores)))
    playing, totals = everybody, tuple[Total, ...]((0,) * len(scores))
    laps: list[Lap] = []
    if len({len(score.hands) for score in scores}) > 1 or not scores[0].hands:
        totals = tuple(score.total for score in scores)
        playing = _survivors(game, totals, everybody)
    else:
        for hands in zip(*(score.hands for score in scores), strict=True):
            if _ended(game, playing, len(laps)) or (free_play and _target_reached(game, totals)):
                break
            lap = _lap(game, hands, totals, playing, _dealer(game, laps, playing, len(scores)))
            laps.append(lap)
            totals, playing = lap.totals, tuple(side for side in playing if side not in lap.went_out)
    over = _ended(game, playing, len(laps)) or _target_reached(game, totals)
    return Race(game, tuple(laps), totals, tuple(side not in playing for side in everybody), over)


def total_text(total: Total) -> str:
    """`122½`, which reads the same in every language."""
    whole, half = divmod(abs(total.numerator), total.denominator)
    return "-" * (total < 0) + (str(whole) if whole or not half else "") + "½" * bool(half)


def total_number(total: Total) -> int | float:
    """For JSON and spreadsheets, which have no fractions."""
    return total if isinstance(total, int) else float(total)


def _lap(game: Game, hands: tuple[Hand, ...], before: Sequence[Total], playing: tuple[int, ...], dealer: int) -> Lap:
    against_one = any(hand.alone for hand in hands)
    points = tuple(
        _exact(game.partner_share(hand.total) if against_one and not hand.alone else hand.total * (side in playing))
        for side, hand in enumerate(hands)
    )
    totals = [_exact(total + gained) for total, gained in zip(before, points, strict=True)]
    survivors = _survivors(game, totals, playing)
    fallen = [side for side in playing if side not in survivors]
    # With one left the game is won, and there is nothing to come back to.
    back = tuple(side for side in fallen if hands[side].re_entered and game.allows_re_entry and len(survivors) > 1)
    for side in back:
        totals[side] = max(totals[survivor] for survivor in survivors)
    return Lap(hands, playing, dealer, points, tuple(totals), tuple(s for s in fallen if s not in back), back)


def _exact(points: Total) -> Total:
    return int(points) if points.denominator == 1 else points


def _survivors(game: Game, totals: Sequence[Total], playing: tuple[int, ...]) -> tuple[int, ...]:
    """Should all reach the limit together, the lowest stay in."""
    if game.out_at is None:
        return playing
    lowest = min(totals[side] for side in playing)
    return tuple(side for side in playing if totals[side] < game.out_at or totals[side] == lowest)


def _ended(game: Game, playing: Sequence[int], hands: int) -> bool:
    return len(playing) < 2 or hands == game.hands_limit


def _target_reached(game: Game, totals: Sequence[Total]) -> bool:
    """A tie at the top plays on."""
    return game.target is not None and max(totals) >= game.target and totals.count(max(totals)) == 1


def _dealer(game: Game, laps: Sequence[Lap], playing: Sequence[int], sides: int) -> int:
    if not laps:
        return 0
    step = -1 if game.deals_to_the_right else 1
    seats = ((laps[-1].dealer + step * turn) % sides for turn in range(1, sides + 1))
    return next(side for side in seats if side in playing)
