"""The user's language, for every layer."""

import datetime
import gettext
import locale
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

LANGUAGES = {"it": "Italiano", "en": "English"}
LOCALES_FOLDER = Path(__file__).parent / "locales"
DOMAIN = "pozzetto"

_program_language = "en"
_task_language: ContextVar[str | None] = ContextVar("language", default=None)


def system_language() -> str:
    from babel import default_locale

    # Windows sets no locale variables, and names its locales in words ("Italian_Italy").
    name = default_locale("LC_MESSAGES") or (locale.getlocale()[0] or "").partition("_")[0]
    code = locale.normalize(name)[:2]
    return code if code in LANGUAGES else "en"


def set_language(code: str) -> None:
    global _program_language
    _program_language = code


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Use another language in this thread alone."""
    token = _task_language.set(code)
    try:
        yield
    finally:
        _task_language.reset(token)


def current_language() -> str:
    return _task_language.get() or _program_language


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, LOCALES_FOLDER, [code], fallback=True)


def _(message: str) -> str:
    return _catalogue(current_language()).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _catalogue(current_language()).ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _catalogue(current_language()).pgettext(context, message)


def N_(message: str) -> str:
    """Mark a text in a constant, to be passed to `_` when it is shown."""
    return message


def current_locale() -> str:
    # Plain "en" would put the month before the day.
    return {"en": "en_GB"}.get(current_language(), current_language())


def format_date(day: datetime.date) -> str:
    from babel import dates

    return dates.format_date(day, "long", current_locale())


def format_moment(moment: datetime.datetime) -> str:
    from babel import dates

    local = moment.astimezone()
    return f"{dates.format_date(local, 'medium', current_locale())} {local:%H:%M:%S}"
