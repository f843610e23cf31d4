"""The club's name and its players."""

from typing import Annotated

from typer import Argument, Option, Typer

from reports.report import Column, Table
from tournament.actions.club import describe_club, respell_player
from tournament.language import N_, _
from tournament.names import folded, matches
from ui.cli.call import Call
from ui.cli.notation import read_known_player

commands = Typer()


@commands.command(help=N_("Show or set the club's name, which heads every print."))
def club(call: Call, name: Annotated[str | None, Option(help=N_("The new name."))] = None) -> None:
    if name is not None:
        change = call.do_in_club(lambda club: describe_club(club, name, club.logo))
        call.done({"name": change.club.name, "file": str(call.club_path)})
        return
    shown, path = call.file.club().name, str(call.club_path)
    columns = (Column(_("Name")), Column(_("Club file")))
    call.answer({"name": shown, "file": path}, lambda: Table(_("Club"), columns, ((shown, path),)))


@commands.command(help=N_("List the club's players with their ids."))
def players(
    call: Call, search: Annotated[str, Argument(metavar="TEXT", help=N_("Only names that begin like this."))] = ""
) -> None:
    found = sorted(
        (player for player in call.file.club().players.values() if matches(player.name, search)),
        key=lambda player: folded(player.name),
    )
    rows = tuple((f"#{player.id}", player.name) for player in found)
    call.answer(
        {"players": [{"id": player.id, "name": player.name} for player in found]},
        lambda: Table(_("Players"), (Column(_("No.")), Column(_("Name"))), rows),
    )


@commands.command(help=N_("Correct a player's name, in every tournament."))
def rename_player(
    call: Call,
    player: Annotated[str, Argument(metavar="PLAYER", help=N_("A name, or an id such as #12."))],
    name: Annotated[str, Argument(metavar="NAME", help=N_("The new name."))],
) -> None:
    call.do(respell_player, read_known_player(player, call.file.club()), name)
    call.done()
