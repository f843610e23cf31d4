"""The best pairing of a ranked field: fewest rematches, then fewest pairs to be kept apart, then nearest in place."""

from collections.abc import Collection, Sequence

# Matching time grows at least with the square of the size, so many short stretches beat one long one.
_STRETCH = 32


def best_pairs(
    count: int, rematches: Collection[tuple[int, int]], apart: Sequence[Collection[int]]
) -> list[tuple[int, int]]:
    """Pair the places 0..count-1, as sorted (higher, lower).

    Exactly optimal, in this order: fewest `rematches`, fewest pairs that share a group of `apart`, least sum of
    squared distances. Among equals, the top of the table gets the closer pairs.

    The standings are cut into stretches. Each is solved at costs that are a lower bound of its share of any pairing
    of the whole field (see `stretch_costs`). If every stretch reaches its bound with pairs of its own, together they
    are the optimum. A stretch that does not is doubled, at worst until it is the whole field.
    """
    # These load numpy and rustworkx, which start-up cannot afford.
    from tournament.pairing.solvers.stretch_costs import Field
    from tournament.pairing.solvers.stretch_matching import Leak, match_stretch

    if count % 2:
        raise ValueError(f"An odd field of {count} cannot be paired.")
    field = Field.of(count, rematches, apart)
    solved: list[list[tuple[int, int]]] = []
    start, stop = 0, field.quiet_cut(_STRETCH)
    while start < count:
        outcome = match_stretch(field.stretch(start, stop))
        if isinstance(outcome, Leak):
            size = stop - start
            if outcome.upwards:
                goal = max(0, start - size // 2)
                while start > goal:
                    start -= 2 * len(solved.pop())
            if outcome.downwards:
                stop = field.quiet_cut(stop + size)
        else:
            solved.append([(start + higher, start + lower) for higher, lower in outcome])
            start, stop = stop, field.quiet_cut(stop + _STRETCH)
    return sorted(pair for pairs in solved for pair in pairs)
