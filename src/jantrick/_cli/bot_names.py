"""`--bots`: the built-in bots, by name."""

import re

from .. import bots
from .._support import WORD, echo, fold
from .output import fail
from .sentences import words

BOTS: dict[str, bots.Bot] = {
    "random": bots.random_bot,
    "careful": bots.careful_bot,
    "search": bots.search_bot,
}


def bot_names(text: str, players: int | None, lang: str) -> list[str]:
    """One bot's name, or one for each seat."""
    names = re.findall(WORD, fold(text))
    for name in names or [text]:
        if name not in BOTS:
            fail(words.say(lang, "simulate.no-such-bot", name=echo(name)), lang)
    seats = [players] if players else [3, 4]
    if len(names) not in (1, *seats):
        fail(words.say(lang, "simulate.bot-count", seats=seats, count=len(names)), lang)
    return names
