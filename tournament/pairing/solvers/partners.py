"""Rounds in which nobody has the same partner twice, with the rests going round."""

from random import Random

from tournament.pairing.solvers.mixing import Seats, link


def rounds_without_repeat(players: int) -> int:
    """The most rounds that the possible partnerships can fill."""
    return players * (players - 1) // 2 // (players // 4 * 2)


def new_partners(players: int, rounds: int, rng: Random, *, rest_by_lot: bool) -> list[Seats]:
    """Partners side by side, all different within each run of `rounds_without_repeat` rounds."""
    seated: list[Seats] = []
    rests = [0] * players
    stuck = False
    while length := min(rounds - len(seated), rounds_without_repeat(players)):
        rests_after = list(rests)
        # Rests in strict rotation can leave no way to use every partnership, as with seven players.
        run = _climb([_next_to_play(rests_after, rng if rest_by_lot or stuck else None) for _ in range(length)], rng)
        stuck = run is None
        if run is not None:
            seated += run
            rests = rests_after
    return seated


def _next_to_play(rests: list[int], lot: Random | None) -> list[int]:
    """All but those who have rested least, whose rest is added to `rests`."""
    order = list(range(len(rests)))
    if lot:
        lot.shuffle(order)
    order.sort(key=rests.__getitem__)
    resting = len(rests) % 4
    for player in order[:resting]:
        rests[player] += 1
    return order[resting:]


def _climb(playing: list[list[int]], rng: Random) -> list[Seats] | None:
    """Dinitz and Stinson's hill climb: each step makes a partnership and breaks one at most. None if it is stuck."""
    partner_in: list[dict[int, int]] = [{} for _ in playing]
    round_of: dict[int, int] = {}
    alone = [rng.sample(players, len(players)) for players in playing]
    unfinished = list(range(len(playing)))

    def part(index: int, player: int) -> None:
        partner = partner_in[index].pop(player)
        del partner_in[index][partner], round_of[link(player, partner)]
        if not alone[index]:
            unfinished.append(index)
        alone[index] += player, partner

    for _ in range(100 * len(playing) * len(playing[0])):
        if not unfinished:
            return [[p for pair in partners.items() if pair[0] < pair[1] for p in pair] for partners in partner_in]
        index = rng.choice(unfinished)
        waiting = alone[index]
        # Those at the head of the list are quick to remove from it.
        player = rng.choice(waiting[:8])
        partner = rng.choice(waiting[:16] if len(waiting) > 8 or rng.random() < 0.2 else playing[index])
        taken, used = partner in partner_in[index], link(player, partner) in round_of
        if partner == player or (taken and used):
            continue
        if taken:
            part(index, partner)
        if used:
            part(round_of[link(player, partner)], player)
        partner_in[index] |= {player: partner, partner: player}
        round_of[link(player, partner)] = index
        waiting.remove(player)
        waiting.remove(partner)
        if not waiting:
            unfinished.remove(index)
    return None
