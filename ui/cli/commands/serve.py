"""The hall's web pages without the window."""

import signal
import time
from contextlib import suppress
from typing import Annotated

from typer import Option, Typer

from tournament.language import N_, _
from ui.cli.call import Call
from ui.cli.terminal import tell
from ui.web import addresses

commands = Typer()


@commands.command(help=N_("Serve the seating, the standings and the tables' forms to phones, until Ctrl+C."))
def serve(
    call: Call,
    host: Annotated[
        str | None, Option(metavar="H", help=N_("The address to listen on; by default every network."))
    ] = None,
    port: Annotated[
        int | None,
        Option(metavar="P", min=0, max=65535, help=N_("By default 8080, or the next that is free; 0 takes any.")),
    ] = None,
) -> None:
    from tournament.store.hall_access import announce
    from ui.web.server import Server
    from ui.web.site import Site

    site, host = Site(call.file, call.tournament.id), host or addresses.EVERY_NETWORK
    server = Server(site, host, addresses.USUAL_PORT if port is None else port, or_next=port is None)
    try:
        hosts = addresses.own_addresses() if host == addresses.EVERY_NETWORK else [host]
        found = [addresses.web_address(each, server.port) for each in hosts]
        announce(call.file, site.tournament_id, found[0])
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            tell(*(_("Phones can open {address}").format(address=each) for each in found), _("Press Ctrl+C to stop."))
            call.answer({"address": found[0], "addresses": found, "port": server.port})
            while True:
                time.sleep(60)
    finally:
        server.stop()
