"""Starting, planning, closing and deleting tournaments."""

import datetime
from dataclasses import replace
from typing import Annotated

from typer import Argument, Option, Typer

from reports.report import Column, Kind, Table
from reports.tournaments import tournaments_table
from tournament.actions import plan, setup
from tournament.language import N_, _
from tournament.model import FirstRound, Format, RoundState, Tournament
from tournament.plans import DEFAULT_PLAN, PlannedRound
from tournament.rules import preset
from tournament.words import movement_name
from ui.cli.answers import tournament_json
from ui.cli.call import Call
from ui.cli.notation import read_date, read_rounds
from ui.cli.parameters import Force
from ui.cli.shared_options import WrongCall

commands = Typer()

_RULES_HELP = N_("The code of rules: fibur or fitab.")
_FIRST_ROUND_HELP = N_("The order in which round 1 is seated.")


@commands.command(help=N_("Start a tournament, and the club file if there is none."))
def new(
    call: Call,
    name: Annotated[str, Argument(metavar="NAME")],
    rules: Annotated[str, Option(help=_RULES_HELP)] = "fibur",
    hands: Annotated[int, Option(help=N_("Hands in a round: 2, 3 or 4."))] = 4,
    rounds: Annotated[
        str | None, Option(metavar="PLAN", help=N_("The rounds; by default mitchell:3,danese:1."))
    ] = None,
    format: Annotated[Format, Option(case_sensitive=False, help=N_("Who enters."))] = Format.PAIRS,
    first_round: Annotated[FirstRound, Option(case_sensitive=False, help=_FIRST_ROUND_HELP)] = FirstRound.LOT,
    seed: Annotated[int | None, Option(help=N_("The same seed draws the same lots."))] = None,
    date: Annotated[str | None, Option(metavar="YYYY-MM-DD", help=N_("By default today."))] = None,
) -> None:
    wanted = [(usual.movement, None) for usual in DEFAULT_PLAN] if rounds is None else read_rounds(rounds)
    planned = [PlannedRound(movement, hands if own is None else own) for movement, own in wanted]
    day = datetime.date.today() if date is None else read_date(date)
    chosen = setup.Setup(name, day, preset(rules), planned, first_round, format)
    call.done(tournament_json(call.do_in_club(setup.new_tournament, chosen, seed).tournament))


@commands.command(help=N_("List the club's tournaments."))
def tournaments(call: Call) -> None:
    found = call.file.summaries()
    listed = [
        {"tournament": s.id, "name": s.name, "date": s.date.isoformat(), "entrants": s.entrants, "closed": s.closed}
        for s in found
    ]
    call.answer({"tournaments": listed}, lambda: tournaments_table(found))


@commands.command(help=N_("Change the tournament's name, date, rules or first round."))
def edit(
    call: Call,
    name: Annotated[str | None, Option(help=N_("The new name."))] = None,
    date: Annotated[str | None, Option(metavar="YYYY-MM-DD", help=N_("The new date."))] = None,
    rules: Annotated[str | None, Option(help=_RULES_HELP)] = None,
    first_round: Annotated[FirstRound | None, Option(case_sensitive=False, help=_FIRST_ROUND_HELP)] = None,
) -> None:
    if (name, date, rules, first_round) == (None,) * 4:
        raise WrongCall(_("Say what to change: --name, --date, --rules or --first-round."))
    old = setup.setup_of(call.tournament)
    wanted = replace(
        old,
        name=old.name if name is None else name,
        date=old.date if date is None else read_date(date),
        rules=old.rules if rules is None else preset(rules),
        first_round=first_round or old.first_round,
    )
    call.done(tournament_json(call.do(setup.edit_tournament, wanted)))


@commands.command("plan", help=N_("Show the rounds, or add, drop or change some."))
def plan_rounds(
    call: Call,
    rounds: Annotated[
        str | None, Argument(metavar="PLAN", help=N_("The whole new plan, played rounds included."))
    ] = None,
    add: Annotated[str | None, Option(metavar="PLAN", help=N_("Rounds to add at the end, as danese:1."))] = None,
    drop: Annotated[int, Option(min=0, metavar="N", help=N_("How many rounds to take off the end."))] = 0,
    hands: Annotated[int | None, Option(help=N_("Hands in the rounds that are not published yet."))] = None,
) -> None:
    old = call.tournament
    if (rounds, add, drop, hands) == (None, None, 0, None):
        call.answer(tournament_json(old), lambda: _plan_table(old))
        return
    wanted = [(round_.movement, None) for round_ in old.rounds] if rounds is None else read_rounds(rounds)
    wanted = [*wanted[: -drop or None], *([] if add is None else read_rounds(add))]
    planned = [
        PlannedRound(movement, _hands_in(old, number, hands) if own is None else own)
        for number, (movement, own) in enumerate(wanted, start=1)
    ]
    changed = call.do(plan.change_plan, planned)
    call.done(tournament_json(changed), lambda: _plan_table(changed))


def _hands_in(tournament: Tournament, number: int, chosen: int | None) -> int:
    """A round keeps its hands, and an added one takes the last round's, unless others were chosen in time."""
    if chosen is not None and number > len(tournament.published_rounds):
        return chosen
    return tournament.rounds[:number][-1].hands


def _plan_table(tournament: Tournament) -> Table:
    states = {RoundState.PLANNED: "", RoundState.DRAFT: _("Draft"), RoundState.PUBLISHED: _("Published")}
    columns = (Column(_("Round"), Kind.NUMBER), Column(_("Movement")), Column(_("Hands"), Kind.NUMBER), Column(""))
    rows = tuple((r.number, movement_name(r.movement), r.hands, states[r.state]) for r in tournament.rounds)
    return Table(tournament.name, columns, rows)


@commands.command(help=N_("Make the standings final."))
def close(
    call: Call,
    early: Annotated[bool, Option("--early", help=N_("End on the last full round, dropping the others."))] = False,
    force: Force = False,
) -> None:
    call.done(tournament_json(call.do(plan.end_early, force=force) if early else call.do(plan.close)))


@commands.command(help=N_("Open a closed tournament again."))
def reopen(call: Call) -> None:
    call.done(tournament_json(call.do(plan.reopen)))


@commands.command(help=N_("Delete a tournament. Undo brings it back."))
def delete(
    call: Call,
    number: Annotated[int, Argument(metavar="ID", min=0, max=2**31, help=N_("As listed by “pozzetto tournaments”."))],
) -> None:
    call.do_in_club(setup.delete_tournament, number, call.file.tournament(number).name)
    call.done({"tournament": number})
