"""The options that the subcommands share."""

from collections.abc import Callable, Collection
from functools import wraps
from inspect import Parameter, Signature, signature
from typing import Annotated, Any, Literal, Optional

import typer
from attrs import evolve

from .. import Rules
from .._support import fold

LANG_VARIABLE = "JANTRICK_LANG"
_DEFAULT_RULES = Rules()
_Command = Callable[..., None]
_TO_HIRAGANA = {code: code - ord("ァ") + ord("ぁ") for code in range(ord("ァ"), ord("ヶ") + 1)}


def _note_language(context: typer.Context, lang: str) -> str:
    """Tells `app.run`, for the errors that a subcommand lets go."""
    context.ensure_object(dict)["lang"] = lang
    return lang


Lang = Annotated[
    Literal["en", "ja"],
    typer.Option(
        "--lang", envvar=LANG_VARIABLE, callback=_note_language, help="English or Japanese."
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]

# The rule options that were given, by their fields' names in `Rules`.
RuleOptions = dict[str, Any]


def _option(kind: object, flag: str, meaning: str, metavar: str | None = None) -> object:
    return Annotated[Optional[kind], typer.Option(flag, metavar=metavar, help=meaning)]  # noqa: UP045


_RULE_OPTIONS = {
    "players": _option(Literal[3, 4], "--players", "Seats at the table."),
    "deals": _option(int, "--deals", "How many deals. Default: one a seat.", "N"),
    "passing": _option(bool, "--passing/--no-passing", "Whether cards are passed."),
    "break_on": _option(
        Literal["bomb", "void"], "--break-on", "What causes the break. Default: bomb."
    ),
    "void_bomb": _option(
        Literal["optional", "last-resort", "forced"],
        "--void-bomb",
        "Bombs from a seat that can't follow. Default: optional.",
    ),
    "break_timing": _option(
        Literal["immediate", "next-trick"],
        "--break-timing",
        "When bombs become free. Default: immediate.",
    ),
    "first_leader": _option(
        Literal["draw", "rotate", "last-trick"],
        "--first-leader",
        "Who leads first in later deals. Default: draw.",
    ),
    "bomb_points": _option(
        int, "--bomb-points", "House rule: what a bomb scores, from -20 to -1. Default: -4.", "N"
    ),
    "all_bombs": _option(
        int, "--all-bombs", "House rule: a bonus, up to 200, for taking all nine bombs.", "N"
    ),
    "tie": _option(
        Literal["first", "last"], "--tie", "House rule: which tied card wins. Default: first."
    ),
    "breaking": _option(
        bool, "--breaking/--no-breaking", "House rule: with no break, bombs are always free."
    ),
}


def rule_options(*, without: Collection[str] = ()) -> Callable[[_Command], _Command]:
    """Gives a command an option for each field of `Rules`, in place of its parameter `options`.

    That parameter must be keyword-only, and gets the options that were given.
    """
    fields = [name for name in _RULE_OPTIONS if name not in without]
    added = [
        Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=_RULE_OPTIONS[name])
        for name in fields
    ]

    def decorate(command: _Command) -> _Command:
        @wraps(command)
        def gathering(**arguments: Any) -> None:
            typed = {name: arguments.pop(name) for name in fields}
            given = {name: value for name, value in typed.items() if value is not None}
            command(options=given, **arguments)

        parameters: list[Parameter] = []
        for each in signature(command).parameters.values():
            parameters += added if each.name == "options" else [each]
        gathering.__signature__ = Signature(parameters)  # type: ignore[attr-defined]
        gathering.__annotations__ = {each.name: each.annotation for each in parameters}
        return gathering

    return decorate


def rules_from(options: RuleOptions, base: Rules = _DEFAULT_RULES) -> Rules:
    return evolve(base, **options)


def flag_of(name: str) -> str:
    """The option for a field of `Rules`."""
    return f"--{name.replace('_', '-')}"


def keyword(typed: str) -> str:
    """A typed word as it is looked up: in any case and width, and in either kana."""
    return fold(typed).translate(_TO_HIRAGANA)
