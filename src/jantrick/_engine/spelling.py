"""Cards as people type them."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache

from .cards import CARDS, Card, Suit
from .errors import InvalidValue
from .inputs import echo, wrong_type

_SUIT_NAMES = {
    Suit.ROCK: ("r", "g", "rock", "グー", "ぐー"),
    Suit.SCISSORS: ("s", "c", "scissors", "チョキ", "ちょき"),
    Suit.PAPER: ("p", "paper", "パー", "ぱー"),
}
# Spaces of any width, even none, and commas of any script all separate words.
WORD = r"[^\s,，、､\u200b-\u200d\u2060\ufeff]+"
_ZERO_PADDING = re.compile(r"(?<!\d)0+")
_LONGEST_CARD = 32


def fold(text: str) -> str:
    """Lower case and ordinary width. Full NFKC would go too far, and read R1² as R12."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", "".join(map(_ordinary_width, text)))
    return text.lower()


@lru_cache(maxsize=1024)
def _ordinary_width(char: str) -> str:
    resized = unicodedata.decomposition(char).startswith(("<wide>", "<narrow>"))
    return unicodedata.normalize("NFKC", char) if resized else char


@cache
def _spellings() -> dict[str, Card]:
    return {
        spelling: card
        for card in CARDS
        for suit in _SUIT_NAMES[card.suit]
        for gap in ("", " ")
        for spelling in (f"{suit}{gap}{card.rank}", f"{card.rank}{gap}{suit}")
    }


def _spelt(text: str) -> Card | None:
    if len(text) > _LONGEST_CARD:
        return None
    return _spellings().get(_ZERO_PADDING.sub("", fold(text)))


def scan_cards(text: str) -> Iterator[tuple[int, str, Card | None]]:
    """Each card of the text as (offset, as typed, card), with `None` for what is no card."""
    words = re.finditer(WORD, text)
    word = next(words, None)
    while word:
        card, end, after = _spelt(word[0]), word.end(), next(words, None)
        if not card and after and (card := _spelt(f"{word[0]} {after[0]}")):  # as in "rock 5"
            end, after = after.end(), next(words, None)
        yield word.start(), text[word.start() : end], card
        word = after


def not_a_card(typed: str) -> str:
    return f"{echo(typed)} is not a card: write a suit (R, S or P) and a rank (1 to 12), as in S8"


def parse_cards(text: str) -> tuple[Card, ...]:
    """The cards of a text such as `"S5 S8 R1"`, in order. Spaces or commas separate them.

    Raises:
        InvalidValue: A word is not a card.
    """
    if not isinstance(text, str):
        raise wrong_type("text", 'a str, such as "S8"', text)
    cards = []
    for _, typed, card in scan_cards(text):
        if card is None:
            raise InvalidValue(not_a_card(typed))
        cards.append(card)
    return tuple(cards)


def parse_card(text: str) -> Card:
    """The card that a text names: `"S8"`, `"8s"`, `"C08"`, `"scissors 8"` or `"チョキ８"`.

    Raises:
        InvalidValue: The text is not exactly one card.
    """
    cards = parse_cards(text)
    if len(cards) > 1:
        raise InvalidValue(f"{echo(text)} is {len(cards)} cards: use parse_cards for several")
    if not cards:
        raise InvalidValue(not_a_card(text))
    return cards[0]
