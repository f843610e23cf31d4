"""VP, awards and tie-breaks worked out again (art. 18, 19, 39, 40), to compare with the standings shown."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from tournament.checking.seating import NOTIFIED, in_place_of_play
from tournament.language import _
from tournament.model import AwardKind, Movement, Round, RoundState, Tournament
from tournament.rules import Rules, Scale, TieBreak
from tournament.standings import standings

Result = tuple[int, int]  # VP, MP


@dataclass
class _Card:
    vp: int = 0
    mp: int = 0
    played: list[tuple[int, int]] = field(default_factory=list)  # opponent, MP
    awards: Counter[AwardKind] = field(default_factory=Counter)

    def add(self, vp: int, mp: int) -> None:
        self.vp += vp
        self.mp += mp


def ranking_faults(tournament: Tournament) -> Iterator[str]:
    for round_ in tournament.rounds:
        if round_.state is RoundState.PUBLISHED:
            shown = [(row.entrant, row.rank, row.vp, row.mp) for row in standings(tournament, round_.number).rows]
            due = ranking(tournament, round_.number)
            wrong = [row for index, row in enumerate(due) if shown[index : index + 1] != [row]]
            for number, rank, vp, mp in wrong:
                yield _("After round {round}, pair {number} should have rank {rank}, {vp} VP and {mp} MP.").format(
                    round=round_.number, number=number, rank=rank, vp=vp, mp=mp
                )
            if len(shown) > len(due):
                yield _("The standings after round {round} list a pair that is not ranked.").format(round=round_.number)


def ranking(tournament: Tournament, after_round: int) -> list[tuple[int, int, int, int]]:
    """Entry number, rank, VP and MP, best first."""
    rounds = tournament.rounds[:after_round]
    expelled = {a.entrant for round_ in rounds for a in round_.awards if a.kind is AwardKind.EXPELLED}
    if after_round == len(tournament.rounds):
        # Expelled after the last round: there is no later round to carry the award.
        expelled |= {
            entrant.number
            for entrant in tournament.entrants
            for a in entrant.absences
            if a.kind is AwardKind.EXPELLED and a.first_round <= after_round + 1 <= (a.last_round or after_round + 1)
        }
    cards = {entrant.number: _Card() for entrant in tournament.entrants}
    for round_ in rounds:
        _add_round(tournament.rules, round_, cards, expelled)
    keys = {e.number: (-cards[e.number].vp,) for e in tournament.entrants if e.present and not e.house}
    ordered = sorted((key, number) for number, key in _tie_broken(keys, cards, tournament.rules).items())
    ranks: dict[tuple[int, ...], int] = {}
    return [
        (number, ranks.setdefault(key, place), cards[number].vp, cards[number].mp)
        for place, (key, number) in enumerate(ordered, start=1)
    ]


def _tie_broken(by_vp: dict[int, tuple[int]], cards: dict[int, _Card], rules: Rules) -> dict[int, tuple[int, ...]]:
    keys: dict[int, tuple[int, ...]] = dict(by_vp)
    for tie_break in rules.tie_breaks:
        level = defaultdict(set)
        for number, key in keys.items():
            level[key].add(number)
        keys = {number: (*key, -_merit(tie_break, cards[number], level[key])) for number, key in keys.items()}
    return keys


def _merit(tie_break: TieBreak, card: _Card, tied: set[int]) -> int:
    wins = [mp for _opponent, mp in card.played if mp > 0]
    return {
        TieBreak.MP: card.mp,
        TieBreak.HEAD_TO_HEAD: sum(mp for opponent, mp in card.played if opponent in tied and len(tied) == 2),
        TieBreak.BIGGEST_WIN: max(wins, default=0),
        TieBreak.MOST_WINS: len(wins),
    }[tie_break]


def _add_round(rules: Rules, round_: Round, cards: dict[int, _Card], expelled: set[int]) -> None:
    scale, kinds = rules.scales[str(round_.hands)], in_place_of_play(round_)
    rulings = {a.entrant: a.points for a in round_.awards if a.kind is AwardKind.RULING and a.points}
    made = dict(_at_the_tables(round_, scale))
    for number, card in cards.items():
        opponent, result = made.get(number, (0, None))
        beaten_by_expelled = opponent in expelled and round_.movement is Movement.MITCHELL and result and result[1] < 0
        if number in rulings:
            card.add(rulings[number].vp, rulings[number].mp)
        elif number in kinds:
            awarded = _awarded(kinds[number], card, rules, scale)
            if kinds[number] is AwardKind.WALKOVER_WON and result and result > awarded:
                awarded = result
                card.played.append((opponent, result[1]))
            card.add(*awarded)
        elif result and beaten_by_expelled and result[0] < rules.beaten_by_expelled_vp:
            card.add(*_with_equivalent_mp(rules.beaten_by_expelled_vp, scale))
        elif result:
            card.add(*result)
            card.played.append((opponent, result[1]))
    for award in round_.awards:
        card = cards[award.entrant]
        card.awards[award.kind] += 1
        if award.kind is AwardKind.ADJUSTMENT and award.points:
            card.add(award.points.vp, award.points.mp)
        if award.kind is AwardKind.WARNING and card.awards[award.kind] % rules.warnings_per_vp == 0:
            card.add(-1, -_with_equivalent_mp(11, scale)[1] if rules.warnings_cost_mp else 0)


def _at_the_tables(round_: Round, scale: Scale) -> Iterator[tuple[int, tuple[int, Result | None]]]:
    for match in round_.matches:
        for own, other in (match.sides, match.sides[::-1]):
            if own.score and other.score:
                mp = own.score.total + own.bonus - other.score.total - other.bonus
                steps = sum(abs(mp) > limit for limit in scale.limits)
                yield own.seats[0].entrant, (other.seats[0].entrant, (10 - steps if mp < 0 else 10 + steps, mp))


def _with_equivalent_mp(vp: int, scale: Scale) -> Result:
    if vp == 10:
        return vp, 0
    smallest = (scale.limits[abs(vp - 10) - 1] // 5 + 1) * 5
    return vp, smallest if vp > 10 else -smallest


def _awarded(kind: AwardKind, card: _Card, rules: Rules, scale: Scale) -> Result:
    if kind in (AwardKind.WALKED_OUT, AwardKind.EXPELLED):
        return _with_equivalent_mp(0, scale)
    if kind is AwardKind.LOST_SHEET:
        return _with_equivalent_mp(rules.lost_sheet_vp, scale)
    if kind is AwardKind.MISSED_START and rules.missed_start_vp:
        return _with_equivalent_mp(dict(enumerate(rules.missed_start_vp)).get(card.awards[kind], 0), scale)
    if kind is AwardKind.REST or (kind is AwardKind.RETIRED and rules.retired_get_rest_score):
        return scale.rest.vp, scale.rest.mp
    if kind is AwardKind.WALKOVER_WON:
        return scale.walkover_won.vp, scale.walkover_won.mp
    rounds_away = sum(card.awards[away] for away in (*NOTIFIED, AwardKind.RETIRED))
    if kind is not AwardKind.WALKOVER_LOST and rules.absent_walkovers in range(rounds_away + 1):
        return _with_equivalent_mp(0, scale)
    return scale.walkover_lost.vp, scale.walkover_lost.mp
