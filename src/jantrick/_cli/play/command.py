"""`jantrick play`: its options, and the match that they start or resume."""

from pathlib import Path
from typing import Annotated, Literal

import typer

import jantrick as jt

from ..._support import one_line
from ..options import Json, Lang, RuleOptions, rule_options
from ..output import fail, stop_diverting_prints
from ..reading_files import RulesFile, playable_rules
from ..sentences import words
from .dialogue import Dialogue
from .display import YOU, Display
from .json_display import JsonDisplay
from .saves import SaveFile


@rule_options()
def play(
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Go on with a saved match.")
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A new file to keep the match in.")
    ] = None,
    bots: Annotated[
        Literal["random", "careful", "search"],
        typer.Option(help="Your opponents, from weakest to strongest."),
    ] = "careful",
    *,
    options: RuleOptions,
    source: RulesFile = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Fixes the deals, to play them again.")
    ] = None,
    lang: Lang = "en",
    as_json: Json = False,
) -> None:
    """Play a match against bots.

    The match is saved after each of your moves, so you can leave at any time.

    \b
    Examples:
      jantrick play --players 3 --bots search
      jantrick play --bomb-points -3 --no-breaking
    """
    if resume and (options or source or seed is not None):
        fail(words.say(lang, "terminal.own-rules"), lang)
    rules, file = playable_rules(source, lang, options), SaveFile(resume) if resume else None
    stop_diverting_prints()  # no more of the file's code runs, and the prompt is a print
    state = _read(file, lang) if file else jt.new_match(rules, seed=seed)
    display = (JsonDisplay if as_json else Display)(state.rules, lang)
    dialogue = Dialogue(state, display, bots, file, named=bool(file), cursor=_start_of_deal(state))
    if save and (problem := dialogue.save_as(save)):
        fail(problem.text(lang), lang)
    raise typer.Exit(dialogue.run())


def _read(file: SaveFile, lang: str) -> jt.State:
    try:
        return file.read()
    except (OSError, jt.FormatError) as error:
        cause = error.strerror if isinstance(error, OSError) else error.message(lang)
        name = one_line(str(file.path))
        fail(words.say(lang, "terminal.cannot-resume", file=name, cause=cause), lang)


def _start_of_deal(state: jt.State) -> int:
    """Where the story of a resumed match is taken up."""
    story = enumerate(jt.events(state, YOU))
    return max((at for at, event in story if isinstance(event, jt.Dealt)), default=0)
