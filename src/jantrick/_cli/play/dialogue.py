"""A match against bots, a typed line at a time. It knows no rule."""

import os
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import NoReturn

from attrs import define

import jantrick as jt
from jantrick import analysis
from jantrick import bots as jt_bots

from ..._support import Phrase, one_line
from ..options import LANG_VARIABLE
from ..output import ERROR, INTERRUPTED, complain, fail
from ..review import show_review
from ..sentences import words
from .display import YOU, Display
from .keyboard import LINE_LIMIT, LineTooLong, command_in, open_keyboard
from .saves import SaveFile, save_anew, uninterrupted


class _Quit(Exception):
    """The player typed `quit`, which alone may delete a save."""


@define
class Dialogue:
    state: jt.State
    display: Display
    bots: str
    file: SaveFile | None
    named: bool  # whether the player knows of the file, which then outlasts `quit`
    cursor: int

    def run(self) -> int:
        """Plays until the match ends or the player leaves, and gives the exit status."""
        open_keyboard()
        status, lang, has_quit = 0, self.display.lang, False
        try:
            self.display.welcome()
            while view := self._next_decision():
                self._keep()
                self.display.decision(view, self._screen())
                while not self._obey(self.display.prompt(view), view):
                    pass
                self._keep()  # the bots may take a while
            if isinstance(self.state, jt.Finished) and self.display.has_person:
                self._keep()
                self._offer_review()
        except _Quit:
            has_quit = True
        except EOFError:
            pass
        except KeyboardInterrupt:
            status = INTERRUPTED
        except LineTooLong:
            status = ERROR
            complain(words.phrase("terminal.too-long", limit=LINE_LIMIT).text(lang), lang)
        if has_quit and isinstance(self.state, jt.Finished) and self.file and not self.named:
            self.file.remove()
        else:
            self._leave()
        return status

    def _screen(self) -> jt.Screen:
        lang, names = self.display.lang, self.display.names
        return jt.screen(self.state, YOU, since=self.cursor, lang=lang, names=names)

    def _next_decision(self) -> jt.View | None:
        """Lets the bots play and tells what happened, until the player is to act."""
        bot: jt_bots.Bot = getattr(jt_bots, f"{self.bots}_bot")
        while True:
            self.state = jt.advance(self.state)
            view = jt.view(self.state, YOU)
            for event in jt.events(self.state, YOU, since=self.cursor):
                self.display.event(event)
            self.cursor = view.cursor
            if view.playable or not view.to_act:
                return view if view.playable else None
            # Seeded by what the bot sees, so that it plays the same after an undo or a resume.
            seen = jt.view(self.state, view.to_act[0])
            self.state = jt.apply(self.state, bot(seen, Random(seen.turn)), by=seen.seat)

    def _obey(self, typed: str, view: jt.View) -> bool:
        """Acts on one line, and says whether the match has changed."""
        match command_in(typed):
            case "quit", "":
                raise _Quit
            case "undo", "":
                return self._undo()
            case "hint", "":
                self._hint(view)
            case "help", "":
                self.display.help()
            case "rules", "":
                self.display.rulebook()
            case "score", "":
                self.display.scores(self._screen())
            case "save", name:
                self._save(name)
            case "review", "":
                self.display.tell("terminal.review-later")
            case _:
                return self._move(typed, view)
        return False

    def _offer_review(self) -> NoReturn:
        """Enter doesn't leave: the last card takes it, and one too many is easily pressed."""
        while True:
            self.display.line()
            self.display.tell("terminal.offer-review")
            match command_in(self.display.prompt(jt.view(self.state, YOU))):
                case "quit", "":
                    raise _Quit
                case "review", "":
                    show_review(self.state, YOU, self.display.lang, self.display.names)
                case "save", name:
                    self._save(name)

    def _move(self, typed: str, view: jt.View) -> bool:
        forced = view.legal_moves() if len(view.playable) == 1 and not typed else ()
        try:
            move = forced[0] if forced else jt.parse_move(typed, view)
            self.state = jt.apply(self.state, move, by=YOU)
        except jt.IllegalMove as error:
            self.display.refusal(error.refusal)
        except jt.InvalidValue as error:
            problem = error.message(self.display.lang).removesuffix(".")
            self.display.tell("terminal.no-move", problem=problem)
        else:
            return True
        return False

    def _hint(self, view: jt.View) -> None:
        rng = Random(view.turn)
        if view.phase is jt.Phase.PASSING:
            self.display.hint(jt_bots.search_bot(view, rng), {})
            return
        values = analysis.evaluate(view, rng)
        ranked = {card: values[card] for card in sorted(values, key=lambda c: -values[c].mean)}
        self.display.hint(jt.Play(YOU, next(iter(ranked))), ranked)

    def _undo(self) -> bool:
        try:
            self.state = jt.undo(self.state, YOU)
        except jt.InvalidValue:
            self.display.tell("terminal.nothing-to-undo")
            return False
        view = jt.view(self.state, YOU)
        self.cursor = view.cursor
        self.display.tell("terminal.undone", number=view.deal_number)
        return True

    @uninterrupted()
    def save_as(self, path: Path) -> Phrase | None:
        """Keeps the match in this file from now on, or else says why it can't."""
        same = self.file is not None and self.file.path.absolute() == path.absolute()
        file = self.file if self.file and same else SaveFile(path)
        try:
            file.write(self.state)
        except FileExistsError:
            return words.phrase("terminal.exists", file=_shown(path))
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", error)
            return words.phrase("terminal.cannot-save", file=_shown(path), cause=cause)
        if self.file and not (same or self.named):
            self.file.remove()
        self.file, self.named = file, True
        return None

    def _save(self, typed: str) -> None:
        name = typed.strip("\"'")
        # Not `Path.expanduser`, which raises for a user that doesn't exist.
        path = Path(os.path.expanduser(name)) if name else self._keep()  # noqa: PTH111
        outcome = self.save_as(path) or words.phrase("terminal.saved", file=_shown(path))
        self.display.line(outcome.text(self.display.lang))

    @uninterrupted()
    def _keep(self) -> Path:
        """Saves the match, in a new file if its own can't be written or now holds another's."""
        lost = self.file
        if self.file:
            with suppress(OSError):
                self.file.write(self.state)
                return self.file.path
        self.file = save_anew(self.state)
        if lost:
            self.display.tell("terminal.moved", old=_shown(lost.path), new=_shown(self.file.path))
        return self.file.path

    def _leave(self) -> None:
        """Saves the match, and says how to take it up again."""
        lang = self.display.lang
        in_lang = ["--lang", lang] if lang != "en" or os.environ.get(LANG_VARIABLE) else []
        if isinstance(self.state, jt.Finished):
            self.display.how_to_review(["jantrick", "review", str(self._keep()), *in_lang])
            return
        command = ["jantrick", "play", "--resume", str(self._keep())]
        if not jt.legal_moves(self.state):
            fail(words.phrase("terminal.no-seed").text(lang), lang)
        if self.bots != "careful":
            command += ["--bots", self.bots]
        self.display.how_to_resume([*command, *in_lang])


def _shown(path: Path) -> str:
    return one_line(str(path))
