"""How players, scores, plans, seats and dates are written in a call."""

import datetime
import re
from collections.abc import Collection

from tournament.actions.players import Namesake, PlayerChoice, Roster
from tournament.errors import Refused
from tournament.language import _
from tournament.model import Club, Hand, Movement, Pairing, Score
from tournament.pairing.typed_seats import parse_seats
from tournament.scores import parse_points
from ui.cli.shared_options import WrongCall

NAMESAKE_PREFIX = "new:"

_PLAN_PART = re.compile(r"([a-z-]+)(?::([0-9]{1,4})(?::([0-9]{1,4}))?)?")
_SIDE = r"[0-9]{1,9}(?:\+[0-9]{1,9})*"


def read_player(text: str) -> PlayerChoice:
    """A name, `#12` for the player with that id, or `new:Anna Rossi` for a second person of that name."""
    if re.fullmatch("#[0-9]{1,9}", text):
        return int(text[1:])
    return Namesake(text.removeprefix(NAMESAKE_PREFIX)) if text.startswith(NAMESAKE_PREFIX) else text


def read_known_player(text: str, club: Club, among: Collection[int] = ()) -> int:
    """The id of somebody whom the club already has. Of namesakes, the one `among` those."""
    player = Roster(club).choose(read_player(text), club.players.keys() - set(among) if among else ())
    if player.id not in club.players:
        raise Refused(_("The club has no player called {name}.").format(name=player.name))
    return player.id


def read_score(text: str) -> Score:
    """A total (`1540`) or hands (`640,-35`), each of which may be base/card points (`400/240`)."""
    if "," not in text and "/" not in text:
        return Score(parse_points(text))
    return Score.of_hands(_read_hand(hand) for hand in text.split(","))


def _read_hand(text: str) -> Hand:
    if "/" not in text:
        return Hand(parse_points(text))
    base, card_points = (parse_points(part) for part in text.split("/", 1))
    return Hand(base + card_points, base, card_points)


def read_rounds(text: str) -> list[tuple[Movement, int | None]]:
    """Each round's movement, and its hands where they are given, from `mitchell:3,danese:1:2`."""
    rounds: list[tuple[Movement, int | None]] = []
    for part in text.casefold().replace(" ", "").split(","):
        found = _PLAN_PART.fullmatch(part)
        if not found:
            raise WrongCall(_("“{text}” is not a plan of rounds. Write it as mitchell:3,danese:1.").format(text=text))
        movement, count, hands = found.groups()
        if movement not in list(Movement):
            raise WrongCall(
                _("There is no movement called “{name}”. Choose from: {known}.").format(
                    name=movement, known=", ".join(Movement)
                )
            )
        rounds += [(Movement(movement), int(hands) if hands else None)] * int(count or 1)
    return rounds


def read_seats(text: str) -> list[Pairing]:
    try:
        return parse_seats(text)
    except Refused as refusal:
        raise WrongCall(str(refusal)) from None


def read_date(text: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(text)
    except ValueError:
        raise WrongCall(_("“{text}” is not a date. Write it as 2026-12-18.").format(text=text)) from None
