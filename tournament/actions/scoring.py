"""Entering, correcting and clearing scores."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from tournament.actions.attendance import as_played
from tournament.actions.guards import result_change
from tournament.change import Change, event
from tournament.errors import Queried, Refused
from tournament.language import _
from tournament.model import AwardKind, Match, Score, Tournament
from tournament.pairing.seeding import depends_on_results
from tournament.scores import doubts, require_well_formed
from tournament.stages import is_final

# A score typed after one of these is what had been made at the table before the pair left.
_OUTLAST_A_SCORE = (AwardKind.WALKED_OUT, AwardKind.EXPELLED)


@dataclass(frozen=True, slots=True)
class SeatExchange:
    round: int
    first: int
    second: int


def enter_scores(
    tournament: Tournament,
    round_number: int | None,
    scores: Mapping[int, Sequence[Score]],
    *,
    force: bool = False,
    reason: str = "",
) -> Change:
    """Each table's scores, NS first: all of them or none. A score replaces an earlier one, or a walkover."""
    old, changed = tournament.published_round(round_number), tournament
    if not scores:
        raise Refused(_("There is no score to enter."))
    queries = []
    for table, sides in scores.items():
        match, where = old.match(table), _("Table {table}").format(table=table)
        try:
            require_well_formed(sides, len(match.sides), old.hands)
        except Refused as refusal:
            raise Refused(f"{where}: {refusal}") from None
        queries += [f"{where}: {doubt}" for doubt in doubts(sides, old.hands)]
        if old.stand_ins.get(match.entrants[0]) is AwardKind.LOST_SHEET and is_final(tournament, old.number):
            queries.append(where + ": " + _("A lost sheet that turns up after the standings are final does not count."))
        if not any(old.stand_ins.get(number) in _OUTLAST_A_SCORE for number in match.entrants):
            changed = as_played(changed, old.number, match)
    matches = (_with_scores(m, scores[m.table]) if m.table in scores else m for m in old.matches)
    round_ = replace(changed.round(old.number), matches=tuple(matches))
    if queries and not force:
        raise Queried("\n".join(queries[:10]))
    if len(scores) > 1:
        corrected = {t: [_figures(old.match(t)), _figures(round_.match(t))] for t in scores if old.match(t).scored}
        changes = [[table, *figures] for table, figures in corrected.items() if figures[0] != figures[1]]
        done = event("scored-many", round=round_.number, count=len(scores), corrections=changes)
    else:
        details = {"round": round_.number, "table": table, "score": _figures(round_.match(table))}
        done = event("corrected", **details, old_score=_figures(match)) if match.scored else event("scored", **details)
    return result_change(tournament, changed.with_round(round_), round_.number, done, reason)


def clear_result(tournament: Tournament, round_number: int | None, table: int, *, reason: str = "") -> Change:
    """The table is missing again: no score, lateness bonus, walkover or lost sheet."""
    round_ = tournament.published_round(round_number)
    match = round_.match(table)
    away = not all(tournament.entrant(number).plays(round_.number) for number in match.entrants)
    if away and not match.scored:
        raise Refused(_("Somebody of this table is away. Bring them back to take the walkover off."))
    sides = tuple(replace(side, score=None, bonus=0) for side in match.sides)
    changed = tournament if away else as_played(tournament, round_.number, match)
    cleared = changed.round(round_.number).with_match(replace(match, sides=sides))
    code = "score-cleared" if match.scored else "result-cleared"
    done = event(code, round=round_.number, table=table, old_score=_figures(match))
    return result_change(tournament, tournament.with_round(cleared), round_.number, done, reason)


def seat_exchange(before: Tournament, after: Tournament, round_number: int, table: int) -> SeatExchange | None:
    """If a correction only swapped two pairs' scores, the seats that they may now exchange (art. 20)."""
    old, new = (state.round(round_number).match(table) for state in (before, after))
    totals = [side.score.total for side in old.sides if side.score]
    swapped = len(set(totals)) == 2 and totals[::-1] == [side.score.total for side in new.sides if side.score]
    newest = after.published_round()
    if not (swapped and after.rules.allows_seat_exchange and not after.closed):
        return None
    if newest.number <= round_number or not depends_on_results(newest):
        return None
    if len(new.entrants) > 2 or is_final(after, round_number):
        return None
    first, second = new.entrants
    waiting = [
        number in newest.idle or (number in newest.seated and newest.seated[number].table in newest.missing_tables)
        for number in (first, second)
    ]
    apart = newest.seated.get(first) is not newest.seated.get(second)
    return SeatExchange(newest.number, first, second) if all(waiting) and apart else None


def _with_scores(match: Match, scores: Sequence[Score]) -> Match:
    return replace(match, sides=tuple(replace(s, score=score) for s, score in zip(match.sides, scores, strict=True)))


def _figures(match: Match) -> list[list[int]]:
    """Each side's hands, or its total, for the history."""
    scores = [side.score for side in match.sides if side.score]
    return [[hand.total for hand in score.hands] or [score.total] for score in scores]
