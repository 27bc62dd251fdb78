"""Cards as people type them."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import islice

from .._words import WORD, InvalidValue, Language, as_language, echo, fold, say, voice_of, worded
from .cards import CARDS, Card, Suit
from .inputs import wrong_type

_SUIT_NAMES = {
    Suit.ROCK: ("r", "g", "rock", "rocks", "グー", "ぐー", "グ", "ぐ", "✊"),
    Suit.SCISSORS: ("s", "c", "scissors", "チョキ", "ちょき", "チョ", "ちょ", "チ", "ち", "✌"),
    Suit.PAPER: ("p", "paper", "papers", "パー", "ぱー", "パ", "ぱ", "✋"),
}
_FORMS = (
    *("{suit}{rank}", "{suit} {rank}", "{rank}{suit}", "{rank} {suit}", "{rank} of {suit}"),
    *("{suit}の{rank}", "{suit}の {rank}", "{suit}の[{rank}]", "{suit}の [{rank}]"),
    *("{suit}[{rank}]", "{suit} [{rank}]"),
)
# Zeros before a rank, and what sets an emoji's style or its skin tone.
_PADDING = re.compile(r"(?<!\d)0+|[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]")
_MOST_WORDS, _LONGEST_CARD = 3, 32


@cache
def _spellings() -> dict[str, Card]:
    return {
        form.format(suit=suit, rank=card.rank): card
        for card in CARDS
        for suit in _SUIT_NAMES[card.suit]
        for form in _FORMS
    }


def _spelt(text: str) -> Card | None:
    if len(text) > _LONGEST_CARD:
        return None
    return _spellings().get(_PADDING.sub("", fold(text)))


def scan_cards(text: str) -> Iterator[tuple[int, str, Card | None]]:
    """Each card of the text as (offset, as typed, card), with `None` for what is no card."""
    words = re.finditer(WORD, text)
    ahead = list(islice(words, _MOST_WORDS))
    while ahead:
        for count in range(1, len(ahead) + 1):  # "S5", "rock 5" or "5 of rock"
            if card := _spelt(" ".join([word[0] for word in ahead[:count]])):
                break
        else:
            count = 1
        yield ahead[0].start(), text[ahead[0].start() : ahead[count - 1].end()], card
        ahead = [*ahead[count:], *islice(words, count)]


def in_our_spelling(text: str, lang: str | Language) -> str:
    """The text with a language's names for cards written as `S8`, and without its conjunctions."""
    if not isinstance(lang, Language):
        as_language(lang)
        return text  # `parse_cards` knows both of ours
    named = _own_spellings(lang)

    def respelt(found: re.Match[str]) -> str:
        if len(named[found[0]]) > 1:
            raise worded(InvalidValue, "typed.not-a-card", typed=echo(found[0]))
        return f" {min(named[found[0]])} "

    text = _caseless(text)
    present = sorted((name for name in named if name in text), key=len, reverse=True)
    if present:  # a name inside a longer word or number is no name: "S5" in "rocks5" or "S50"
        longest_first = "|".join(map(re.escape, present))
        text = re.sub(rf"(?<![a-z0-9])(?:{longest_first})(?![a-z0-9])", respelt, text)
    joins = _caseless(" ".join([say(lang, f"join.{key}") for key in ("and", "comma", "list")]))
    return " ".join(word for word in text.split() if word not in joins.split())


@lru_cache(maxsize=32)
def _own_spellings(lang: Language) -> dict[str, set[Card]]:
    """The cards that each spelling may mean: their names, and their suits' in each of our forms."""
    named: dict[str, set[Card]] = {}
    for card in CARDS:
        names = [voice_of(lang).card(card), card.name(lang)]
        suits = [name.replace(str(card.rank), "").strip() for name in names]
        suits.append(say(lang, f"suit.{card.suit}"))
        forms = [form.format(suit=suit, rank=card.rank) for suit in suits for form in _FORMS]
        # A form that we read anyway is left to `scan_cards`, which takes the words in order.
        for name in names + [form for form in forms if _spelt(_caseless(form)) != card]:
            named.setdefault(_caseless(name), set()).add(card)
    named.pop("", None)
    return named


def _caseless(text: str) -> str:
    """Single words in one case. Turkish has two letters i, which change places as capitals."""
    folded = fold(text).casefold().replace("ı", "i").replace("i\u0307", "i")
    return " ".join(re.findall(WORD, _PADDING.sub("", folded)))


def as_text(text: str) -> str:
    if not isinstance(text, str):
        raise wrong_type("text", 'a str, such as "S8"', text)
    return text


def parse_cards(text: str) -> tuple[Card, ...]:
    """The cards of a text such as `"S5 S8 R1"`, in order. Spaces or commas separate them.

    Raises:
        InvalidValue: A word is not a card.
    """
    cards = []
    for _, typed, card in scan_cards(as_text(text)):
        if card is None:
            raise worded(InvalidValue, "typed.not-a-card", typed=echo(typed))
        cards.append(card)
    return tuple(cards)


def parse_card(text: str) -> Card:
    """The card that a text names: `"S8"`, `"8s"`, `"8 of scissors"` or `"チョキの［８］"`.

    Raises:
        InvalidValue: The text is not exactly one card.
    """
    cards = parse_cards(text)
    if len(cards) != 1:
        key = "typed.several-cards" if cards else "typed.not-a-card"
        raise worded(InvalidValue, key, typed=echo(text), count=len(cards))
    return cards[0]
