"""What changed, and when."""

from collections.abc import Sequence

from reports.report import Column, Table
from tournament.history import HistoryEntry
from tournament.language import _, format_moment


def history_table(entries: Sequence[HistoryEntry]) -> Table:
    rows = tuple((format_moment(entry.at), entry.text) for entry in entries)
    return Table(_("History"), (Column(_("When")), Column(_("What"))), rows)
