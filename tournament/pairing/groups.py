"""Splitting the field into groups (art. 2)."""

from collections.abc import Sequence
from itertools import cycle

from tournament.model import Round, Split, Tournament
from tournament.standings import standings


def group_sizes(split: Split, entrants: int, at_table: int) -> list[int] | None:
    """Whole tables, as even as can be, with the incomplete one in the last group. None if there are too few."""
    chosen = list(split.sizes)
    shared = split.groups - len(chosen)
    tables, left_over = divmod(entrants - sum(chosen), at_table)
    if tables < shared:
        return None
    sizes = chosen + [at_table * (tables // shared + (index < tables % shared)) for index in range(shared)]
    return [*sizes[:-1], sizes[-1] + left_over]


def placed_in_groups(tournament: Tournament, round_: Round, split: Split) -> dict[int, int]:
    """By merit the best fill group A first; equal groups are dealt out there and back: A, B, C, C, B, A."""
    sizes = group_sizes(split, len(round_.order), tournament.entrants_at_table) or []
    in_turn = [group for group, size in enumerate(sizes) for _seat in range(size)] if split.by_merit else _dealt(sizes)
    placed = dict(zip(round_.order, in_turn, strict=True))
    if split.by_merit and round_.number > 1:
        # One who is away for now goes with the next one below it.
        group = split.groups - 1
        for row in sorted(standings(tournament, round_.number - 1).rows, key=lambda row: -row.place):
            group = placed.setdefault(row.entrant, group)
    return placed


def _dealt(sizes: Sequence[int]) -> list[int]:
    room, dealt = list(sizes), list[int]()
    turns = cycle([*range(len(sizes)), *reversed(range(len(sizes)))])
    while len(dealt) < sum(sizes):
        if room[group := next(turns)]:
            room[group] -= 1
            dealt.append(group)
    return dealt
