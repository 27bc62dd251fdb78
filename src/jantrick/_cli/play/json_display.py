"""What `jantrick play --json` prints."""

from collections.abc import Mapping

from attrs import asdict, frozen
from rich.text import Text

import jantrick as jt
from jantrick.analysis import Estimate

from ..output import print_json
from .display import Display
from .keyboard import read_line


@frozen
class JsonDisplay(Display):
    """The same dialogue for a program: an object a line, and a view whenever input is awaited."""

    @property
    def has_person(self) -> bool:
        return False

    def _send(self, **data: object) -> None:
        print_json(data, indent=None)

    def line(self, *parts: str | Text, style: str = "", indent: int = 0, hang: int = 0) -> None:
        self._send(message="".join(map(str, parts)))

    def prompt(self, view: jt.View) -> str:
        self._send(view=jt.to_data(view))
        return read_line("")

    def welcome(self) -> None:
        pass

    def hint(self, move: jt.Move, values: Mapping[jt.Card, Estimate]) -> None:
        estimates = {str(card): asdict(value) for card, value in values.items()}
        self._send(hint=jt.to_data(move), estimates=estimates)

    def how_to_resume(self, command: list[str]) -> None:
        self._send(resume=[*command, "--json"])

    def how_to_review(self, command: list[str]) -> None:
        pass

    def refusal(self, refusal: jt.Refusal) -> None:
        self._send(refusal=jt.to_data(refusal), message=refusal.message(self.lang))

    def decision(self, view: jt.View, screen: jt.Screen) -> None:
        pass

    def event(self, event: jt.Event) -> None:
        self._send(event=jt.to_data(event))

    def _sheet(self, deal: int, rows: Mapping[str, list[str]]) -> None:
        lines = [
            f"{head}:  " + "   ".join(map(" ".join, zip(self._labels, cells, strict=True)))
            for head, cells in rows.items()
        ]
        self.line("\n".join(lines))
