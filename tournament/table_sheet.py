"""A table's typed scores, held against the course of its game."""

from collections.abc import Sequence
from itertools import zip_longest

from tournament.errors import Refused
from tournament.language import _
from tournament.model import Hand, Score
from tournament.race import race
from tournament.race_hands import SAT_OUT, before_hand, hand_doubts, partners_differ, with_hand
from tournament.rules import Rules, Scoring
from tournament.scores import halves_advice, require_well_formed
from tournament.table_scoring import hands_won
from tournament.words import side_name


def completed(rules: Rules, scores: Sequence[Score], sides: int, most_hands: int) -> Sequence[Score]:
    """As they are stored: a side that is out has a hand for each deal, and closers and lone players are marked."""
    if rules.scoring is Scoring.DIFFERENCE:
        require_well_formed(scores, sides, most_hands)
        return scores
    if at_once := out_at_once(rules, scores):
        scores = [Score.of_hands([Hand(s.total)]) if side in at_once else s for side, s in enumerate(scores)]
    if len({bool(score.hands) for score in scores}) > 1:
        words = _("Give the hands of every side, or the total of every side.")
        raise Refused(f"{words} {halves_advice()}" if rules.game.halves_scores else words)
    if rules.scoring is Scoring.HANDS_WON:
        require_well_formed(scores, sides, most_hands)
        _require_possible_wins(rules, scores, most_hands)
        return scores
    deals = list(zip_longest(*(score.hands for score in scores), fillvalue=SAT_OUT))
    if deals:
        scores = [Score.of_hands(hands) for hands in zip(*deals, strict=True)]
    require_well_formed(scores, sides, most_hands)
    for number, deal in enumerate(deals, start=1):
        scores = _with_marks(rules, scores, number, deal)
    return scores


def out_at_once(rules: Rules, typed: Sequence[Score]) -> list[int]:
    """Beside the others' hands, a single figure that puts its side out is that side's only hand."""
    if rules.scoring is not Scoring.PLACES or not any(score.hands for score in typed):
        return []
    limit = rules.game.out_at
    return [side for side, score in enumerate(typed) if limit and not score.hands and score.total >= limit]


def course_doubts(rules: Rules, scores: Sequence[Score]) -> list[str]:
    """Of completed scores: figures that will not count, or that the game can hardly have made."""
    if rules.scoring is not Scoring.PLACES:
        return []
    game, found = rules.game, []
    if not scores[0].hands:
        # Totals cannot tell which of two sides went out first.
        return [totals_caution()] if sum(race(game, scores).out) > 1 else []
    laps = race(game, scores).laps
    if len(laps) < len(scores[0].hands):
        found.append(_("The game ended with hand {hand}: later hands will not count.").format(hand=len(laps)))
    for side in range(len(scores)):
        if any(side not in lap.playing and not lap.hands[side].sat_out for lap in laps):
            words = _("{side} went out in hand {hand}: later figures will not count.")
            found.append(words.format(side=side_name(side, rules), hand=sum(side in lap.playing for lap in laps)))
    for number, lap in enumerate(laps, start=1):
        if partners_differ(lap.hands):
            found.append(_("In hand {hand} the two who played together have different scores.").format(hand=number))
        where = _("Hand {hand}").format(hand=number)
        found += [f"{where}: {doubt}" for doubt in hand_doubts(game, [lap.hands[side] for side in lap.playing])]
    return found


def totals_caution() -> str:
    return _("Totals alone rank by the count. Type each hand to rank by who lasted longer.")


def _with_marks(rules: Rules, scores: Sequence[Score], number: int, deal: Sequence[Hand]) -> Sequence[Score]:
    game = rules.game
    stood = before_hand(game, scores, number)
    if stood.ended:
        return scores
    for side in stood.playing:
        if deal[side].sat_out:
            words = _("{side} is still in, and has no score in hand {hand}.")
            raise Refused(words.format(side=side_name(side, rules), hand=number))
    returning = [side for side in stood.playing if deal[side].re_entered]
    if returning and not game.allows_re_entry:
        raise Refused(_("These rules allow no re-entry."))
    figures = [deal[side] for side in stood.playing]
    closer, alone = _closer(deal), _only([hand.alone for hand in deal], _("Only one side can play alone."))
    return with_hand(game, scores, figures, number=number, closer=closer, alone=alone, re_entering=returning)


def _closer(deal: Sequence[Hand]) -> int | None:
    return _only([hand.closed for hand in deal], _("Only one side can close."))


def _only(marks: list[bool], refusal: str) -> int | None:
    if sum(marks) > 1:
        raise Refused(refusal)
    return marks.index(True) if any(marks) else None


def _require_possible_wins(rules: Rules, scores: Sequence[Score], most_hands: int) -> None:
    target, won = rules.hands_to_win, hands_won(scores)
    for deal in zip(*(score.hands for score in scores), strict=True):
        _closer(deal)
    if scores[0].hands:
        before_last = hands_won([Score.of_hands(score.hands[:-1]) for score in scores])
        if max(before_last) >= target:
            words = _("The match ends when a side has won {count}: there are too many hands.")
            raise Refused(words.format(count=target))
    elif min(won) < 0 or max(won) > target or min(won) == target or sum(won) > most_hands:
        words = _("Type the hands that each side won: at most {count} for one side, and {hands} in all.")
        raise Refused(words.format(count=min(target, most_hands), hands=most_hands))
