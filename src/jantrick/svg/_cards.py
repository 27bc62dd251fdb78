"""The face of a card. Suits differ in shape as well as colour, and bombs are dark."""

from .._rules import Card, Suit, as_card

WIDTH, HEIGHT = 100, 140
CHALK, GOLD, INK = "#fffaf0", "#ffd166", "#26272f"
# For each suit: its colour on a safe card, its colour on a bomb, and its shape, 100 units wide.
_SUITS = {
    Suit.ROCK: (
        "#b23a1e",
        "#ff9d7a",
        "M4 62 19 27 44 12 37 45ZM50 11 79 22 66 51 42 46ZM83 26 97 62 82 86 70 54Z"
        "M6 67 39 51 65 56 77 89H24Z",
    ),
    Suit.SCISSORS: (
        "#17703f",
        "#7fe0a3",
        "M20 2 50 39 80 2Q83 22 58 49L67 60A19 19 0 1 1 57 68L50 58 43 68A19 19 0 1 1 33 60"
        "L42 49Q17 22 20 2ZM27 67a11 11 0 1 0 .1 0ZM73 67a11 11 0 1 0 .1 0Z",
    ),
    Suit.PAPER: (
        "#1f55b5",
        "#94bdff",
        "M15 5H57V33H85V95H15ZM62 5 85 28H62ZM27 46v6H73v-6ZM27 61v6H73v-6ZM27 76v6H58v-6Z",
    ),
}
# The strokes of 0 to 9, 14 units by 24. Some renderers, such as SDL's, can't draw text.
_DIGITS = (
    "M7 0C2 0 0 4 0 12S2 24 7 24 14 20 14 12 12 0 7 0Z",
    "M2 4 9 0V24",
    "M0 5C1 1 4 0 7 0 11 0 14 2 14 6 14 12 3 17 0 24H14",
    "M1 3C2 1 4 0 7 0 15 0 16 11 6 11 17 11 16 24 7 24 4 24 1 23 0 20",
    "M11 24V0L0 17H15",
    "M13 0H3L1 11C6 7 14 9 14 16 14 25 3 26 0 20",
    "M12 1C6-2 0 1 0 13 0 21 3 24 7 24S14 21 14 16C14 7 2 7 0 15",
    "M0 0H14C9 7 6 15 5 24",
    "M7 11C-1 11-1 0 7 0S15 11 7 11C-2.5 11-2.5 24 7 24S16.5 11 7 11Z",
    "M2 23C8 26 14 23 14 11 14 3 11 0 7 0S0 3 0 8C0 17 12 17 14 9",
)
_BOMB = (
    f'<g transform="translate(58 7) scale(.35)" fill="{CHALK}">'
    '<circle cx="42" cy="62" r="35"/><path d="m54 26 8-9 20 18-8 9Z"/>'
    '<path fill="#ffb02e" d="m84 0 4 10 11-1-7 9 7 9-12-2-5 10-2-12-11-4 11-6Z"/></g>'
)


def card(card: Card) -> str:
    """One card, 100 by 140, which scales to any size."""
    return picture(as_card(card).name(), WIDTH, HEIGHT, face(card))


def face(card: Card) -> str:
    dark, light, shape = _SUITS[card.suit]
    paper, ink, edge = (INK, light, "#77787f") if card.is_bomb else (CHALK, dark, "#c9c2b2")
    digits = "".join(
        f'<path transform="translate({14 + 19 * place} 14)" d="{_DIGITS[int(digit)]}"/>'
        for place, digit in enumerate(str(card.rank))
    )
    return (
        f'<rect x=".5" y=".5" width="99" height="139" rx="10" fill="{paper}" stroke="{edge}"/>'
        f'<rect x="7" y="50" width="86" height="83" rx="6" fill="{ink}" opacity=".1"/>'
        f'<g fill="none" stroke="{ink}" stroke-width="5" stroke-linecap="round" '
        f'stroke-linejoin="round">{digits}</g>'
        f'<path transform="translate(18 60) scale(.64)" fill="{ink}" fill-rule="evenodd" '
        f'd="{shape}"/>{_BOMB if card.is_bomb else ""}'
    )


def picture(title: str, width: int, height: int, body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="system-ui, sans-serif" font-size="12">'
        f"<title>{title}</title>{body}</svg>"
    )
