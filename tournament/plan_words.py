"""A plan in words."""

from tournament.language import _, format_date, ngettext
from tournament.model import Movement, Split
from tournament.plans import PlannedRound
from tournament.words import hands_text, movement_name


def run_text(first: PlannedRound, count: int) -> str:
    """Such as "3 Mitchell (4 hands, step 2)"."""
    open_ended = first.cycles or first.movement is Movement.HEATS
    name = movement_name(first.movement) if open_ended else f"{count} {movement_name(first.movement)}"
    return f"{name} ({', '.join([hands_text(first.hands), *particulars(first)])})"


def particulars(round_: PlannedRound) -> list[str]:
    """Whatever is not as usual."""
    found = [
        round_.minutes and _("{minutes} min").format(minutes=round_.minutes),
        round_.step > 1 and _("step {step}").format(step=round_.step),
        round_.cycles > 1 and _("twice round"),
        round_.top and _("top {count}").format(count=round_.top),
        round_.advance and _("best {count} of each table").format(count=round_.advance),
        round_.split and split_text(round_.split),
        round_.new_session and _("new session on {date}").format(date=format_date(round_.new_session)),
    ]
    return [text for text in found if isinstance(text, str)]


def split_text(split: Split) -> str:
    if split.groups == 1:
        text = _("one field again")
    elif split.by_merit:
        text = ngettext("{count} merit group", "{count} merit groups", split.groups).format(count=split.groups)
    else:
        text = ngettext("{count} equal group", "{count} equal groups", split.groups).format(count=split.groups)
    if split.sizes:
        text += f" [{', '.join(map(str, split.sizes))}, …]"
    if split.carry_over < 100:
        text += ", " + _("{share}% carried over").format(share=split.carry_over)
    return text
