"""Where the seeds stand in a knockout."""


def bracket_order(size: int) -> list[int]:
    """Seeds from 0, down the bracket: neighbours meet first, and 0 and 1 can meet only in the final.

    The best seed meets the worst, so the byes of a short field fall to the top seeds.
    """
    if size < 1 or size.bit_count() != 1:
        raise ValueError(f"A bracket's size is a power of two, not {size}.")
    order = [0]
    while len(order) < size:
        worst = 2 * len(order) - 1
        order = [seed for better in order for seed in (better, worst - better)]
    return order
