"""Whole matches between bots."""

from collections.abc import Iterable
from functools import partial
from hashlib import sha256
from random import Random
from typing import SupportsIndex

from .. import (
    Finished,
    IllegalMove,
    InvalidValue,
    Move,
    Rules,
    State,
    advance,
    apply,
    new_match,
    to_act,
    view,
)
from .._support import as_rules, echo, illegal_move, in_order, wrong_type
from ._players import Bot


def play_match(
    bots: Iterable[Bot], rules: Rules | None = None, *, seed: SupportsIndex | None = None
) -> Finished:
    """Plays a match to its end. Each bot gets its seat's view and a generator of its own.

    Args:
        bots: A bot for each seat, in seat order.
        rules: By default, the default reading with a seat per bot.
        seed: As for `new_match`. It also fixes the bots' generators, through a one-way hash.

    Raises:
        IllegalMove: A bot made an illegal move. The message names the bot and the clause.
    """
    seated = as_bots(bots, rules)
    state = advance(new_match(rules or Rules(len(seated)), seed=seed))
    rngs = [_generator(state, seat) for seat in range(len(seated))]
    while not isinstance(state, Finished):
        seat = to_act(state)[0]
        state = advance(bot_move(state, seat, seated[seat], rngs[seat]))
    return state


def as_bots(bots: Iterable[Bot], rules: Rules | None) -> tuple[Bot, ...]:
    """Checks that there is a bot for each seat."""
    seated = tuple(in_order(bots, "bots", "a list with a bot for each seat"))
    for seat, bot in enumerate(seated):
        if not callable(bot):
            raise wrong_type(f"the bot in seat {seat}", "a function, such as careful_bot", bot)
    if rules is not None and as_rules(rules).players != len(seated):
        raise InvalidValue(f"the rules need {rules.players} bots, one per seat, not {len(seated)}")
    if len(seated) not in (3, 4):
        raise InvalidValue(f"a match needs 3 or 4 bots, one per seat, not {len(seated)}")
    return seated


def bot_move(state: State, seat: int, bot: Bot, rng: Random) -> State:
    """The state after the bot's move for that seat."""
    move = bot(view(state, seat), rng)
    if not isinstance(move, Move):
        raise wrong_type(f"the move of {_describe(bot, seat)}", "a Pass or a Play", move)
    try:
        return apply(state, move, by=seat)
    except IllegalMove as error:
        raise illegal_move(error.refusal, f"{_describe(bot, seat)} made an illegal move") from None


def _generator(state: State, seat: int) -> Random:
    # Random's own seeding can be run backwards from its output, even for a string, so hash first.
    return Random(sha256(f"jantrick:bot:{state.seed}:{seat}".encode()).digest())


def _describe(bot: Bot, seat: int) -> str:
    while isinstance(bot, partial):
        bot = bot.func
    return f"bot {echo(getattr(bot, '__name__', type(bot).__name__))} in seat {seat}"
