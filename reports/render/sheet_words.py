"""The wording that the paper scoresheet and the Excel one share."""

from reports.report import Scoresheet, SheetSide
from tournament.language import _
from tournament.rules import MATCH_VP, Band


def side_title(side: SheetSide) -> str:
    return f"{side.title} · {side.entrant}"


def hand_rows() -> tuple[str, str, str]:
    return _("Base"), _("Card points"), _("Hand total")


def result_rows() -> tuple[str, str, str, str]:
    return _("Lateness bonus"), _("Total"), _("Difference (MP)"), _("Victory points")


def scale_title(sheet: Scoresheet) -> str:
    return _("VP by difference: {scale}").format(scale=sheet.rules)


def split_text(band: Band) -> str:
    return f"{band.vp}–{MATCH_VP - band.vp}"


def signature(side: str) -> str:
    return _("Signature for {side}").format(side=side)
