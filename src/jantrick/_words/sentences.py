"""Puts facts into a language's sentence.

A sentence is a format string. A card or a `Phrase` shows itself in the language, and these
formats add to Python's own:

    {x:seat} {x:Seat}  a seat's name, or "seat 2" and "Seat 2"
    {x:@suit}          the sentence "suit.X", where X is the fact
    {x:or} {x:and}     a list, such as "S5, S7 or S8"; {x:list} has no conjunction
    {x:and,seat}       a list, with a format for each item
    {x:s}              "s", unless the fact is 1
    {x:points}         "+3", "-2" or "0"
"""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from string import Formatter
from typing import Any, TypeAlias

from .typed import one_line

LANGUAGES = ("en", "ja")
_Names: TypeAlias = Sequence[str] | None


class Phrase:
    """A sentence whose language isn't known yet, as a fact of another or as a result to show."""

    def __init__(self, key: str, /, **facts: object) -> None:
        self.key, self.facts = key, facts

    def text(self, lang: str, names: _Names = None) -> str:
        return say(lang, self.key, names=names, **self.facts)


def say(lang: str, key: str, /, *, names: _Names = None, **facts: object) -> str:
    """The sentence of that key. Facts and names are put in as text, and never read as formats."""
    parts = []
    for text, fact, spec, _ in _pieces(lang, key):
        parts.append(text if fact is None else text + _shown(facts[fact], spec or "", lang, names))
    return "".join(parts)


def translations(key: str, /, **facts: object) -> dict[str, str]:
    """The sentence in each language: plain data, for a value or an error to keep."""
    return {lang: Phrase(key, **facts).text(lang) for lang in LANGUAGES}


@cache
def _sentences(lang: str) -> dict[str, str]:
    sentences: dict[str, str] = import_module(f".{lang}", __package__).SENTENCES
    return sentences


@cache
def _pieces(lang: str, key: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(_sentences(lang)[key]))


def _shown(fact: Any, spec: str, lang: str, names: _Names) -> str:
    if hasattr(fact, "rank"):
        return _card(lang, fact.suit, fact.rank)
    joiner, _, inner = spec.partition(",")
    if joiner in ("or", "and", "list"):
        return _listed([_shown(each, inner, lang, names) for each in fact], joiner, lang)
    if isinstance(fact, Phrase):
        return fact.text(lang, names)
    if spec in ("seat", "Seat"):
        return one_line(names[fact]) if names else say(lang, spec, number=fact)
    if spec.startswith("@"):
        return say(lang, f"{spec[1:]}.{fact}")
    if spec == "s":
        return "" if fact == 1 else "s"
    if spec == "points":
        return f"{fact:+}" if fact else "0"
    return format(fact, spec)


@cache
def _card(lang: str, suit: str, rank: int) -> str:
    return say(lang, f"card.{suit}", rank=rank)


def _listed(items: list[str], joiner: str, lang: str) -> str:
    words = _sentences(lang)
    if joiner == "list" or len(items) < 2:
        return words["join.list"].join(items)
    return words["join.comma"].join(items[:-1]) + words[f"join.{joiner}"] + items[-1]
