"""The list of those who have entered."""

from collections.abc import Iterator

from reports import columns
from reports.report import Column, Table
from tournament.language import _
from tournament.model import Entrant, Tournament
from tournament.words import award_name, pairs_text


def entries_table(tournament: Tournament) -> Table:
    notes = [pairs_text(len(tournament.entrants))]
    if tournament.waiting:
        waiting = ", ".join(tournament.club.players[player].name for player in tournament.waiting)
        notes.append(_("Waiting for a partner: {names}").format(names=waiting))
    players = (Column(_("Player {number}").format(number=number)) for number in (1, 2))
    return Table(
        _("Entries"),
        (columns.entry_number(), *players, columns.remarks()),
        tuple(
            (entrant.number, *tournament.names(entrant.number), "; ".join(_remarks(tournament, entrant)))
            for entrant in tournament.entrants
        ),
        tuple(notes),
    )


def _remarks(tournament: Tournament, entrant: Entrant) -> Iterator[str]:
    if not entrant.present:
        yield _("booked, not here yet")
    if entrant.house:
        yield _("house pair")
    if entrant.fixed_table:
        yield _("fixed table {table}").format(table=entrant.fixed_table)
    for absence in entrant.absences:
        if absence.last_round is None:
            span = _("{absence} from round {first}")
        elif absence.last_round == absence.first_round:
            span = _("{absence} in round {first}")
        else:
            span = _("{absence} in rounds {first} to {last}")
        yield span.format(absence=award_name(absence.kind), first=absence.first_round, last=absence.last_round)
    for member in entrant.members:
        if member.last_round:
            name = tournament.club.players[member.player].name
            yield _("{name} played until round {round}").format(name=name, round=member.last_round)
