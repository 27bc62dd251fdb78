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
    return (
        f'<rect x=".5" y=".5" width="99" height="139" rx="10" fill="{paper}" stroke="{edge}"/>'
        f'<rect x="7" y="50" width="86" height="83" rx="6" fill="{ink}" opacity=".1"/>'
        f'<text x="10" y="39" fill="{ink}" font-size="37" font-weight="bold" '
        f'letter-spacing="-1.5">{card.rank}</text>'
        f'<path transform="translate(18 60) scale(.64)" fill="{ink}" fill-rule="evenodd" '
        f'd="{shape}"/>{_BOMB if card.is_bomb else ""}'
    )


def picture(title: str, width: int, height: int, body: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="system-ui, sans-serif" font-size="12">'
        f"<title>{title}</title>{body}</svg>"
    )
