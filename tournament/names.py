"""People's names: tidying, comparing and finding them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from tournament.errors import Refused
from tournament.language import _
from tournament.model import Player

MAX_NAME_LENGTH = 120
MAX_REASON_LENGTH = 500
LOOK_ALIKE_RATIO = 87
LOOK_ALIKES_SHOWN = 3

_UNPRINTABLE = ("Cc", "Cs", "Cn")
# Unicode treats a stroke as part of the letter, not as an accent.
_UNSTROKED = str.maketrans("łøđħı", "lodhi")


def tidy(text: str, limit: int = MAX_NAME_LENGTH) -> str:
    """Typed text on one line, without stray spaces or invisible characters."""
    if len(text.strip()) > limit:
        raise Refused(_("“{text}…” is longer than {limit} characters.").format(text=text.strip()[:30], limit=limit))
    visible = (
        " " if category in _UNPRINTABLE else letter
        for letter in unicodedata.normalize("NFC", text)
        if (category := unicodedata.category(letter)) != "Cf"
    )
    return " ".join("".join(visible).split())


def required_name(text: str) -> str:
    name = tidy(text)
    if not name:
        raise Refused(_("A name cannot be empty."))
    return name


@lru_cache(maxsize=50_000)
def folded(text: str) -> str:
    """Without case or accents, for searching and sorting."""
    letters = unicodedata.normalize("NFKD", re.sub("[’‘`´]", "'", text).casefold()).translate(_UNSTROKED)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@lru_cache(maxsize=50_000)
def identity(name: str) -> str:
    """Equal for two spellings of one name: any case, accents or order of words."""
    return " ".join(sorted(_words(name)))


def _words(text: str) -> list[str]:
    """A last apostrophe stands for an accent: Cali' is Calì."""
    return [word.rstrip("'") for word in folded(text).replace(",", " ").split()]


def matches(name: str, typed: str) -> bool:
    """Whether each typed word begins some word of the name."""
    plain = folded(name)
    words = [*plain.split(), *re.split(r"\W+", plain)]
    return all(any(word.startswith(start) for word in words) for start in _words(typed))


def look_alikes(players: Iterable[Player], name: str) -> list[Player]:
    from rapidfuzz import fuzz, process

    candidates = list(players)
    # A slip can change the sorted order of the words, so names are also compared as written.
    found = [
        (-ratio, index)
        for form in (identity, folded)
        for _text, ratio, index in process.extract(
            form(name),
            [form(player.name) for player in candidates],
            scorer=fuzz.ratio,
            score_cutoff=LOOK_ALIKE_RATIO,
            limit=LOOK_ALIKES_SHOWN,
        )
    ]
    return list(dict.fromkeys(candidates[index] for _ratio, index in sorted(found)))[:LOOK_ALIKES_SHOWN]
