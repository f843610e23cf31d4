"""The fee, payments, the cash summary and the prizes."""

import re
from dataclasses import replace
from typing import Annotated, Any

from typer import Argument, Option, Typer

from reports.money import cash_table, payments_table, plan_table, prize_table
from tournament.actions import money
from tournament.change import Change
from tournament.errors import Refused
from tournament.language import N_, _
from tournament.model import Tournament
from tournament.money.amounts import read_amount, read_share
from tournament.money.cash import Payment, cash, payers
from tournament.money.cautions import cash_cautions, prize_cautions
from tournament.money.prize_list import prize_list
from tournament.money.purse import Cut, Prize, PrizeKind
from tournament.money.ready_plans import by_place, ready_plans
from tournament.stages import GROUP_LETTERS
from ui.cli.call import Call
from ui.cli.notation import read_group, read_known_player
from ui.cli.parameters import GroupLetter, Off, YesOrNo
from ui.cli.shared_options import WrongCall
from ui.cli.terminal import tell

commands = Typer()

Who = Annotated[
    list[str] | None, Argument(metavar="WHO…", help=N_("Players by name, or whole entrants by entry number."))
]
Everybody = Annotated[bool, Option("--all", help=N_("Everybody."))]
Line = Annotated[int, Argument(metavar="LINE", help=N_("A line of the prize plan."))]


@commands.command(help=N_("Show or set the fee a head, and what is taken from the fees before the prizes."))
def fee(
    call: Call,
    amount: Annotated[str | None, Argument(metavar="SUM", help=N_("The fee a head."))] = None,
    club_share: Annotated[
        str | None, Option(metavar="PART", help=N_("The club's share, as 10%, 20 or 10%+20."))
    ] = None,
    donation: Annotated[str | None, Option(metavar="PART", help=N_("A donation, as 10%, 20 or 10%+20."))] = None,
    donation_to: Annotated[str | None, Option(metavar="NAME", help=N_("Who gets the donation."))] = None,
    added: Annotated[str | None, Option(metavar="SUM", help=N_("Added to the pool by the club or a sponsor."))] = None,
    currency: Annotated[str | None, Option(metavar="CODE", help=N_("Such as EUR, CHF or BRL."))] = None,
    house_pays: Annotated[YesOrNo | None, Option(help=N_("Whether house players pay."))] = None,
    substitutes_pay: Annotated[YesOrNo | None, Option(help=N_("Whether substitutes pay."))] = None,
    step: Annotated[
        str | None, Option("--round-to", metavar="SUM", help=N_("Each player's prize is a multiple of this."))
    ] = None,
    one_prize_each: Annotated[YesOrNo | None, Option(help=N_("Whether one prize is the most to win."))] = None,
) -> None:
    code = (currency or call.tournament.purse.currency).upper()
    sums = {"fee": amount, "added": added, "step": step}
    cuts = {"club": club_share, "donation": donation}
    plain = {"donation_to": donation_to, "currency": currency}
    switches = {"house_pays": house_pays, "substitutes_pay": substitutes_pay, "one_prize_each": one_prize_each}
    given: dict[str, Any] = {key: value for key, value in plain.items() if value is not None}
    given |= {key: word == "yes" for key, word in switches.items() if word}
    given |= {key: read_amount(text, code) for key, text in sums.items() if text is not None}
    given |= {key: _read_part(text, code) for key, text in cuts.items() if text is not None}
    if given:
        tournament = call.do(lambda now: money.set_terms(now, replace(now.purse, **given)))
        call.done(_terms_json(tournament))
    else:
        call.answer(_terms_json(call.tournament), lambda: cash_table(call.tournament))


@commands.command(help=N_("Show who has paid."))
def payments(call: Call) -> None:
    tournament = call.tournament
    rows = [
        {"entrant": p.entrant, "id": p.player, "name": tournament.club.players[p.player].name}
        | {"role": p.role, "payment": p.payment}
        for p in payers(tournament)
    ]
    call.answer({"payments": rows}, lambda: payments_table(tournament))


@commands.command(help=N_("Tick players as having paid."))
def pay(
    call: Call,
    who: Who = None,
    everybody: Everybody = False,
    free: Annotated[bool, Option("--free", help=N_("They play without paying."))] = False,
    off: Off = False,
) -> None:
    _require_someone(who, everybody)
    if everybody + free + off > 1:
        raise WrongCall(_("Give only one of --all, --free and --off."))
    if who:
        call.do(_mark, who, Payment.EXEMPT if free else Payment.OWES if off else Payment.PAID)
    else:
        call.do(money.everybody_paid)
    call.done(_cash_json(call.tournament))


@commands.command(help=N_("Hand fees back."))
def refund(call: Call, who: Who = None, everybody: Everybody = False) -> None:
    _require_someone(who, everybody)
    if who:
        call.do(_mark, who, Payment.REFUNDED)
    else:
        call.do(money.refund_everybody)
    call.done(_cash_json(call.tournament))


@commands.command("cash", help=N_("Show the cash summary."))
def cash_summary(call: Call) -> None:
    tournament = call.tournament
    with call.answering():
        call.answer(_cash_json(tournament) | {"warnings": cash_cautions(tournament)}, lambda: cash_table(tournament))


@commands.command(help=N_("Show the prize plan, or replace it."))
def prize_plan(
    call: Call,
    plan: Annotated[
        str | None, Argument(metavar="PLAN", help=N_("Percentages by place, as 50/30/20; groups; specials; or none."))
    ] = None,
) -> None:
    if plan is None:
        tournament = call.tournament
        call.answer(_plan_json(tournament), lambda: plan_table(tournament, prize_list(tournament)))
    else:
        _planned(call, call.do(lambda now: money.set_prizes(now, _read_plan(plan, now))))


@commands.command(help=N_("Add a prize to the plan."))
def add_prize(
    call: Call,
    worth: Annotated[str, Argument(metavar="PART", help=N_("Its money, as 10%, 20 or 10%+20."))] = "",
    kind: Annotated[PrizeKind, Option("--for", case_sensitive=False, help=N_("What wins it."))] = PrizeKind.PLACE,
    rank: Annotated[int, Option(metavar="N", help=N_("1 for the best, 2 for the next, and so on."))] = 1,
    letter: GroupLetter = None,
    category: Annotated[str, Option(metavar="NAME", help=N_("Only for this category."))] = "",
    gift: Annotated[str, Option(metavar="TEXT", help=N_("A prize in kind."))] = "",
) -> None:
    group = None if letter is None else read_group(letter)
    part = _read_part(worth, call.tournament.purse.currency)
    _planned(call, call.do(money.add_prize, Prize(kind, rank, group, category, part.share, part.amount, gift)))


@commands.command(help=N_("Take a prize out of the plan."))
def remove_prize(call: Call, line: Line) -> None:
    _planned(call, call.do(money.remove_prize, line))


@commands.command(help=N_("Move a prize. The higher one is given first, and read out later."))
def move_prize(
    call: Call, line: Line, to_line: Annotated[int, Argument(metavar="TO", help=N_("The line that it moves to."))]
) -> None:
    _planned(call, call.do(money.move_prize, line, to_line))


@commands.command(help=N_("Show who wins what, in the order in which it is read out."))
def prizes(call: Call) -> None:
    tournament = call.tournament
    table, listed = prize_table(tournament), prize_list(tournament)
    tell(*(caution for caution in prize_cautions(tournament, listed) if caution not in table.notes))
    rows = [
        {
            "prizes": [_prize_json(tournament, prize) for prize in win.prizes],
            "entrant": win.winner and win.winner.entrant,
            "players": tournament.names(win.winner.entrant) if win.winner else [],
            "cents": win.amount,
            "cents_each": win.each,
            "tied": win.tied > 1,
        }
        for win in listed.as_read_out
    ]
    with call.answering():
        data = {
            "currency": tournament.purse.currency,
            "after_round": listed.after_round,
            "final": listed.final,
            "payable": listed.payable,
            "pool_cents": listed.pool,
            "left_over_cents": listed.left_over,
            "rows": rows,
            "warnings": prize_cautions(tournament, listed),
        }
    call.answer(data, lambda: table)


def _require_someone(who: list[str] | None, everybody: bool) -> None:
    if bool(who) == everybody:
        raise WrongCall(_("Give names or entry numbers, or else --all."))


def _mark(tournament: Tournament, who: list[str], payment: Payment) -> Change:
    entered = [payer.player for payer in payers(tournament)]
    players: set[int] = set()
    for text in who:
        if re.fullmatch("[0-9]{1,9}", text):
            players.update(money.covered(tournament, int(text), payment))
        else:
            players.add(read_known_player(text, tournament.club, entered))
    return money.mark(tournament, players, payment)


def _read_part(text: str, currency: str) -> Cut:
    parts = text.split("+", 1)
    return Cut(
        sum(read_share(part) for part in parts if "%" in part),
        sum(read_amount(part, currency) for part in parts if "%" not in part),
    )


def _read_plan(text: str, tournament: Tournament) -> tuple[Prize, ...]:
    if text[:1].isdecimal():
        return by_place([read_share(part) for part in text.split("/")])
    known = {plan.code: plan.prizes for plan in ready_plans(tournament)} | {"none": ()}
    if text not in known:
        raise Refused(
            _("“{text}” is no plan for this tournament. Choose from: {known}.").format(
                text=text[:30], known=", ".join(known)
            )
        )
    return known[text]


def _planned(call: Call, tournament: Tournament) -> None:
    call.done(_plan_json(tournament), lambda: plan_table(tournament, prize_list(tournament)))


def _part_json(part: Cut | Prize) -> dict[str, object]:
    return {"basis_points": part.share, "cents": part.amount}


def _terms_json(tournament: Tournament) -> dict[str, object]:
    purse = tournament.purse
    return {
        "currency": purse.currency,
        "fee_cents": purse.fee,
        "club_share": _part_json(purse.club),
        "donation": _part_json(purse.donation),
        "donation_to": purse.donation_to,
        "added_cents": purse.added,
        "house_pays": purse.house_pays,
        "substitutes_pay": purse.substitutes_pay,
        "round_to_cents": purse.step,
        "one_prize_each": purse.one_prize_each,
    }


def _cash_json(tournament: Tournament) -> dict[str, object]:
    box = cash(tournament)
    sums = ("collected", "refunded", "in_box", "owed", "fees", "club", "donation", "added", "pool")
    return {
        "currency": tournament.purse.currency,
        "players": {payment.value: box.heads[payment] for payment in Payment},
        "cents": {name: getattr(box, name) for name in sums},
    }


def _prize_json(tournament: Tournament, prize: Prize) -> dict[str, object]:
    return {
        "line": tournament.purse.prizes.index(prize) + 1,
        "for": prize.kind,
        "rank": prize.rank,
        "group": None if prize.group is None else GROUP_LETTERS[prize.group],
        "category": prize.category,
        **_part_json(prize),
        "gift": prize.gift,
    }


def _plan_json(tournament: Tournament) -> dict[str, object]:
    return {"plan": [_prize_json(tournament, prize) for prize in tournament.purse.prizes]}
