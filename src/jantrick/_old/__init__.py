"""The 1.1 names that tools still use. Each tool moves to `_support`, and then this goes."""
# ruff: noqa
# mypy: ignore-errors

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from .. import _words
from .._reading import *
from .._rules import *
from .._words import *
from .._words.voice import Voice
from importlib import import_module

kernel: Any = import_module("jantrick._old.kernel")


@cache
def _voice(tag):
    sentences = {}
    for path in Path(__file__).parent.parent.rglob(f"{tag}.toml"):
        sentences |= tomllib.loads(path.read_text("utf-8"))
    return Voice(tag, sentences)


def say(lang: str, key: str, /, **facts: Any) -> str:
    return _voice(as_language(lang)).say(key, **facts)


class Phrase(_words.Phrase):
    def spoken(self, voice, names):
        return say(voice.tag, self.key, names=names, **self.facts)


def translations(key: str, /, **facts: Any) -> dict[str, str]:
    return {lang: say(lang, key, **facts) for lang in LANGUAGES}


def worded(kind: Any, key: str, /, **facts: Any) -> Any:
    error = kind(say("en", key, **facts))
    error._translations = translations(key, **facts)
    return error


def kernel_options(rules: Any) -> tuple[int, bool, bool]:
    return rules._options[1:4]


def led_suit(trick: Any) -> int:
    return kernel.suit_of(trick[0]._bit) if trick else 0


def break_stages(cards: Any, broken: bool, rules: Any) -> list[int]:
    cards = list(cards)
    return [turn_after(cards[:count], broken, rules)[1] for count in range(len(cards) + 1)]


def stage_within(trick: Any, broken: bool, rules: Any) -> int:
    return turn_after(trick, broken, rules)[1]


_refuse_card = refuse_card


def refuse_card(card: Any, hand: int, led: int, stage: int, legal: int) -> Any:
    return _refuse_card(card, hand, (0, stage, led & -led, 0, 0), legal)
