"""Fields to pair, and the cost of a pairing as the rules state it."""

from random import Random

import rustworkx

from tournament.pairing.solvers.matching import best_pairs


def cost(pairs, rematches, apart):
    return (
        sum((one, other) in rematches or (other, one) in rematches for one, other in pairs),
        sum(any(one in group and other in group for group in apart) for one, other in pairs),
        sum((one - other) ** 2 for one, other in pairs),
    )


def plain_matching(count, rematches, apart, reach):
    """One call to rustworkx, on the pairs at most `reach` places from each other."""
    graph = rustworkx.PyGraph()
    graph.add_nodes_from(range(count))
    for one in range(count):
        for other in range(one + 1, min(count, one + reach + 1)):
            again, together, distance = cost([(one, other)], rematches, apart)
            graph.add_edge(one, other, 10**18 - again * 10**16 - together * 10**12 - distance)
    return graph, lambda: rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)


def swiss_rematches(count, rounds, seed=0):
    """The places that have met, after `rounds` of a Swiss between entrants of unequal strength."""
    rng = Random(seed)
    strength = [rng.gauss(0, 2) for _ in range(count)]
    points = [0.0] * count
    ranking, met = list(range(count)), []
    rematches = set()
    for _ in range(rounds):
        for higher, lower in best_pairs(count, rematches, ()):
            one, other = ranking[higher], ranking[lower]
            met.append((one, other))
            won = min(20, max(0, round(rng.gauss(10 + strength[one] - strength[other], 5))))
            points[one] += won + rng.random() / 1000
            points[other] += 20 - won + rng.random() / 1000
        ranking.sort(key=lambda entrant: -points[entrant])
        place = {entrant: index for index, entrant in enumerate(ranking)}
        rematches = {(place[one], place[other]) for one, other in met}
    return rematches


def neighbours(count, reach):
    return {(one, other) for one in range(count) for other in range(one + 1, min(count, one + reach + 1))}
