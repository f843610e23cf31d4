"""Believable scores of any game, for sample evenings."""

from random import Random

from tournament.games.game import Game
from tournament.model import Hand, Match, Round, Score, Tournament
from tournament.race import race
from tournament.race_hands import with_hand
from tournament.rules import Scoring
from tournament.table_scoring import hands_won

_BURRACO_BONUSES = (100, 100, 150, 200, 200)
_CLOSING_BONUS = 100
_POZZETTO_NOT_TAKEN = 0.2  # the chance of it, for the side that does not close
_MOST_CARDS_LEFT = 7
_RE_ENTERING = 0.3


def invented_scores(tournament: Tournament, round_: Round, match: Match, rng: Random) -> list[Score]:
    rules, sides = tournament.rules, range(len(match.sides))
    game, most = rules.game, tournament.most_hands(round_)
    if rules.scoring is Scoring.DIFFERENCE and round_.hands:
        closers = [rng.randrange(2) for _hand in range(round_.hands)]
        return [Score.of_hands(_hand(game, closer == side, rng) for closer in closers) for side in sides]
    scores = [Score(0) for _side in sides]
    if rules.scoring is Scoring.HANDS_WON:
        while len(scores[0].hands) < most and max(hands_won(scores)) < rules.hands_to_win:
            closer = rng.choice(sides)
            scores = [Score.of_hands((*scores[side].hands, _hand(game, side == closer, rng))) for side in sides]
        return scores
    stood = race(game, scores)
    while len(scores[0].hands) < most and not (stood.over and (game.low_wins or not round_.hands)):
        closer = rng.choice(stood.playing)
        figures, alone = [_hand(game, side == closer, rng) for side in stood.playing], None
        if game.has_lone_player:
            alone = rng.choice(sides)
            figures = [_hand(game, closer == alone, rng), _hand(game, closer != alone, rng)]
        back = [side for side in stood.playing if game.allows_re_entry and rng.random() < _RE_ENTERING]
        trial = with_hand(game, scores, figures, alone=alone, re_entering=back)
        scores = list(with_hand(game, scores, figures, alone=alone, re_entering=race(game, trial).laps[-1].came_back))
        stood = race(game, scores)
    return scores


def _hand(game: Game, closes: bool, rng: Random) -> Hand:
    if game.low_wins:
        values = [game.value(card) for card in game.deck.copies()]
        if closes:
            return Hand(min(game.closer_scores, key=abs), closed=True)
        left = sum(rng.choices(values, k=rng.randint(1, _MOST_CARDS_LEFT)))
        return Hand(min(left, game.usual_hand[-1]))
    hand = _melded_hand(closes, rng)
    return hand if game.fixed_rounds else Hand(2 * hand.total)  # the other games are played for about twice as much


def _melded_hand(closes: bool, rng: Random) -> Hand:
    if not closes and rng.random() < _POZZETTO_NOT_TAKEN:
        base, card_points = 0, rng.randrange(-180, 40, 5)
    else:
        burracos = rng.choice((1, 1, 2, 2, 3, 4) if closes else (0, 1, 1, 2, 2))
        base = sum(rng.choices(_BURRACO_BONUSES, k=burracos)) + (_CLOSING_BONUS if closes else 0)
        card_points = 50 * burracos + rng.randrange(90 if closes else 0, 220 if closes else 150, 5)
    return Hand(base + card_points, base, card_points)
