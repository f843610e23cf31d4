"""Plans and rules of every kind, by lot."""

from dataclasses import replace

from tests.evenings import DATE, LETTERS
from tournament.model import Format, Movement, Split
from tournament.plans import PlannedRound
from tournament.rules import FIBUR, FITAB, TieBreak

PLANS = (
    *("MMMD", "MMDD", "MMMM", "DDD", "DMMD", "MDM", "M"),
    *("SSSS", "MSS", "MXXX", "XXSM", "RRR", "MRRD", "RRMS", "RK", "KK", "MSKK", "XK"),
)


def some_rules(rng):
    rules = rng.choice((FIBUR, FITAB))
    return rules if rng.random() < 0.5 else replace(rules, tie_breaks=tuple(rng.sample(list(TieBreak), 3)))


def some_split(rng, format_, movement):
    groups = rng.choice((1, 2, 2, 2, 3))
    possible = (4,) if format_ is Format.GIALLO else (2, 3, 4) if movement is Movement.ROUND_ROBIN else (2, 4)
    sizes = (rng.choice(possible),) if groups > 1 and rng.random() < 0.3 else ()
    return Split(groups, sizes, carry_over=rng.choice((100, 50, 33, 0)), by_merit=rng.random() < 0.6)


def some_round(rng, format_, movement=None, *, opens_run=True):
    movement = movement or rng.choice(list(Movement))
    round_ = PlannedRound(movement, rng.choice((2, 3, 4)), minutes=rng.choice((None, 30)))
    if movement is Movement.KNOCKOUT:
        return replace(round_, cycles=rng.randint(0, 1), top=rng.choice((0, 2, 3, 4, 6))) if opens_run else round_
    if rng.random() < (0.3 if opens_run else 0.1):
        round_ = replace(round_, split=some_split(rng, format_, movement))
    if movement is Movement.MITCHELL:
        return replace(round_, step=rng.choice((1, 1, 2, 3)))
    # A whole cycle is long, unless the field is in groups.
    if movement is Movement.ROUND_ROBIN and opens_run and rng.random() < (0.7 if round_.split else 0.15):
        return replace(round_, cycles=rng.choice((1, 1, 2)))
    return round_


def some_plan(rng, format_):
    letters = rng.choice(PLANS).replace("K", "S" if format_ is Format.GIALLO else "K")
    plan = []
    for before, letter in zip(" " + letters, letters, strict=False):
        round_ = some_round(rng, format_, LETTERS[letter], opens_run=letter != before)
        plan.append(replace(round_, new_session=DATE) if plan and rng.random() < 0.2 else round_)
    return plan
