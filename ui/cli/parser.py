"""Typer's commands, taught negative numbers and the user's language."""

import re
from difflib import get_close_matches
from itertools import islice
from typing import TYPE_CHECKING, Any

import typer
from typer.core import TyperCommand, TyperGroup, TyperOption

from tournament.language import _
from ui.cli.call import Call
from ui.cli.shared_options import WrongCall

_OPTION = re.compile(r"-\D")

if TYPE_CHECKING:
    _Mixin = TyperCommand
else:
    _Mixin = object


class _Translated(_Mixin):
    """Typer has no catalogues of its own."""

    def format_usage(self, ctx: Any, formatter: Any) -> None:
        formatter.write_usage(ctx.command_path, " ".join(self.collect_usage_pieces(ctx)), _("Usage:") + " ")

    def get_help_option(self, ctx: Any) -> TyperOption | None:
        option = super().get_help_option(ctx)
        if option:
            option.help, option.rich_help_panel = _("Show this help."), _("Options")
        return option

    def format_help(self, ctx: Any, formatter: Any) -> None:
        from typer import rich_utils

        rich_utils.DEFAULT_STRING = _("[default: {value}]").format(value="{}")
        rich_utils.REQUIRED_LONG_STRING = _("[required]")
        for parameter in self.get_params(ctx):
            if isinstance(parameter, TyperOption) and parameter.is_flag:
                parameter.metavar = ""  # else typer prints its type, as if it took a value
        super().format_help(ctx, formatter)

    def require_known_option(self, ctx: Any, word: str) -> None:
        known, name = (
            [name for p in self.get_params(ctx) for name in (*p.opts, *p.secondary_opts)],
            word.partition("=")[0],
        )
        if name not in known:
            raise WrongCall(_with_guess(_("There is no option {name}.").format(name=name), name, known))


class Program(_Translated, TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if not args:
            raise WrongCall(_("Give a command."))
        if args[0].startswith("-"):
            self.require_known_option(ctx, args[0])
        elif args[0] not in self.commands:
            cause = _("There is no command called “{name}”.").format(name=args[0])
            raise WrongCall(_with_guess(cause, args[0], list(self.commands)))
        return super().parse_args(ctx, args)


class Command(_Translated, TyperCommand):
    context_class = Call
    allow_extra_args = True  # to refuse them in the user's language

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Put the arguments behind a `--`, so that a negative number is not taken for an option."""
        valued = {name for p in self.params if isinstance(p, TyperOption) and not p.is_flag for name in p.opts}
        options: list[str] = []
        arguments: list[str] = []
        words = iter(args)
        for word in words:
            if word == "--":
                arguments += words
            elif word in valued:
                value = list(islice(words, 1))
                if not value:
                    raise WrongCall(_("{option} needs a value.").format(option=word))
                options += [word, *value]
            elif _OPTION.match(word):
                self.require_known_option(ctx, word)
                name, equals, _value = word.partition("=")
                if equals and name not in valued:
                    raise WrongCall(_("{option} takes no value.").format(option=name))
                options.append(word)
            else:
                arguments.append(word)
        extra = super().parse_args(ctx, [*options, "--", *arguments])
        if extra:
            raise WrongCall(_("This command does not expect “{text}”.").format(text=" ".join(extra)[:60]))
        return extra


def _with_guess(cause: str, word: str, known: list[str]) -> str:
    return " ".join([cause, *(_("Did you mean {name}?").format(name=n) for n in get_close_matches(word, known, 1))])


def complaint(error: typer.TyperException) -> str:
    if not isinstance(error, typer.BadParameter) or error.param is None:
        return error.format_message()
    name = error.param.get_error_hint()
    if not error.message:
        return _("{name} is missing.").format(name=name)
    return _("{name} has a wrong value: {cause}").format(name=name, cause=_wanted(error.param) or error.message)


def _wanted(parameter: Any) -> str:
    """In place of typer's English, which is left only for a path that cannot be read."""
    kind = parameter.type_descriptor
    if kind.choices:
        return _("Choose from: {known}.").format(known=", ".join(choice.value for choice in kind.choices))
    if kind.annotation not in (int, list[int]):
        return ""
    if parameter.min is None:
        return _("Give a whole number.")
    if parameter.max is None:
        return _("Give a whole number, {least} or more.").format(least=parameter.min)
    return _("Give a number from {least} to {most}.").format(least=parameter.min, most=parameter.max)
