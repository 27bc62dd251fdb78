"""The options that the subcommands share."""

from typing import Annotated, Any, Literal

import typer
from attrs import evolve

from .. import Rules
from .._old import fold

LANG_VARIABLE = "JANTRICK_LANG"
_DEFAULT_RULES = Rules()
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

# Each rule option defaults to None, for "not given". `rules_from` puts them together.
Players = Annotated[Literal[3, 4] | None, typer.Option("--players", help="Seats at the table.")]
BreakOn = Annotated[
    Literal["bomb", "void"] | None,
    typer.Option("--break-on", help="What causes the break. Default: bomb."),
]
VoidBomb = Annotated[
    Literal["optional", "last-resort", "forced"] | None,
    typer.Option("--void-bomb", help="Bombs from a seat that can't follow. Default: optional."),
]
BreakTiming = Annotated[
    Literal["immediate", "next-trick"] | None,
    typer.Option("--break-timing", help="When bombs become free. Default: immediate."),
]
FirstLeader = Annotated[
    Literal["draw", "rotate", "last-trick"] | None,
    typer.Option("--first-leader", help="Who leads first in later deals. Default: draw."),
]
MatchLength = Annotated[
    int | None, typer.Option("--deals", metavar="N", help="How many deals. Default: one a seat.")
]
Passing = Annotated[
    bool | None, typer.Option("--passing/--no-passing", help="Whether cards are passed.")
]


def rules_from(base: Rules = _DEFAULT_RULES, /, **options: Any) -> Rules:
    """`base` with the options that were given, as in `rules_from(players=players)`."""
    return evolve(base, **{name: value for name, value in options.items() if value is not None})


def keyword(typed: str) -> str:
    """A typed word as it is looked up: in any case and width, and in either kana."""
    return fold(typed).translate(_TO_HIRAGANA)
