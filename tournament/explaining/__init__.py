"""Answers to what players and directors ask: why this table, why this rank, who can win, what to play."""
