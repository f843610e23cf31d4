"""What the phones have sent, shown in a round's list of tables."""

from collections.abc import Sequence

from tournament.hall.inbox import Pending
from tournament.language import _
from ui.desktop.pages.round_rows import Listing
from ui.desktop.widgets.data_table import Alert


def with_waiting(listing: Listing, waiting: Sequence[Pending]) -> Listing:
    """`waiting` is of that round."""
    if not waiting:
        return listing
    at = next(place for place, column in enumerate(listing.columns) if column.title in (_("Score"), _("Total")))
    rows, tables = list(listing.rows), [table for table, _entrant in listing.seated]
    for each in (each for each in waiting if each.match):
        row = rows[first := tables.index(each.table)]
        missing = each.table in each.round.missing_tables
        words = _("in the inbox") if missing else _("{result}, disputed").format(result=str(row[at]).partition("\n")[0])
        rows[first] = (*row[:at], Alert(words), *row[at + 1 :])
    return listing._replace(rows=rows)
