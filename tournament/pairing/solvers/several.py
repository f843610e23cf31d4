"""A bounded search for tables of several at which people meet again least.

Several rounds are searched at once: a round that is perfect by itself can leave none for the next.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import cycle as repeated
from itertools import islice
from math import exp
from random import Random

Tables = Sequence[Sequence[int]]

# What each thing costs. The n-th small table costs n - 1 times as much, and the n-th meeting the square of that:
# a third meeting of two people is worse than three second meetings.
_BROKEN_WISH, _MEETING_AGAIN, _SMALL_TABLE_AGAIN = 1000, 4, 1
_STEPS, _STEPS_A_SEAT = 4000, 1
_CANDIDATES = 32
_BINARY_FIELDS = {4: 0b111, 8: 0b1011}  # their polynomials
_TEMPERATURE = 1.5  # how readily a worse seating is taken, to get out of a dead end
_RESTING_STEPS = (1, 3)  # for which a player who has just moved stays, so that the search does not go round in circles


def mixed(
    rounds: Sequence[Tables], past: Iterable[Tables], apart: Iterable[Collection[int]], rng: Random
) -> list[Tables]:
    """The same players at tables of the same sizes. A seating that cannot be bettered is left as it is."""
    return _Search(rounds, past, apart, rng).best()


def lattice(first: Tables, rounds: int, rng: Random) -> list[Tables]:
    """Rounds to follow one of equal tables: each seat moves on by a number of tables of its own.

    With 4, 8 or a prime number of tables nobody meets again for as many rounds, which no search finds in time.
    """
    grid = [rng.sample(table, len(table)) for table in rng.sample(first, len(first))]
    tables, seats = range(len(grid)), range(len(grid[0]))
    cycle: list[Tables] = [
        [[grid[_moved_on(table, seat, step, len(grid))][seat] for seat in seats] for table in tables]
        for step in tables[1:]
    ]
    if len(tables) == len(seats):
        cycle.append(list(zip(*grid, strict=True)))
    return list(islice(repeated([*cycle, grid]), rounds))


def _moved_on(table: int, seat: int, step: int, tables: int) -> int:
    """table + seat × step, in the finite field where there is one of that size."""
    if tables not in _BINARY_FIELDS:
        return (table + seat * step) % tables
    for bit in range(seat.bit_length()):
        table ^= step * (seat >> bit & 1)
        step = min(step << 1, step << 1 ^ _BINARY_FIELDS[tables])
    return table


class _Search:
    def __init__(
        self, rounds: Sequence[Tables], past: Iterable[Tables], apart: Iterable[Collection[int]], rng: Random
    ) -> None:
        self._rng = rng
        self._tables = [[list(table) for table in tables] for tables in rounds]
        self._table_of = [{player: table for table in tables for player in table} for tables in self._tables]
        self._players = [list(table_of) for table_of in self._table_of]
        self._full = [max(map(len, tables)) for tables in rounds]
        self._met: defaultdict[int, Counter[int]] = defaultdict(Counter)
        self._small: Counter[int] = Counter()
        self._wishes: defaultdict[int, int] = defaultdict(int)  # a bit for each wish that names the player
        self._fair_share = 0  # of small tables
        self._stays_until: dict[tuple[int, int], int] = {}
        for bit, wish in enumerate(apart):
            for player in wish:
                self._wishes[player] |= 1 << bit
        for tables in (*past, *rounds):
            full = max(map(len, tables), default=0)
            for table in tables:
                self._small.update(table if len(table) < full else ())
                for player in table:
                    self._met[player].update(other for other in table if other != player)

    def best(self) -> list[Tables]:
        steps = _STEPS + _STEPS_A_SEAT * sum(map(len, self._players))
        step = cost = lowest = 0
        kept: list[Tables] | None = None  # copied only when the search is about to leave its best seating
        while step < steps and (troubled := self._troubled()):
            self._rng.shuffle(troubled)
            for round_, player in troubled[: steps - step]:
                step += 1
                if not self._is_troubled(round_, player) and len(troubled) > _CANDIDATES:
                    continue
                if (exchange := self._best_exchange(round_, player, step, lowest - cost)) is None:
                    continue
                rise, other = exchange
                if rise > 0 and self._rng.random() > exp(-rise / _TEMPERATURE):
                    continue
                if rise > 0 and kept is None:
                    kept = self._copy()
                self._exchange(round_, player, other, step)
                cost += rise
                if cost <= lowest:
                    lowest, kept = cost, None
                if len(troubled) <= _CANDIDATES:
                    break
        return kept or self._copy()

    def _copy(self) -> list[Tables]:
        return [[tuple(table) for table in tables] for tables in self._tables]

    def _troubled(self) -> list[tuple[int, int]]:
        self._fair_share = 1 + min(self._small[player] for player in self._players[0])
        return [
            (round_, player)
            for round_, players in enumerate(self._players)
            if len(self._tables[round_]) > 1
            for player in players
            if self._is_troubled(round_, player)
        ]

    def _is_troubled(self, round_: int, player: int) -> bool:
        table, met, wishes = self._table_of[round_][player], self._met[player], self._wishes
        if len(table) < self._full[round_] and self._small[player] > self._fair_share:
            return True
        own = wishes[player]
        return any(other != player and (met[other] > 1 or own & wishes[other]) for other in table)

    def _company_cost(self, player: int, table: list[int], leaving: int) -> int:
        met, own, counted = self._met[player], self._wishes[player], player == leaving  # its own table is in `met`
        cost = _MEETING_AGAIN * sum([(met.get(other, 0) - counted) ** 2 for other in table if other != leaving])
        if own:
            cost += _BROKEN_WISH * sum(bool(own & self._wishes[other]) for other in table if other != leaving)
        return cost

    def _best_exchange(self, round_: int, player: int, step: int, record: int) -> tuple[int, int] | None:
        """How much the cost would rise, and with whom. One who has just moved may move only to set a record."""
        table_of, full, cost = self._table_of[round_], self._full[round_], self._company_cost
        here, players, best = table_of[player], self._players[round_], None
        now = cost(player, here, player)
        stays = self._stays_until.get((round_, player), 0) > step
        for other in self._rng.sample(players, min(_CANDIDATES, len(players))):
            there = table_of[other]
            if there is here:
                continue
            rise = cost(player, there, other) + cost(other, here, player) - now - cost(other, there, other)
            if shift := (len(there) < full) - (len(here) < full):
                rise += _SMALL_TABLE_AGAIN * (shift * (self._small[player] - self._small[other]) + 1)
            free = not stays and self._stays_until.get((round_, other), 0) <= step
            if (free or rise < record) and (best is None or rise < best[0]):
                best = rise, other
        return best

    def _exchange(self, round_: int, player: int, other: int, step: int) -> None:
        table_of = self._table_of[round_]
        for leaving, coming, table in ((player, other, table_of[player]), (other, player, table_of[other])):
            for neighbour in table:
                if neighbour != leaving:
                    for mover, change in ((leaving, -1), (coming, 1)):
                        self._met[mover][neighbour] += change
                        self._met[neighbour][mover] += change
            small = len(table) < self._full[round_]
            self._small[leaving] -= small
            self._small[coming] += small
            table[table.index(leaving)], table_of[coming] = coming, table
            self._stays_until[round_, coming] = step + self._rng.randint(*_RESTING_STEPS)
