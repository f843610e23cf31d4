"""All'italiana: within its group everybody meets everybody, on the calendar that the first round fixes."""

from dataclasses import replace

from tournament.model import NS, Pairing, Round, Tournament
from tournament.pairing.danese import pair_off
from tournament.pairing.past import pairings_of_group
from tournament.pairing.solvers.round_robin import round_robin
from tournament.stages import groups_in, run_of


def draw(tournament: Tournament, round_: Round) -> Round:
    first, *later = run_of(tournament, round_.number)
    if first.number == round_.number:
        return replace(round_, pairings=pair_off(_members(tournament, round_)))
    slots = calendar_slots(tournament, round_.number, round_.order[0])
    cycles = 1 + len(later) // rounds_in_cycle(tournament, first)
    if slots and round_.number - first.number >= cycles * (len(slots) - 1):
        # A smaller group has gone round as often as the largest will. All of it rests, so that nobody gains.
        return round_
    newcomers = [n for n in round_.order if (n,) not in slots and not tournament.entrant(n).house]
    if newcomers and () in slots:
        slots[slots.index(())] = (newcomers.pop(0),)
    pairings: list[Pairing] = []
    for ns, ew in round_robin(len(slots), round_.number - first.number) if slots else ():
        sides = (() if ns is None else slots[ns], slots[ew])
        pairings += [sides if all(sides) else tuple(sorted(sides))] if any(sides) else []
    pairings.sort(key=lambda pairing: not pairing[NS])
    return replace(round_, pairings=(*pairings, *pair_off(newcomers)))


def calendar_slots(tournament: Tournament, round_number: int, entrant: int) -> list[tuple[int, ...]]:
    """The places in the calendar of that entrant's group. The gap is empty until a latecomer has taken it."""
    run = [round_ for round_ in run_of(tournament, round_number) if round_.pairings and round_.number <= round_number]
    drawn = [pairings_of_group(tournament, round_, entrant) for round_ in run if round_.published]
    slots = [side for pairing in drawn[0] for side in pairing]
    later = (side for pairings in drawn[1:] for pairing in pairings for side in pairing if side not in slots)
    if () in slots:
        slots[slots.index(())] = next(later, ())
    return slots


def rounds_in_cycle(tournament: Tournament, first: Round) -> int:
    """The rounds in which the largest group all meet once."""
    groups, tables = groups_in(tournament, first.number), dict[int, int]()
    for pairing in first.pairings:
        group = groups.of(pairing[-1][0])
        tables[group] = tables.get(group, 0) + 1
    return 2 * max(tables.values()) - 1


def _members(tournament: Tournament, first: Round) -> list[int]:
    """One who is away for now has a place too. A house pair has one only if it fills the gap."""
    groups = groups_in(tournament, first.number)
    away = [
        entrant.number
        for entrant in tournament.entrants
        if entrant.present and not (entrant.plays(first.number) or entrant.has_left or entrant.house)
        if groups.of(entrant.number) == groups.of(first.order[0])
    ]
    house = [number for number in first.order if tournament.entrant(number).house]
    members = [*(number for number in first.order if number not in house), *away]
    return members + house[: len(members) % 2]
