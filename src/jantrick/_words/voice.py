"""Puts facts into a language's sentences.

A sentence is a format string. A card or a `Phrase` shows itself in the language, and these
formats add to Python's own:

    {x:seat} {x:Seat}  a seat's name, or "seat 2" and "Seat 2"
    {x:@suit}          the sentence "suit.X", where X is the fact
    {x:or} {x:and}     a list, such as "S5, S7 or S8"; {x:list} has no conjunction
    {x:and,seat}       a list, with a format for each item
    {x:deal|deals}     the form that goes with a number, or with the length of a list
    {x:points}         "+3", "-2" or "0"
"""

from collections.abc import Mapping, Sequence, Sized
from functools import cache
from string import Formatter
from typing import Any, TypeAlias

from .typed import one_line

LANGUAGES = ("en", "ja")
CORE = "jantrick._words"  # the package that holds the core's sentences
JOINERS = ("or", "and", "list")
Names: TypeAlias = Sequence[str] | None
Plural: TypeAlias = tuple[int, ...]  # the place of the form for each number below 200
Pieces: TypeAlias = list[tuple[str, str | None, str | None, str | None]]
ONE_OR_MANY: Plural = tuple(0 if number == 1 else 1 for number in range(200))


class Voice:
    """A language, ready to speak. What it has no sentence for, it says as `behind` does."""

    def __init__(
        self,
        tag: str,
        sentences: Mapping[str, str],
        behind: "Voice | None" = None,
        plural: Plural = ONE_OR_MANY,
    ) -> None:
        self.tag = tag  # of the built-in language that a tool's sentences are to be in
        self._sentences: dict[str, tuple[Pieces, Plural]] = {
            **(behind._sentences if behind else {}),
            **{key: (list(Formatter().parse(text)), plural) for key, text in sentences.items()},
        }
        self._cards: dict[object, str] = {}

    def say(self, key: str, /, *, names: Names = None, **facts: Any) -> str:
        """The sentence of that key. Facts and names go in as text, never as formats."""
        pieces, plural = self._sentences[key]
        parts = []
        for text, name, spec, _ in pieces:
            parts.append(text)
            if name and spec and "|" in spec:
                parts.append(_form(spec.split("|"), facts[name], plural))
            elif name:
                parts.append(self._shown(facts[name], spec or "", names))
        return "".join(parts)

    def card(self, card: Any) -> str:
        if card not in self._cards:
            self._cards[card] = self.say(f"card.{card.suit}", rank=card.rank)
        return self._cards[card]

    def _shown(self, fact: Any, spec: str, names: Names) -> str:
        if hasattr(fact, "rank"):
            return self.card(fact)
        joiner, _, inner = spec.partition(",")
        if joiner in JOINERS:
            return self._listed([self._shown(each, inner, names) for each in fact], joiner)
        if isinstance(fact, Phrase):
            return fact.spoken(self, names)
        if spec in ("seat", "Seat"):
            key = "seat.number" if spec == "seat" else "seat.number/capital"
            return one_line(names[fact]) if names else self.say(key, number=fact)
        if spec.startswith("@"):
            return self.say(f"{spec[1:]}.{fact}")
        if spec == "points":
            return f"{fact:+}" if fact else "0"
        return format(fact, spec)

    def _listed(self, items: list[str], joiner: str) -> str:
        if joiner == "list" or len(items) < 2:
            return self.say("join.list").join(items)
        return self.say("join.comma").join(items[:-1]) + self.say(f"join.{joiner}") + items[-1]


def _form(forms: list[str], fact: Any, plural: Plural) -> str:
    number = len(fact) if isinstance(fact, Sized) else abs(fact)
    return forms[plural[number if number < 100 else 100 + number % 100]]


class Phrase:
    """A sentence whose language isn't known yet, as a fact of another or as a result to show."""

    package = CORE  # which holds the sentence

    def __init__(self, key: str, /, **facts: object) -> None:
        self.key, self.facts = key, facts

    def text(self, lang: str, names: Names = None) -> str:
        return self.spoken(built_in_voice(lang), names)

    def spoken(self, voice: Voice, names: Names) -> str:
        if self.package != CORE:
            voice = built_in_voice(voice.tag, self.package)
        return voice.say(self.key, names=names, **self.facts)


@cache
def read_sentences(tag: str, package: str = CORE) -> dict[str, str]:
    import pkgutil  # these two are slow to load, and a program that says nothing needs neither
    import tomllib

    return tomllib.loads((pkgutil.get_data(package, f"{tag}.toml") or b"").decode())


@cache
def built_in_voice(tag: str, package: str = CORE) -> Voice:
    """The sentences beside a package, with the core's behind them."""
    behind = None if package == CORE else built_in_voice(tag)
    return Voice(tag, read_sentences(tag, package), behind)
