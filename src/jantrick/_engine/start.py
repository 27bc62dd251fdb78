"""The two ways into a match: from the first deal, or from a position."""

import os
from collections.abc import Iterable
from typing import SupportsIndex

from attrs import evolve

from .._rules import (
    DEFAULT_RULES,
    Card,
    InvalidValue,
    Rules,
    as_bool,
    as_hands,
    as_int,
    as_rules,
    as_seat,
)
from .core import Match, Setup, before_deal
from .states import Dealing, State, make
from .transitions import first_lead


def new_match(rules: Rules = DEFAULT_RULES, *, seed: SupportsIndex | None = None) -> State:
    """A match before its first deal.

    Args:
        rules: The table's size, reading and house rules.
        seed: From 0 to 2²⁵⁶ − 1. It fixes every deal and draw, on every platform. Leave it out
            for real games, to get 128 secure random bits: a small seed can be worked out from
            one hand.
    """
    return dealing(rules, int.from_bytes(os.urandom(16)) if seed is None else as_seed(seed))


def as_seed(seed: SupportsIndex) -> int:
    number = as_int(seed, "seed")
    if not 0 <= number < 2**256:
        raise InvalidValue("seed must be from 0 to 2**256 - 1")
    return number


def dealing(rules: Rules, seed: int | None) -> State:
    """As `new_match`, but `None` gives a match that has no seed."""
    return make(Dealing, before_deal(_match(as_rules(rules), seed, None)))


def position(
    hands: Iterable[Iterable[Card]],
    *,
    leader: SupportsIndex = 0,
    broken: bool = False,
    rules: Rules | None = None,
) -> State:
    """A one-deal match at the start of a trick. It has no seed, and its history starts here.

    Args:
        hands: A hand for each seat, all of one size. Cards in no hand are out of play.
        leader: The seat to lead.
        broken: Whether bombs are already free.
        rules: The rules. Their `deals` becomes 1 and their `passing` false.
    """
    held = tuple(hand._mask for hand in as_hands(hands))
    sizes = [hand.bit_count() for hand in held]
    if len(held) not in (3, 4):
        raise InvalidValue(f"a position needs 3 or 4 hands, not {len(held)}")
    if len(set(sizes)) > 1 or 0 in sizes:
        raise InvalidValue(f"the hands must be of one size and not empty, but have {sizes} cards")
    rules = Rules(len(held)) if rules is None else as_rules(rules)
    if rules.players != len(held):
        raise InvalidValue(
            f"there are {len(held)} hands, but the rules are for {rules.players} players: "
            f"pass Rules(players={len(held)})"
        )
    opening = as_bool(broken, "broken") and rules.breaking  # with no break, none has come
    match = _match(evolve(rules, deals=1, passing=False), None, opening)
    setup = Setup(match, held, (None,) * len(held), held)
    return first_lead(setup, as_seat(leader, len(held), "leader"))


def _match(rules: Rules, seed: int | None, opening: bool | None) -> Match:
    return Match(
        rules=rules,
        seed=seed,
        opening=opening,
        totals=(0,) * rules.players,
        seen=((),) * rules.players,
    )
