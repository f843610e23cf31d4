"""Everybody meets everybody, by the circle method."""


def cycle_length(count: int) -> int:
    """The rounds in which `count` entrants all meet once."""
    if count < 1:
        raise ValueError("A round robin needs an entrant.")
    return count if count % 2 else count - 1


def round_robin(count: int, round_index: int) -> list[tuple[int | None, int]]:
    """The (NS, EW) of each table, and last `(None, resting)` in an odd field. Each new cycle exchanges the sides."""
    length = cycle_length(count)
    cycle, turn = divmod(round_index, length)
    entrant_at = {place: entrant for entrant, place in enumerate(p for table in _circle(length, 0) for p in table)}
    tables = [(entrant_at[north], entrant_at[east]) for north, east in _circle(length, turn)]
    if cycle % 2:
        tables = [(east, north) for north, east in tables]
    if count % 2:
        return [*tables[:-1], (None, min(tables[-1]))]
    return [*tables]


def _circle(length: int, turn: int) -> list[tuple[int, int]]:
    """Places on a circle meet across it; the one left over meets its centre, `length`, at the last table."""
    chords = [((turn + step) % length, (turn - step) % length) for step in range(1, length // 2 + 1)]
    # Turning every other table round makes each entrant change sides from round to round.
    return [
        *(chord[::-1] if index % 2 else chord for index, chord in enumerate(chords)),
        (turn, length) if turn % 2 == 0 else (length, turn),
    ]
