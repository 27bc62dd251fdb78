"""What `jantrick play` shows. It is given only what one seat may see, so it can't leak a card."""

import sys
from collections.abc import Iterable, Mapping, Sequence

from attrs import evolve, frozen
from rich.cells import cell_len
from rich.table import Table
from rich.text import Text

import jantrick as jt
from jantrick.analysis import Estimate

from ..._support import ECHO_LIMIT, bit_of, kernel, one_line, options_of
from ..output import cards_text, console, print_text
from ..sentences import words
from .keyboard import COMMANDS, read_line, shell_line

YOU = 0
_PROMPT = "> "
_LEFT_TO_THE_PROGRAM = ("deal.", "turn.")  # clauses that a player here can't break


@frozen
class Display:
    rules: jt.Rules
    lang: str

    @property
    def has_person(self) -> bool:
        """A program expects the command to end with the match, and can't be asked to stay."""
        return sys.stdin.isatty()

    @property
    def names(self) -> list[str]:
        """For the library's sentences, whose verbs don't suit "You"."""
        return [words.say(self.lang, "terminal.your-seat", seat=YOU), *self._labels[1:]]

    @property
    def _labels(self) -> list[str]:
        others = [
            words.say(self.lang, "seat.number/capital", number=seat)
            for seat in range(1, self.rules.players)
        ]
        return [words.say(self.lang, "terminal.you"), *others]

    def line(self, *parts: str | Text, style: str = "", indent: int = 0, hang: int = 0) -> None:
        print_text(*parts, style=style, indent=indent, hang=hang)

    def tell(self, key: str, /, **facts: object) -> None:
        self.line(self._words(key, **facts))

    def prompt(self, view: jt.View) -> str:
        typed = read_line(_PROMPT)
        if not sys.stdin.isatty():  # echoed as a terminal would, so that a transcript reads well
            print_text(typed[: ECHO_LIMIT - len(_PROMPT)])
        return typed

    def welcome(self) -> None:
        self.tell("terminal.welcome")
        usual = jt.Rules(self.rules.players, deals=self.rules.deals)
        texts = [(each.text(self.lang, rules=self.rules), each) for each in jt.Clause]
        if unusual := [text for text, each in texts if text != each.text(self.lang, rules=usual)]:
            self.tell("terminal.at-this-table")
            self._bullets(unusual)

    def help(self) -> None:
        self._glossary(
            {
                self._words(f"terminal.usage.{each}"): Text(self._words(f"terminal.help.{each}"))
                for each in ("play", "pass", *COMMANDS)
            }
        )

    def rulebook(self) -> None:
        rules = evolve(self.rules, deals=self.rules.deal_count)
        clauses = [clause for clause in jt.Clause if not clause.startswith(_LEFT_TO_THE_PROGRAM)]
        self._bullets(clause.text(self.lang, rules=rules) for clause in clauses)

    def hint(self, move: jt.Move, values: Mapping[jt.Card, Estimate]) -> None:
        match move:
            case jt.Pass(_, first, second):
                self.tell("terminal.hint/pass", first=first, second=second)
            case jt.Play(_, card):
                self.tell("terminal.hint/play", card=card)
                self.tell("terminal.values")
                self._glossary(
                    {
                        self._card(each).plain: Text(f"{value.mean:+z5.1f} ±{value.error:.1f}")
                        for each, value in values.items()
                    }
                )

    def how_to_resume(self, command: list[str]) -> None:
        self._command("terminal.how-to-resume", command)

    def how_to_review(self, command: list[str]) -> None:
        self._command("terminal.how-to-review", command)

    def refusal(self, refusal: jt.Refusal) -> None:
        self.line(refusal.message(self.lang, names=self.names), style="red")
        self.line(self._words("terminal.clause", clause=refusal.clause), style="dim")

    def decision(self, view: jt.View, screen: jt.Screen) -> None:
        """The table, the hand and the question."""
        self.line()
        if view.leader is not None:
            key = "terminal.trick/broken" if view.broken else "terminal.trick/unbroken"
            key = key if self.rules.breaking else "terminal.trick"
            title = Text(self._words(key, number=len(view.tricks) + 1), "bold")
            self._plays(title, view.leader, view.current_trick)
        hand = {
            self._words(f"suit.{suit}").capitalize(): Text(" ").join(
                self._card(card, playable=card in view.playable)
                for card in view.hand
                if card.suit is suit
            )
            for suit in jt.Suit
        }
        self._glossary(hand)
        if view.phase is jt.Phase.PASSING:
            self.line(screen["status"])

    def scores(self, screen: jt.Screen) -> None:
        rows = {
            self._words("terminal.tricks"): _counts(screen["tricks_won"]),
            self._words("terminal.bombs"): _counts(screen["bombs"]),
            self._words("terminal.so-far"): _points(screen["deal_scores"]),
        }
        if screen["deal_number"] > 1:
            rows[self._words("terminal.past-deals")] = _points(screen["totals"])
        self._sheet(screen["deal_number"], rows)

    def event(self, event: jt.Event) -> None:
        message = event.message(self.lang, names=self.names)
        match event:
            case jt.Dealt(number):
                title = self._words("terminal.deal-of", number=number, count=self.rules.deal_count)
                self.line(f"\n=== {title} ===", style="bold")
            case jt.Played():
                pass  # a trick's cards are shown together
            case jt.TrickWon(number, trick):
                title = self._words("terminal.trick", number=number)
                self._plays(Text(title), trick.leader, trick.cards)
                self.line(message, indent=2)
            case jt.DealScored():
                self.line()
                self._score_sheet(event)
            case jt.MatchEnded():
                self.line(f"\n{message}", style="bold")
            case _:
                self.line(message)

    def _words(self, key: str, /, **facts: object) -> str:
        return words.say(self.lang, key, names=None, **facts)

    def _command(self, key: str, command: list[str]) -> None:
        """Unwrapped, so that it can be copied."""
        self.line()
        self.tell(key)
        console().out(" ", one_line(shell_line(command)))

    def _card(self, card: jt.Card, *, playable: bool = True) -> Text:
        """The marks say all that the colours do."""
        face = cards_text([card], self.lang) + "*" * card.is_bomb
        return face if playable else Text(f"({face.plain})", "dim")

    def _bullets(self, paragraphs: Iterable[str]) -> None:
        for paragraph in paragraphs:
            self.line("- ", paragraph, hang=2)

    def _glossary(self, rows: Mapping[str, Text]) -> None:
        width = max(map(cell_len, rows)) + 2
        for name, text in rows.items():
            self.line(name + " " * (width - cell_len(name)), text or "-", indent=2, hang=width)

    def _plays(self, title: Text, leader: int, cards: Sequence[jt.Card]) -> None:
        """On as few lines as there is room for, with no card parted from its seat."""
        labels, room = self._labels, console().width
        plays = [
            Text.assemble(labels[seat % len(labels)], " ", self._card(card))
            for seat, card in enumerate(cards, leader)
        ]
        line, gap = title, "  "
        for play in plays or [Text(self._words("terminal.you-lead"))]:
            if line.cell_len + len(gap) + play.cell_len > room:
                self.line(line)
                line, gap = Text(), "    "
            line, gap = Text.assemble(line, gap, play), "   "
        self.line(line)

    def _score_sheet(self, scored: jt.DealScored) -> None:
        result, options = scored.result, options_of(self.rules)
        worth = {card.is_bomb: kernel.points_of(options, bit_of(card)) for card in jt.DECK}
        winners = [trick.winner for trick in result.tricks]
        tricks = map(winners.count, range(self.rules.players))
        rows = {
            self._words("terminal.tricks"): _counts(tricks),
            self._words("terminal.safe/each", points=worth[False]): _counts(result.safe),
            self._words("terminal.bombs/each", points=worth[True]): _counts(result.bombs),
        }
        if self.rules.all_bombs:
            bonuses = list(result.scores)
            for trick in result.tricks:
                bonuses[trick.winner] -= trick.points
            rows[self._words("terminal.bonus")] = _points(bonuses)
        rows[self._words("terminal.score")] = _points(result.scores)
        rows[self._words("terminal.total")] = _points(scored.totals)
        self._sheet(scored.deal_number, rows)

    def _sheet(self, deal: int, rows: Mapping[str, list[str]]) -> None:
        """A column for each seat, as their names are shorter than the rows' heads."""
        table = Table(box=None, pad_edge=False)
        table.add_column(self._words("terminal.deal", number=deal), overflow="fold")
        for label in self._labels:
            table.add_column(label, justify="right", overflow="fold")
        for head, cells in rows.items():
            table.add_row(head, *cells)
        console().print(table)


def _counts(numbers: Iterable[int]) -> list[str]:
    return list(map(str, numbers))


def _points(numbers: Iterable[int]) -> list[str]:
    return [f"{number:+}" if number else "0" for number in numbers]
