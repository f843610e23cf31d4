"""Teams: their names, and who plays in which room."""

from collections.abc import Sequence
from dataclasses import replace

from tournament.actions.guards import require_open
from tournament.actions.players import PlayerChoice, Roster
from tournament.change import Change, event
from tournament.errors import Refused
from tournament.language import _
from tournament.model import Format, Seat, Tournament
from tournament.names import tidy
from tournament.pairing.line_ups import PLAYERS_IN_ROOM, TEAM_SEATS, line_up
from tournament.words import entrant_title


def name_team(tournament: Tournament, number: int, name: str) -> Change:
    _require_teams(tournament)
    team = tournament.entrant(number)
    done = event("team-named", number=number, name=tidy(name), old_name=team.name)
    return Change(tournament.with_entrant(replace(team, name=tidy(name))), done)


def set_line_up(tournament: Tournament, round_number: int, number: int, choices: Sequence[PlayerChoice]) -> Change:
    """The open room's pair, then the closed room's. Rounds drawn later start from it."""
    require_open(tournament)
    _require_teams(tournament)
    round_, team = tournament.round(round_number), entrant_title(tournament.format, number)
    members = tournament.entrant(number).players(round_.number)
    if number not in round_.seated:
        raise Refused(_("{entrant} has no table in round {round}.").format(entrant=team, round=round_.number))
    roster, outsiders = Roster(tournament.club), tournament.club.players.keys() - set(members)
    players = [roster.choose(choice, outsiders) for choice in choices]
    for player in players:
        if player.id not in members:
            raise Refused(_("{name} does not play for {entrant}.").format(name=player.name, entrant=team))
    if len(players) != TEAM_SEATS or len(set(players)) != TEAM_SEATS:
        raise Refused(_("A line-up is four different players: two for the open room, then two for the closed."))
    for match in round_.encounter(round_.seated[number]):
        seats = tuple(Seat(player.id, number) for player in players[match.room * PLAYERS_IN_ROOM :][:PLAYERS_IN_ROOM])
        sides = (replace(side, seats=seats) if number in side.entrants else side for side in match.sides)
        round_ = round_.with_match(replace(match, sides=tuple(sides)))
    old = [tournament.club.players[player].name for player in line_up(tournament, round_.number, number)]
    done = event("lined-up", round=round_.number, number=number, names=[p.name for p in players], old_names=old)
    return Change(tournament.with_round(round_), done)


def _require_teams(tournament: Tournament) -> None:
    if tournament.format is not Format.TEAMS:
        raise Refused(_("This is not a tournament of teams."))
