"""The words for a difference. Each function gives them in English and in Japanese."""

from collections.abc import Sequence

from ..._rules import (
    OPEN_POINTS,
    Card,
    CardSet,
    Reading,
    check_card,
    english_list,
    function_names,
    japanese_list,
    judge_trick,
)
from .search import Search
from .shared_play import SharedPlay

Words = tuple[str, str]

_BOMBS = {
    True: ("bombs are free, and ", "爆弾は解禁されていて、"),
    False: ("bombs aren't free yet, and ", "爆弾はまだ解禁されておらず、"),
}


def cards(
    search: Search, table: SharedPlay, hand: CardSet, answers: Sequence[CardSet], exact: bool
) -> Words:
    trick, seat, broken = " ".join(map(str, table.trick)), table.seat, table.broken()
    question = (
        f"Seat {seat} holds {hand} and is to {f'play after {trick}' if trick else 'lead'}.",
        f"席{seat}の手札は{japanese_list(hand)}で、"
        f"{f'{japanese_list(table.trick)}に続いて出す' if trick else 'リードする'}番です。",
    )
    rulings = []
    for reading, allowed, other, free in zip(
        search.pair, answers, answers[::-1], broken, strict=True
    ):
        refusal = None
        if reading.legal is None and (refused := other - allowed):
            refusal = check_card(min(refused), hand, table.trick, broken=free, rules=reading.rules)
        clause = f" [{refusal.clause}]" if refusal else ""
        why, why_ja = _BOMBS[free] if broken[0] != broken[1] else ("", "")
        if allowed == hand:
            may, may_ja = "may", "どの札でも出せます"
        else:
            may, may_ja = "must", f"出せるのは{japanese_list(allowed)}だけです"
        english = f"{why}it {may} play {english_list(allowed, 'or')}.{clause}"
        rulings.append((english, f"{why_ja}{may_ja}。{clause}"))
    return _together(question, search.pair, rulings, None if exact else search)


def winners(pair: Sequence[Reading], trick: tuple[Card, ...], seats: Sequence[int]) -> Words:
    question = (
        f"The trick is {' '.join(map(str, trick))}, led by seat 0.",
        f"席0のリードで、{japanese_list(trick)}の順に出ました。",
    )
    rulings = []
    for reading, seat in zip(pair, seats, strict=True):
        clause = "" if reading.judge else f" [{judge_trick(trick).clause}]"
        rulings.append(
            (
                f"seat {seat} takes it with {trick[seat]}.{clause}",
                f"席{seat}が{trick[seat]}で取ります。{clause}",
            )
        )
    return _together(question, pair, rulings, None)


def leaders(
    pair: Sequence[Reading],
    last_winner: int,
    answers: Sequence[tuple[int, ...]],
    search: Search | None,
) -> Words:
    question = (
        f"Seat 0 led first in deal 1, and seat {last_winner} won its last trick.",
        f"第1ディールは席0のリードで始まり、最後のトリックは席{last_winner}が取りました。",
    )
    rulings = [
        (
            "a draw decides, so any seat may lead deal 2.",
            "第2ディールは抽選し直すので、どの席もリードする可能性があります。",
        )
        if others
        else (
            f"seat {seat} must lead deal 2. [lead.first]",
            f"第2ディールは席{seat}からリードします。 [lead.first]",
        )
        for seat, *others in answers
    ]
    return _together(question, pair, rulings, search)


def nothing_found(search: Search) -> str:
    return f"No difference was found, though one may exist. {_how_far(search)[0]}"


def _how_far(search: Search) -> Words:
    return (
        f"The search tried {search.tried:,} situations, with up to {search.largest} cards per "
        f"hand. It tried all with up to two cards in hand and at most one played, and a sample "
        f"of the rest.",
        f"手札{search.largest}枚までの局面を{search.tried:,}通り調べました。"
        f"手札が2枚以下で場の札が1枚以下の局面はすべて、それ以外は一部を調べています。",
    )


def _together(
    question: Words, pair: Sequence[Reading], rulings: Sequence[Words], search: Search | None
) -> Words:
    """The question, each reading's ruling, and how far a search went that wasn't exact."""
    lines = [question]
    for letter, reading, other, (en, ja) in zip("AB", pair, pair[::-1], rulings, strict=True):
        name = f"{letter} ({label})" if (label := _label(reading, other)) else letter
        lines.append((f"{name}: {en}", f"{name}: {ja}"))
    if search:
        en, ja = _how_far(search)
        lines.append(
            (f"A smaller case may exist. {en}", f"これより小さい例があるかもしれません。{ja}")
        )
    english, japanese = zip(*lines, strict=True)
    return "\n".join(english), "\n".join(japanese)


def _label(reading: Reading, other: Reading) -> str:
    """What sets this reading apart from the other."""
    points = [
        f"{point}={getattr(reading.rules, point)}"
        for point in OPEN_POINTS
        if getattr(reading.rules, point) != getattr(other.rules, point)
    ]
    return ", ".join(points + function_names(reading))
