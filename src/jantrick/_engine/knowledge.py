"""What one seat knows, and the turn token that stands for it."""

from hashlib import sha256

from .._rules import Phase, card_set, neighbours, stated_rules
from .core import LEADERS, PLAYED, SETUP, Core, Seen, Setup

_NOTHING = Seen()


def seen_by(setup: Setup, seat: int | None) -> Seen:
    if seat is None or not setup.dealt:
        return _NOTHING
    dealt = card_set(setup.dealt[seat])
    made = [each for each in setup.passes if each]
    if len(made) < len(setup.passes):
        return Seen(dealt, setup.passes[seat])
    following, preceding = neighbours(seat, len(made))
    return Seen(dealt, made[seat], made[following].to_previous, made[preceding].to_next)


def turn_token(core: Core, phase: Phase, seat: int | None) -> str:
    """A hash of all that the seat has seen, and of nothing else.

    Stored views hold these tokens, so the text that is hashed must never change.
    """
    setup = core[SETUP]
    match, seen = setup.match, seen_by(setup, seat)
    if match.tokens:
        earlier = match.tokens[-1 if seat is None else seat]
    else:
        earlier = f"{stated_rules(match.rules)} {match.opening}"
    size = setup.dealt[0].bit_count() if setup.dealt else 0
    given = (seen.passed.to_next, seen.passed.to_previous) if seen.passed else (None, None)
    traded = [card and card._index for card in (*given, seen.from_next, seen.from_previous)]
    table = core[LEADERS].hex(), core[PLAYED].hex()
    text = f"{earlier} {seat} {phase} {size} {seen.dealt._mask} {traded} {table}"
    return sha256(text.encode()).hexdigest()[:32]
