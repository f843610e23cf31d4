"""The club's name and its players."""

from typing import Annotated

from typer import Argument, Option, Typer

from reports.report import Column, Table
from tournament.actions.club import describe_club, describe_player, respell_player
from tournament.language import N_, _
from tournament.names import folded, matches
from ui.cli.answers import player_json
from ui.cli.call import Call
from ui.cli.notation import read_known_player
from ui.cli.shared_options import WrongCall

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
    rows = tuple((f"#{player.id}", player.name, player.category, player.club) for player in found)
    columns = (Column(_("No.")), Column(_("Name")), Column(_("Category")), Column(_("Club")))
    call.answer({"players": [player_json(player) for player in found]}, lambda: Table(_("Players"), columns, rows))


@commands.command(help=N_("Set a player's category or home club."))
def edit_player(
    call: Call,
    player: Annotated[str, Argument(metavar="PLAYER", help=N_("A name, or an id such as #12."))],
    category: Annotated[str | None, Option(help=N_("For seating round 1 by category."))] = None,
    home_club: Annotated[str | None, Option(help=N_("For keeping one club's players apart."))] = None,
) -> None:
    if category is None and home_club is None:
        raise WrongCall(_("Say what to change: --category or --home-club."))
    known = call.file.club()
    old = known.players[read_known_player(player, known)]
    wanted = (old.category if category is None else category, old.club if home_club is None else home_club)
    call.done({"player": player_json(call.do(describe_player, old.id, *wanted).club.players[old.id])})


@commands.command(help=N_("Correct a player's name, in every tournament."))
def rename_player(
    call: Call,
    player: Annotated[str, Argument(metavar="PLAYER", help=N_("A name, or an id such as #12."))],
    name: Annotated[str, Argument(metavar="NAME", help=N_("The new name."))],
) -> None:
    call.do(respell_player, read_known_player(player, call.file.club()), name)
    call.done()
