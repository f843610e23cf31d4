"""Who has been whose partner and opponent in rounds of giallo."""

from collections import Counter


def partners(rounds):
    return Counter(frozenset(side) for tables in rounds for table in tables for side in table)


def opponents(rounds):
    return Counter(frozenset((a, b)) for tables in rounds for north, east in tables for a in north for b in east)


def seated(tables):
    return [player for table in tables for side in table for player in side]
