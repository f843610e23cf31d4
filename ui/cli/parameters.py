"""Arguments and options that several commands share."""

from typing import Annotated

from typer import Argument, Option

from tournament.language import N_

EntrantNumber = Annotated[int, Argument(metavar="ENTRANT", help=N_("An entry number."))]
TableNumber = Annotated[int, Argument(metavar="TABLE", help=N_("A table number."))]
RoundNumber = Annotated[int | None, Option("--round", metavar="R", help=N_("The round; by default the newest."))]
Force = Annotated[bool, Option("--force", help=N_("Go ahead even if it is queried."))]
Reason = Annotated[str, Option(help=N_("Why, for the history. Needed once the standings are final."))]
NextRound = Annotated[bool, Option("--next-round", help=N_("After the start, join the next round and not this one."))]
Off = Annotated[bool, Option("--off", help=N_("Take it off again."))]
