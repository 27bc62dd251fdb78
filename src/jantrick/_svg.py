"""Pictures of tricks and views, for notebooks.

A notebook puts many pictures in one page, so these use no ids and no style sheets, and bring
their own background. Every value is described by a protocol, as this is the lowest layer.
"""

from collections.abc import Collection, Sequence
from html import escape
from textwrap import wrap
from typing import Protocol


class _Card(Protocol):
    @property
    def suit(self) -> str: ...
    @property
    def rank(self) -> int: ...
    @property
    def is_bomb(self) -> bool: ...


class _Verdict(Protocol):
    def message(self) -> str: ...


class _Trick(Protocol):
    @property
    def leader(self) -> int: ...
    @property
    def cards(self) -> Sequence[_Card]: ...
    @property
    def winner(self) -> int: ...
    @property
    def points(self) -> int: ...
    @property
    def verdict(self) -> _Verdict: ...


class _View(Protocol):
    @property
    def seat(self) -> int | None: ...
    @property
    def phase(self) -> str: ...
    @property
    def deal_number(self) -> int: ...
    @property
    def to_act(self) -> Sequence[int]: ...
    @property
    def hand(self) -> Collection[_Card]: ...
    @property
    def playable(self) -> Collection[_Card]: ...
    @property
    def leader(self) -> int | None: ...
    @property
    def current_trick(self) -> Sequence[_Card]: ...
    @property
    def broken(self) -> bool: ...
    @property
    def totals(self) -> Sequence[int]: ...
    @property
    def winners(self) -> Sequence[int]: ...


_FELT, _CHALK, _GOLD, _INK = "#14493c", "#fffaf0", "#ffd166", "#23242b"
# For each suit: its colour on a plain card, its colour on a bomb, and its shape, 100 units wide.
_SUITS = {
    "rock": (
        "#b23a1e",
        "#ff9d7a",
        "M4 62 19 27 44 12 37 45ZM50 11 79 22 66 51 42 46ZM83 26 97 62 82 86 70 54Z"
        "M6 67 39 51 65 56 77 89H24Z",
    ),
    "scissors": (
        "#17703f",
        "#7fe0a3",
        "M20 2 50 39 80 2Q83 22 58 49L67 60A19 19 0 1 1 57 68L50 58 43 68A19 19 0 1 1 33 60"
        "L42 49Q17 22 20 2ZM27 67a11 11 0 1 0 .1 0ZM73 67a11 11 0 1 0 .1 0Z",
    ),
    "paper": (
        "#1f55b5",
        "#94bdff",
        "M15 5H57V33H85V95H15ZM62 5 85 28H62ZM27 46v6H73v-6ZM27 61v6H73v-6ZM27 76v6H58v-6Z",
    ),
}
_BOMB = (
    f'<circle cx="42" cy="17" r="6" fill="{_CHALK}"/>'
    f'<path d="m45 13 4-5" stroke="{_CHALK}" stroke-width="2.5"/>'
    f'<circle cx="50" cy="7" r="2.5" fill="{_GOLD}"/>'
)
_MARGIN, _PITCH = 16, 64  # around the picture, and from one card to the next


def draw_trick(trick: _Trick) -> str:
    """The cards in the order played, the winner ringed, and the reason."""
    players, why = len(trick.cards), trick.verdict.message()
    parts = []
    for place, card in enumerate(trick.cards):
        seat, x = (trick.leader + place) % players, _MARGIN + place * _PITCH
        parts.append(_text(x, 24, f"Seat {seat}", lit=seat == trick.winner))
        parts.append(_card(x, 34, card, ringed=seat == trick.winner))
    lines = [f"Seat {trick.winner} takes it for {_signed(trick.points)}.", *wrap(why, 38)]
    parts += [_text(_MARGIN, 138 + 17 * row, line) for row, line in enumerate(lines)]
    return _picture(f"{' '.join(map(str, trick.cards))}. {why}", 4, 134 + 17 * len(lines), parts)


def draw_view(view: _View) -> str:
    """Each seat with its total and its card in the trick, then the hand, unplayable cards dim."""
    players = len(view.totals)
    who = "Spectator" if view.seat is None else f"Seat {view.seat}"
    title = f"{who}, deal {view.deal_number}: {view.phase}{', broken' if view.broken else ''}"
    parts = [_text(_MARGIN, 24, title)]
    for seat, total in enumerate(view.totals):
        x, lit = _MARGIN + seat * _PITCH, seat in (*view.to_act, *view.winners)
        parts += [_text(x, 50, f"Seat {seat}", lit=lit), _text(x, 66, _signed(total), lit=lit)]
        parts.append(_outline(x, 76, f'fill="{_INK}" opacity=".35"'))
    for place, card in enumerate(view.current_trick):
        assert view.leader is not None
        seat = (view.leader + place) % players
        parts.append(_card(_MARGIN + seat * _PITCH, 76, card))
        if not place:
            parts.append(_text(_MARGIN + seat * _PITCH + 38, 66, "led"))
    for place, card in enumerate(view.hand):
        dim = bool(view.playable) and card not in view.playable
        parts.append(_card(_MARGIN + place * _PITCH, 180, card, dim=dim))
    return _picture(title, max(4, len(view.hand)), 276 if view.hand else 172, parts)


def _card(x: int, y: int, card: _Card, *, ringed: bool = False, dim: bool = False) -> str:
    dark, light, shape = _SUITS[card.suit]
    face, ink, mark = (_INK, light, _BOMB) if card.is_bomb else (_CHALK, dark, "")
    edge = f'stroke="{_GOLD}" stroke-width="4"' if ringed else f'stroke="{_CHALK}"'
    outline = _outline(0, 0, f'fill="{face}" {edge}')
    return (
        f'<g transform="translate({x} {y})" fill="{ink}" opacity="{0.4 if dim else 1}">'
        f"<title>{card}</title>{outline}"
        f'<text x="6" y="24" font-size="21" font-weight="bold">{card.rank}</text>'
        f'<path transform="translate(8 33) scale(.4)" fill-rule="evenodd" d="{shape}"/>{mark}</g>'
    )


def _signed(points: int) -> str:
    return f"{points:+}" if points else "0"


def _outline(x: int, y: int, paint: str) -> str:
    return f'<rect x="{x}" y="{y}" width="56" height="80" rx="6" {paint}/>'


def _text(x: int, y: int, words: str, *, lit: bool = False) -> str:
    paint = f'fill="{_GOLD}" font-weight="bold"' if lit else f'fill="{_CHALK}"'
    return f'<text x="{x}" y="{y}" {paint}>{escape(words)}</text>'


def _picture(title: str, cards_wide: int, height: int, parts: list[str]) -> str:
    width = 2 * _MARGIN + cards_wide * _PITCH - 8
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="12">'
        f'<title>{escape(title)}</title><rect width="100%" height="100%" rx="10" fill="{_FELT}"/>'
        f"{''.join(parts)}</svg>"
    )
