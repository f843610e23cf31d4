"""Rules, draws, standings and the club file. Knows nothing of screens or paper."""

__all__: list[str] = []
