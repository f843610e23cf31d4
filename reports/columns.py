"""Columns that several tables share, so that they are worded alike."""

from reports.report import Column, Kind
from tournament.language import _, pgettext


def entry_number(group: str = "") -> Column:
    return Column(pgettext("entry number", "No."), Kind.NUMBER, group)


def names(group: str = "") -> Column:
    return Column(_("Players"), group=group)


def round_number() -> Column:
    return Column(_("Round"), Kind.NUMBER)


def table_number(*, strong: bool = False) -> Column:
    return Column(_("Table"), Kind.NUMBER, strong=strong)


def points(group: str = "", *, strong: bool = False) -> tuple[Column, Column]:
    return Column(_("VP"), Kind.NUMBER, group, strong), Column(_("MP"), Kind.SIGNED, group, strong)


def remarks() -> Column:
    return Column(_("Remarks"))
