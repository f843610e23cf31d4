"""What the history keeps of an entrant or a table, free of any language."""

from tournament.model import Match, Round, Tournament


def about(tournament: Tournament, number: int) -> dict[str, object]:
    team = tournament.entrant(number).name
    return {"format": tournament.format, "number": number, "names": [team] if team else tournament.names(number)}


def figures(match: Match) -> list[list[int]]:
    """Each side's hands, or its total."""
    return [[hand.total for hand in score.hands if not hand.sat_out] or [score.total] for score in match.scores]


def awards_at(round_: Round, match: Match) -> list[str]:
    """What took the place of play there, NS first."""
    return list(dict.fromkeys(round_.stand_ins[number] for number in match.entrants if number in round_.stand_ins))
