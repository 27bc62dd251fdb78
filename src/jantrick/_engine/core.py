"""What a state is made of. Every state holds one `Core`, and derives its fields from it.

A core is layered by how often things change, so that a move rebuilds as little as it can:
a `Match` changes once a deal, a `Setup` until the exchange, and the tuple itself with each card.
"""

from collections.abc import Iterator
from typing import Final, TypeAlias

from attrs import field, frozen

from .._rules import (
    CARDS,
    NO_CARDS,
    Card,
    CardSet,
    DealResult,
    Pass,
    Rules,
    Trick,
    kernel,
    played_trick,
    trick_rules,
)


@frozen
class Seen:
    """What a seat saw of one deal in private. All else that it saw was played in the open."""

    dealt: CardSet = NO_CARDS
    passed: Pass | None = None
    from_next: Card | None = None
    from_previous: Card | None = None


@frozen(eq=False, repr=False, kw_only=True)
class Match:
    """All that outlasts a deal."""

    rules: Rules
    seed: int | None = field(repr=False)
    opening: bool | None  # for a position, whether it starts broken; `None` for a dealt match
    totals: tuple[int, ...]
    results: tuple[DealResult, ...] = ()
    previous: "Core | None" = None  # the last scored deal, as its last card left it
    # Kept ready so that a view of deal 100 costs no more than one of deal 1.
    seen: tuple[tuple[Seen, ...], ...] = field(repr=False)  # by seat, then by scored deal
    tokens: tuple[str, ...] = ()  # at the end of the last deal: by seat, then the spectator's


# Rich prints a traceback's locals field by field, unless a field says not to.
@frozen(eq=False, repr=False)
class Setup:
    """A deal up to its first card. Each tuple has an entry per seat, or none before the deal."""

    match: Match = field(repr=False)
    dealt: tuple[int, ...] = field(repr=False)
    passes: tuple[Pass | None, ...] = field(repr=False)
    held: tuple[int, ...] = field(repr=False)  # `dealt` until the exchange, then the hands played


# A plain tuple, because no class is as quick to build and unpack. Its items are named below.
Core: TypeAlias = tuple[Setup, bytes, bytes, int, tuple[int, ...], int, int, int, int]
SETUP: Final = 0
PLAYED: Final = 1  # the index of each card played in this deal, in order
LEADERS: Final = 2  # the leader of each trick, then the winner of the last
LEFT: Final = 3  # the mask of the cards not yet played
TRICK: Final = 4  # the cards of the unfinished trick, a mask each
LED: Final = 5  # the mask of its suit, or 0 before the lead
STAGE: Final = 6  # how far the break has come
SEAT: Final = 7  # the seat to play
LEGAL: Final = 8  # the mask of the cards that it may play; 0 in any other phase


def before_play(setup: Setup) -> Core:
    stage = kernel.first_stage(setup.match.rules._options, False)
    return setup, b"", b"", kernel.DECK, (), 0, stage, 0, 0


def before_deal(match: Match) -> Core:
    return before_play(Setup(match, (), (), ()))


def hands_of(core: Core) -> list[int]:
    return [held & core[LEFT] for held in core[SETUP].held]


def turn_of(core: Core) -> kernel.Turn:
    first, second, third, *_ = *core[TRICK], 0, 0, 0
    return core[SEAT], core[STAGE], first, second, third


def exchanged(setup: Setup) -> bool:
    return bool(setup.passes) and all(setup.passes)


def tricks_of(core: Core) -> tuple[Trick, ...]:
    """The finished tricks."""
    size = core[SETUP].match.rules.players
    rules = trick_rules(core[SETUP].match.rules, size)
    cards = tuple([CARDS[index] for index in core[PLAYED]])
    return tuple(
        [
            played_trick(leader, cards[number * size : (number + 1) * size], rules)
            for number, leader in enumerate(core[LEADERS][:-1])
        ]
    )


def current_trick_of(core: Core) -> tuple[Card, ...]:
    return tuple([CARDS[card.bit_length() - 1] for card in core[TRICK]])


def plays_of(core: Core) -> Iterator[tuple[int, Card]]:
    """Each card played in this deal, with the seat that played it."""
    players = core[SETUP].match.rules.players
    for count, index in enumerate(core[PLAYED]):
        yield (core[LEADERS][count // players] + count) % players, CARDS[index]


def deals_backwards(core: Core) -> Iterator[Core]:
    """This core, then each scored deal from the last to the first."""
    deal: Core | None = core
    while deal:
        yield deal
        deal = deal[SETUP].match.previous
