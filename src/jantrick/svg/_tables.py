"""Tricks and views, laid out on a felt."""

from html import escape
from textwrap import wrap

from .._perspective import View, as_view
from .._rules import Card, Trick, wrong_type
from ._cards import CHALK, GOLD, INK, face, picture

_FELT = "#14493c"
_MARGIN, _PITCH = 16, 64  # around the picture, and from one card to the next


def trick(trick: Trick) -> str:
    """The cards in the order played, the winner ringed, and the reason."""
    if not isinstance(trick, Trick):
        raise wrong_type("trick", "a Trick", trick)
    players, why = len(trick.cards), trick.verdict.message()
    parts = []
    for place, card in enumerate(trick.cards):
        seat, x = (trick.leader + place) % players, _MARGIN + place * _PITCH
        parts.append(_text(x, 24, f"Seat {seat}", lit=seat == trick.winner))
        parts.append(_card(x, 34, card, ringed=seat == trick.winner))
    lines = [f"Seat {trick.winner} takes it for {_points(trick.points)}.", *wrap(why, 38)]
    parts += [_text(_MARGIN, 138 + 17 * row, line) for row, line in enumerate(lines)]
    return _felt(f"{' '.join(map(str, trick.cards))}. {why}", 4, 134 + 17 * len(lines), parts)


def view(view: View) -> str:
    """Each seat with its total and its card in the trick, then the hand, unplayable cards dim."""
    players = as_view(view).rules.players
    who = "Spectator" if view.seat is None else f"Seat {view.seat}"
    broken = ", broken" if view.broken and view.rules.breaking else ""
    title = f"{who}, deal {view.deal_number}: {view.phase}{broken}"
    parts = [_text(_MARGIN, 24, title)]
    for seat, total in enumerate(view.totals):
        x, lit = _MARGIN + seat * _PITCH, seat in (*view.to_act, *view.winners)
        parts.append(_text(x, 50, f"Seat {seat}", lit=lit))
        parts.append(_text(x, 66, _points(total), lit=lit))
        parts.append(_outline(x, 76, f'fill="{INK}" opacity=".35"'))
    for seat, card in enumerate(view.current_trick, view.leader or 0):
        x = _MARGIN + seat % players * _PITCH
        parts.append(_card(x, 76, card))
        if seat == view.leader:
            parts.append(_text(x + 38, 66, "led"))
    for place, card in enumerate(view.hand):
        dim = bool(view.playable) and card not in view.playable
        parts.append(_card(_MARGIN + place * _PITCH, 180, card, dim=dim))
    return _felt(title, max(4, len(view.hand)), 276 if view.hand else 172, parts)


def _points(points: int) -> str:
    return f"{points:+}" if points else "0"


def _card(x: int, y: int, card: Card, *, ringed: bool = False, dim: bool = False) -> str:
    ring = _outline(0, 0, f'fill="none" stroke="{GOLD}" stroke-width="7"') if ringed else ""
    return (
        f'<g transform="translate({x} {y})" opacity="{0.4 if dim else 1}"><title>{card}</title>'
        f'{ring}<g transform="scale(.56)">{face(card)}</g></g>'
    )


def _outline(x: int, y: int, paint: str) -> str:
    return f'<rect x="{x}" y="{y}" width="56" height="78.4" rx="5.6" {paint}/>'


def _text(x: int, y: int, words: str, *, lit: bool = False) -> str:
    paint = f'fill="{GOLD}" font-weight="bold"' if lit else f'fill="{CHALK}"'
    return f'<text x="{x}" y="{y}" {paint}>{escape(words)}</text>'


def _felt(title: str, cards_wide: int, height: int, parts: list[str]) -> str:
    felt = f'<rect width="100%" height="100%" rx="10" fill="{_FELT}"/>'
    width = 2 * _MARGIN + cards_wide * _PITCH - 8
    return picture(escape(title), width, height, felt + "".join(parts))
