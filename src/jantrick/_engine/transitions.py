"""From one state to the next: a function for each kind of move."""

from collections.abc import Callable
from operator import add
from typing import Any, SupportsIndex

from attrs import evolve

from .._rules import (
    OMITTED,
    ChooseLeader,
    Deal,
    DealResult,
    IllegalMove,
    Move,
    Omitted,
    Pass,
    Phase,
    Play,
    Score,
    gifts,
)
from .._rules.kernel import BROKEN, first_stage, legal_cards, stage_after, suit_of, trick_winner
from .core import LEGAL, SEAT, SETUP, Core, Setup, before_deal, before_play, tricks_of
from .knowledge import seen_by, turn_token
from .legal import table_move
from .states import (
    ChoosingLeader,
    Dealing,
    Finished,
    Passing,
    Playing,
    Scoring,
    State,
    blank,
    make,
    set_core,
)
from .validation import refuse

_BYTES = [bytes([number]) for number in range(36)]


def apply(
    state: State,
    move: Move,
    *,
    by: SupportsIndex | Omitted | None = OMITTED,
    turn: str | Omitted = OMITTED,
) -> State:
    """The state after the move. `state` itself never changes.

    This is the referee's function. A move from a client goes to `submit`.

    Args:
        state: The match.
        move: A seat's move, or the table's. Any valid deal or draw is taken, not just the seed's.
        by: The seat that sent the move, or `None` for a spectator. It refuses moves for others.
        turn: The `View.turn` that the player was looking at. It refuses a late or repeated click.
            A move of the table takes the spectator's.

    Raises:
        IllegalMove: The rules refuse the move. Its `refusal` says why.
    """
    if type(move) is Play and type(state) is Playing and by is turn is OMITTED:
        # Most moves are a legal card from the seat to act, and then `refuse` has nothing to add.
        core = state._core
        if move.card._bit & core[LEGAL] and move.seat == core[SEAT]:
            return _play(core, move)
    refusal = refuse(state, move, by, turn)
    if refusal is not None:
        raise IllegalMove(refusal)
    return _STEPS[type(move)](state._core, move)


def advance(state: State) -> State:
    """Deals, draws and scores, up to the next decision of a seat or the end of the match.

    A match without a seed stops at a deal or a draw, which the caller then supplies.
    """
    while move := table_move(state):
        state = apply(state, move)
    return state


def _deal(core: Core, move: Deal) -> State:
    match = core[SETUP].match
    dealt = tuple([hand._mask for hand in move.hands])
    dealt_core = before_play(Setup(match, dealt, (None,) * len(dealt), dealt))
    return make(Passing, dealt_core) if match.rules.passing else make(ChoosingLeader, dealt_core)


def _pass(core: Core, move: Pass) -> State:
    setup = core[SETUP]
    passes = (*setup.passes[: move.seat], move, *setup.passes[move.seat + 1 :])
    if not all(passes):
        return make(Passing, before_play(Setup(setup.match, setup.dealt, passes, setup.dealt)))
    held = list(setup.dealt)
    for each in filter(None, passes):
        for receiver, card in gifts(each, len(held)):
            held[each.seat] ^= card._bit
            held[receiver] |= card._bit
    return make(ChoosingLeader, before_play(Setup(setup.match, setup.dealt, passes, tuple(held))))


def _choose_leader(core: Core, move: ChooseLeader) -> State:
    return first_lead(core[SETUP], move.seat)


def first_lead(setup: Setup, leader: int) -> Playing:
    options = setup.match.rules._options
    stage = first_stage(options, bool(setup.match.opening))
    legal = legal_cards(options, setup.held[leader], 0, stage)
    return make(Playing, (setup, b"", _BYTES[leader], sum(setup.held), (), 0, stage, leader, legal))


def _play(core: Core, move: Play) -> State:
    """`kernel.step`, written out around the core for speed, and proved equal to it."""
    setup, played, leaders, left, trick, led, stage, seat, _ = core
    options = setup.match.rules._options
    held, card = setup.held, move.card._bit
    players = len(held)

    played += _BYTES[move.card._index]
    left ^= card
    trick += (card,)
    led = led or suit_of(card)
    ends_trick = len(trick) == players
    if stage != BROKEN:
        stage = stage_after(options, stage, card, led, ends_trick)
    if ends_trick:
        seat = (leaders[-1] + trick_winner(options, *trick)) % players
        leaders += _BYTES[seat]
        trick, led = (), 0
    else:
        seat = (seat + 1) % players
    legal = legal_cards(options, held[seat] & left, led, stage)
    state = blank(Playing) if left else blank(Scoring)  # `make`, without the cost of calling it
    set_core(state, (setup, played, leaders, left, trick, led, stage, seat, legal))
    return state


def _score(core: Core, move: Score) -> State:
    setup, result = core[SETUP], DealResult(tricks_of(core))
    match, seats = setup.match, range(len(setup.held))
    match = evolve(
        match,
        totals=tuple(map(add, match.totals, result.scores)),
        results=(*match.results, result),
        previous=core,
        seen=tuple((*match.seen[seat], seen_by(setup, seat)) for seat in seats),
        tokens=tuple(turn_token(core, Phase.SCORING, seat) for seat in (*seats, None)),
    )
    over = len(match.results) == match.rules.deal_count
    return make(Finished, before_deal(match)) if over else make(Dealing, before_deal(match))


_STEPS: dict[type, Callable[[Core, Any], State]] = {
    Deal: _deal,
    Pass: _pass,
    ChooseLeader: _choose_leader,
    Play: _play,
    Score: _score,
}
