"""The wording that the paper sheets and the Excel ones share."""

from reports.report import Scoresheet, Sheet, SheetSide, TeamSheet
from tournament.language import _
from tournament.model import CLOSED_ROOM, OPEN_ROOM
from tournament.rules import MATCH_VP, Band
from tournament.words import room_name


def side_title(side: SheetSide) -> str:
    return f"{side.title} · {side.entrant}"


def hand_rows() -> tuple[str, str, str]:
    return _("Base"), _("Card points"), _("Hand total")


def result_rows(sheet: Scoresheet) -> tuple[str, ...]:
    converted = (_("Difference (MP)"), _("Victory points")) if sheet.bands else (_("Difference"),)
    return _("Lateness bonus"), _("Total"), *converted


def no_scale() -> str:
    return _("This table has no VP of its own. Copy both totals to the team scoresheet, which adds up the two rooms.")


def room_titles() -> list[str]:
    return [room_name(room).capitalize() for room in (OPEN_ROOM, CLOSED_ROOM)]


def room_rows() -> tuple[str, ...]:
    return *(_("Player {number}").format(number=number) for number in (1, 2)), _("Total"), _("Difference")


def team_result_rows() -> tuple[str, str]:
    return _("Both rooms (MP)"), _("Victory points")


def entry_order() -> str:
    return _("At the desk, enter each table's NS total first. In the closed room it is the one on the right.")


def seat(side: SheetSide, table: int | None) -> str:
    return _("{side} at table {table}").format(side=side.title, table=table or "___")


def both_tables(sheet: TeamSheet) -> str:
    return "/".join(str(table) for table in sheet.tables if table)


def scale_title(sheet: Sheet) -> str:
    return _("VP by difference: {scale}").format(scale=sheet.rules)


def split_text(band: Band) -> str:
    return f"{band.vp}–{MATCH_VP - band.vp}"


def signature(side: str) -> str:
    return _("Signature for {side}").format(side=side)
