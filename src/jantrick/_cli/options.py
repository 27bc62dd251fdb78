"""The options that the subcommands share."""

from typing import Annotated, Any, Literal

import typer
from attrs import evolve

from .. import _rules
from .._rules import DEFAULT_RULES, Rules

Lang = Annotated[Literal["en", "ja"], typer.Option("--lang", help="English or Japanese.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]

# Each rule option defaults to None, for "not given". `rules_from` puts them together.
Players = Annotated[Literal[3, 4] | None, typer.Option("--players", help="Seats at the table.")]
BreakOn = Annotated[
    _rules.BreakOn | None,
    typer.Option("--break-on", help="What causes the break. Default: bomb."),
]
VoidBomb = Annotated[
    _rules.VoidBomb | None,
    typer.Option("--void-bomb", help="Bombs from a seat that can't follow. Default: optional."),
]
BreakTiming = Annotated[
    _rules.BreakTiming | None,
    typer.Option("--break-timing", help="When bombs become free. Default: immediate."),
]
FirstLeader = Annotated[
    _rules.FirstLeader | None,
    typer.Option("--first-leader", help="Who leads first in later deals. Default: draw."),
]


def rules_from(base: Rules = DEFAULT_RULES, /, **options: Any) -> Rules:
    """`base` with the options that were given, as in `rules_from(players=players)`."""
    return evolve(base, **{name: value for name, value in options.items() if value is not None})
