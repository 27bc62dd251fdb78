"""How every subcommand prints, shows progress and fails.

A subcommand exits with 0 for yes, `NO` for no and `ERROR` when it can't answer. It may let a
`JantrickError` or `OSError` go: `app.run` prints it as one message.
"""

import atexit
import codecs
import io
import json
import re
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import NoReturn, TextIO

import typer
from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from .. import Card, Suit
from .._support import printable
from .sentences import words

NO, ERROR, INTERRUPTED, CLOSED_PIPE = 1, 2, 130, 141
_NARROWEST = 20  # Rich drops whatever it has no room for
_kept_stdout: list[TextIO] = []  # while prints are diverted
_with_bar: list[Console] = []  # while one shows


def stdout() -> TextIO:
    """Where the command's answer goes."""
    return _kept_stdout[0] if _kept_stdout else sys.stdout


def divert_prints() -> None:
    """Sends what a user's code prints to standard error, where it can't spoil the answer."""
    if not _kept_stdout:
        _kept_stdout.append(sys.stdout)
        sys.stdout = sys.stderr


def stop_diverting_prints() -> None:
    if _kept_stdout:
        sys.stdout = _kept_stdout.pop()
        atexit.register(divert_prints)  # the last registered runs first, so before the user's


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Leaves it to `app.run`. Rich would exit with 1, which here means "no"."""
        raise BrokenPipeError


def console(*, stderr: bool = False) -> Console:
    """A console that reads no string as markup. Pass users' text through `printable` first."""
    if stderr and _with_bar:
        return _with_bar[0]  # which prints above its bar
    columns, lines = shutil.get_terminal_size()
    width = max(columns, _NARROWEST)
    file = sys.stderr if stderr else stdout()
    return _Console(
        file=file, width=width, height=lines, markup=False, emoji=False, highlight=False
    )


# What a line may break after. Rich knows only spaces, which Japanese lacks. A word in katakana or
# a numbered thing stays whole, and no line may start with punctuation or a small kana.
_UNBREAKABLE = re.compile(r"[（「]?[席第]?(?:[!-~−…ァ-ヺー]+|.)[、。・！？）」っゃゅょ]* *")


def _wrapped(text: Text, width: int, hang: int) -> list[Text]:
    """The text as lines that fit the width, unless a single word is wider."""
    lines: list[Text] = []
    for line in text.split(allow_blank=True):
        starts, room = [0], width
        for piece in _UNBREAKABLE.finditer(line.plain):
            too_wide = cell_len(line.plain[starts[-1] : piece.end()].rstrip()) > room
            if too_wide and piece.start():
                starts.append(piece.start())
                room = width - hang
        first, *others = line.divide(starts[1:])
        lines += [first, *[Text(" " * hang) + other for other in others]]
    for line in lines:
        line.rstrip()
    return lines


def print_text(
    *parts: str | Text,
    style: str = "",
    indent: int | None = None,
    hang: int = 0,
    stderr: bool = False,
) -> None:
    """Prints the parts as one paragraph, whose later lines are indented by `hang` more.

    In a pipe it is wrapped only if given an `indent`. Pass a file's name through `one_line` first.
    """
    text = Text.assemble(*[printable(p) if isinstance(p, str) else p for p in parts], style=style)
    out, margin = console(stderr=stderr), " " * (indent or 0)
    wraps = out.is_terminal or indent is not None
    for line in _wrapped(text, out.width - len(margin), hang) if wraps else [text]:
        out.print(margin, line, sep="", soft_wrap=True)


def print_json(data: object, indent: int | None = 2) -> None:
    """Prints plain data as JSON, in ASCII unless the output is UTF-8."""
    is_utf = (stdout().encoding or "utf").lower().startswith("utf")
    text = json.dumps(data, indent=indent, ensure_ascii=not is_utf)
    print(printable(text), file=stdout(), flush=True)


def complain(message: str, lang: str = "en") -> None:
    print_text(Text(words.say(lang, "command.error"), "bold red"), message, stderr=True)


def fail(message: str, lang: str = "en", *, status: int = ERROR) -> NoReturn:
    """Ends the command with one message on standard error."""
    complain(message, lang)
    raise typer.Exit(status)


_COLOURS = {Suit.ROCK: "yellow", Suit.SCISSORS: "cyan", Suit.PAPER: "green"}


def cards_text(cards: Iterable[Card], lang: str = "en") -> Text:
    """Cards as a sentence has them, coloured by suit, with the bombs in reverse."""
    return Text(" ").join(
        Text(
            words.say(lang, "command.card", card=card),
            _COLOURS[card.suit] + " reverse" * card.is_bomb,
        )
        for card in cards
    )


@contextmanager
def progress(description: str, total: int | None = None) -> Iterator[Callable[[int], None]]:
    """Shows a bar while both outputs are a terminal. Yields a function that adds steps done."""
    if not all(stream and stream.isatty() for stream in (stdout(), sys.stderr)):
        yield lambda steps: None
        return
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=console(stderr=True), transient=True) as bar:
        task = bar.add_task(escape(printable(description)), total=total)
        _with_bar.append(bar.console)
        try:
            yield lambda steps: bar.advance(task, steps)
        finally:
            _with_bar.pop()


_LOOK_ALIKES = {"−": "-", "–": "-", "…": "...", "×": "x", "→": "->", "±": "+/-"}


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    char = error.object[error.start]
    return _LOOK_ALIKES.get(char, ascii(char)[1:-1]), error.start + 1


def write_in_any_encoding(*streams: TextIO) -> None:
    """Makes the streams write a look-alike or an escape for a character that they lack."""
    codecs.register_error("jantrick", _stand_in)
    for stream in streams:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="jantrick")
