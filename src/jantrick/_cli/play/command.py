"""`jantrick play`: a match against bots. It uses public names only, and knows no rule."""

import io
import os
import re
import sys
import unicodedata
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Annotated, Literal

import typer
from attrs import define

import jantrick as jt
from jantrick import bots as jt_bots

from ..options import BreakOn, BreakTiming, FirstLeader, Json, Lang, Players, VoidBomb, rules_from
from ..output import fail
from .saves import SaveFile, save_anew
from .screen import YOU, JsonScreen, Screen

_ALIASES = {
    "h": "hint", "ヒント": "hint", "u": "undo", "待った": "undo", "得点": "score",
    "ルール": "rules", "保存": "save", "q": "quit", "exit": "quit", "終了": "quit",
    "?": "help", "ヘルプ": "help",
}  # fmt: skip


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
    players: Players = None,
    deals: Annotated[
        int | None, typer.Option(metavar="N", help="How many deals. Default: one a seat.")
    ] = None,
    passing: Annotated[bool | None, typer.Option(help="Whether cards are passed.")] = None,
    break_on: BreakOn = None,
    void_bomb: VoidBomb = None,
    break_timing: BreakTiming = None,
    first_leader: FirstLeader = None,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="Fixes the deals, to play them again.")
    ] = None,
    lang: Lang = "en",
    as_json: Json = False,
) -> None:
    """Play a match against bots.

    The match is saved after each of your moves, so you can leave at any time.

    \b
    Example:
      jantrick play --players 3 --bots search
    """
    screen = JsonScreen(lang) if as_json else Screen(lang)
    options = {
        "players": players,
        "deals": deals,
        "passing": passing,
        "break_on": break_on,
        "void_bomb": void_bomb,
        "break_timing": break_timing,
        "first_leader": first_leader,
    }
    if resume is None:
        state = jt.new_match(rules_from(**options), seed=seed)
        match = _Match(state, screen, bots)
    elif any(value is not None for value in (seed, *options.values())):
        words = (
            "A saved match has its own rules and seed: leave out those options with --resume.",
            "保存した試合のルールとシードは変えられません。--resumeと一緒には指定しないでください。",
        )
        fail(screen.pick(*words), lang)
    else:
        match = _resumed(SaveFile(resume), screen, bots)
    if save is not None and (problem := match.save_as(save)):
        fail(problem, lang)
    raise typer.Exit(match.run())


def _resumed(file: SaveFile, screen: Screen, bots: str) -> "_Match":
    try:
        state = file.read()
    except (OSError, jt.FormatError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        words = f"Can't resume {file.path}: {cause}", f"{file.path}を再開できません: {cause}"
        fail(screen.pick(*words), screen.lang)
    # The story is told again from the start of this deal.
    starts = [at for at, event in enumerate(jt.events(state, YOU)) if isinstance(event, jt.Dealt)]
    return _Match(state, screen, bots, file, named=True, cursor=max(starts, default=0))


@define
class _Match:
    state: jt.State
    screen: Screen
    bots: str
    file: SaveFile | None = None
    named: bool = False  # whether the player knows of the file, which then outlasts the match
    cursor: int = 0

    def run(self) -> int:
        """Plays until the match ends or the player leaves, and gives the exit status."""
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(errors="replace")
        if sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401 - gives `input` its arrow keys
        status = 0
        try:
            self.screen.welcome()
            while view := self._next_decision():
                self._keep()
                self.screen.decision(view)
                while not self._obey(self.screen.prompt(view).strip(), view):
                    pass
        except (EOFError, KeyboardInterrupt) as stop:
            status = 130 if isinstance(stop, KeyboardInterrupt) else 0
        self._leave()
        return status

    def _next_decision(self) -> jt.View | None:
        """Lets the bots play and tells what happened, until the player is to act."""
        bot: jt_bots.Bot = getattr(jt_bots, f"{self.bots}_bot")
        while True:
            self.state = jt.advance(self.state)
            view = jt.view(self.state, YOU)
            for event in jt.events(self.state, YOU, since=self.cursor):
                self.screen.event(event, view.rules)
            self.cursor = view.cursor
            if view.playable or not view.to_act:
                return view if view.playable else None
            # Seeded by what the bot sees, so that it plays the same after an undo or a resume.
            seen = jt.view(self.state, view.to_act[0])
            self.state = jt.apply(self.state, bot(seen, Random(seen.turn)), by=seen.seat)

    def _obey(self, typed: str, view: jt.View) -> bool:
        """Acts on one line, and says whether the match has changed."""
        word, rest = [*typed.split(maxsplit=1), "", ""][:2]
        word = unicodedata.normalize("NFKC", word).lower()
        match _ALIASES.get(word, word), rest:
            case "quit", "":
                raise EOFError
            case "undo", "":
                return self._undo()
            case "hint", "":
                self.screen.hint(jt_bots.search_bot(view, Random(view.turn)))
            case "help", "":
                self.screen.help()
            case "rules", "":
                self.screen.rules(view.rules)
            case "score", "":
                self.screen.totals(view.totals)
            case "save", name:
                self._save(name.strip("\"'"))
            case "play" | "pass", cards if cards:  # as a hint puts it
                return self._move(cards, view)
            case _:
                return self._move(typed, view)
        return False

    def _move(self, typed: str, view: jt.View) -> bool:
        try:
            # The screen's own marks may be typed or pasted back.
            cards = jt.parse_cards(re.sub(r"[*()＊（）]", " ", typed))
        except jt.InvalidValue as error:
            self.screen.tell(
                f"{error}. Type help for the commands.",
                "札として読めません。S8のように、スート（R・S・P）と数字（1〜12）で"
                "入力してください。コマンドの一覧はhelpで見られます。",
            )
            return False
        passing = view.phase is jt.Phase.PASSING
        if not typed and len(view.playable) == 1:
            cards = tuple(view.playable)
        if len(cards) != (2 if passing else 1):
            if passing:
                self.screen.tell(
                    "Type two cards, as in R1 P3.", "R1 P3のように2枚入力してください。"
                )
            else:
                self.screen.tell("Type one card, as in S8.", "S8のように1枚入力してください。")
            return False
        move = jt.Pass(YOU, *cards) if passing else jt.Play(YOU, *cards)
        try:
            self.state = jt.apply(self.state, move, by=YOU)
        except jt.IllegalMove as error:
            self.screen.refusal(error.refusal)
            return False
        return True

    def _undo(self) -> bool:
        try:
            self.state = jt.undo(self.state, YOU)
        except jt.InvalidValue:
            self.screen.tell("You have no move to take back.", "取り消せる手はありません。")
            return False
        view = jt.view(self.state, YOU)
        self.cursor = view.cursor
        self.screen.tell(
            f"Your last move, in deal {view.deal_number}, is taken back.",
            f"第{view.deal_number}ディールの直前の手を取り消しました。",
        )
        return True

    def save_as(self, path: Path) -> str | None:
        """Keeps the match in this file from now on, or else says why it can't."""
        same = self.file is not None and self.file.path.absolute() == path.absolute()
        file = self.file if self.file and same else SaveFile(path)
        try:
            file.write(self.state)
        except FileExistsError:
            return self.screen.pick(
                f"{path} already exists, and is left as it is. Choose another name.",
                f"{path}はすでにあるので、上書きしません。別の名前にしてください。",
            )
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", error)
            return self.screen.pick(
                f"Can't save {path}: {cause}", f"{path}に保存できません: {cause}"
            )
        if self.file and not (same or self.named):
            self.file.remove()
        self.file, self.named = file, True
        return None

    def _save(self, name: str) -> None:
        # Not `Path.expanduser`, which raises for a user that doesn't exist.
        path = Path(os.path.expanduser(name)) if name else self._keep()  # noqa: PTH111
        self.screen.line(
            self.save_as(path) or self.screen.pick(f"Saved in {path}.", f"{path}に保存しました。")
        )

    def _keep(self) -> Path:
        """Saves the match, in a new file if its own can't be written or now holds another's."""
        lost = self.file
        if self.file:
            with suppress(OSError):
                self.file.write(self.state)
                return self.file.path
        self.file = save_anew(self.state)
        if lost:
            self.screen.tell(
                f"{lost.path} has changed or can't be written. Saving in {self.file.path} instead.",
                f"{lost.path}は変更されたか書き込めないので、{self.file.path}に保存します。",
            )
        return self.file.path

    def _leave(self) -> None:
        if isinstance(self.state, jt.Finished):
            if self.named:
                self._keep()
            elif self.file:
                self.file.remove()
            return
        command = ["jantrick", "play", "--resume", str(self._keep())]
        if not jt.legal_moves(self.state):
            words = "This match has no seed, so it can't go on.", "シードがないので続けられません。"
            fail(self.screen.pick(*words), self.screen.lang)
        command += ["--bots", self.bots] * (self.bots != "careful")
        command += ["--lang", self.screen.lang] * (self.screen.lang != "en")
        self.screen.goodbye(command)
