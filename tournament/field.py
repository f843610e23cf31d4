"""The size of the field, in one line."""

from tournament.language import _, ngettext
from tournament.model import Tournament
from tournament.words import pairs_text, tables_text


def field_summary(tournament: Tournament) -> str:
    """Such as "37 pairs: 18 tables, one pair rests", for the next round to be drawn."""
    coming = tournament.next_round or tournament.rounds[-1]
    playing = len(tournament.field_of(coming.number))
    booked = sum(not entrant.present for entrant in tournament.entrants)
    away = len(tournament.entrants) - playing - booked
    words = _("{pairs}: {tables}, one pair rests") if playing % 2 else _("{pairs}: {tables}")
    parts = [
        words.format(pairs=pairs_text(playing), tables=tables_text(playing // 2))
        if playing > 1
        else pairs_text(playing)
    ]
    if booked:
        parts.append(ngettext("{count} more is booked", "{count} more are booked", booked).format(count=booked))
    if away:
        parts.append(ngettext("{count} is away", "{count} are away", away).format(count=away))
    return " · ".join(parts)
