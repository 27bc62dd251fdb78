"""The one validator behind `check`, `apply` and `View.check`."""

from typing import SupportsIndex

from .._rules import (
    CARDS,
    OMITTED,
    ChooseLeader,
    Clause,
    Deal,
    Move,
    Omitted,
    Pass,
    Phase,
    Play,
    Refusal,
    Score,
    as_viewer,
    card_set,
    kernel,
    refuse_card,
    wrong_type,
)
from .core import LEGAL, SETUP, hands_of, turn_of
from .knowledge import turn_token
from .legal import fixed_leader
from .states import State, core_of

_PHASES = {
    Deal: Phase.DEALING,
    Pass: Phase.PASSING,
    ChooseLeader: Phase.CHOOSING_LEADER,
    Play: Phase.PLAYING,
    Score: Phase.SCORING,
}
# Anybody can get these refusals by guessing, so they list cards only for the seat itself.
_ABOUT_THE_HAND = (Clause.PLAY_FROM_HAND, Clause.PASS_EXCHANGE)


def check(
    state: State,
    move: Move,
    *,
    by: SupportsIndex | Omitted | None = OMITTED,
    turn: str | Omitted = OMITTED,
) -> Refusal | None:
    """`None` if `apply` would take the move with the same arguments, or else why it wouldn't."""
    return refuse(state, move, by, turn)


def refuse(
    state: State, move: Move, by: SupportsIndex | Omitted | None, turn: str | Omitted
) -> Refusal | None:
    """The first clause that the move breaks, in the rulebook's order of precedence."""
    core, phase = core_of(state), state._phase
    if by is not OMITTED:
        by = as_viewer(by, state.rules.players, "by")
    if turn is not OMITTED and not isinstance(turn, str):
        raise wrong_type("turn", "the str from View.turn", turn)
    if refusal := refuse_mover_or_phase(move, by, phase):
        return refusal
    if turn is not OMITTED:
        mover = move.seat if isinstance(move, Pass | Play) else None
        # A seat that isn't at the table has no token to be current.
        absent = mover is not None and mover >= state.rules.players
        if absent or turn != turn_token(core, phase, mover):
            return _refusal(Clause.TURN_STALE, move)
    refusal = _refuse_content(state, move)
    if refusal and by is OMITTED and refusal.clause in _ABOUT_THE_HAND:
        return Refusal(refusal.clause, refusal.card)
    return refusal


def refuse_mover_or_phase(move: Move, by: int | Omitted | None, phase: Phase) -> Refusal | None:
    if type(move) not in _PHASES:
        raise wrong_type("move", "a Move, such as Play(seat, card)", move)
    if by is not OMITTED and not (isinstance(move, Pass | Play) and move.seat == by):
        return _refusal(Clause.TURN_OWN_MOVE, move)
    if _PHASES[type(move)] is not phase:
        return _refusal(Clause.TURN_PHASE, move, phase=phase)
    return None


def _refuse_content(state: State, move: Move) -> Refusal | None:
    core = state._core
    setup = core[SETUP]
    players = setup.match.rules.players
    if isinstance(move, Score):
        return None
    if isinstance(move, Deal):
        even = [len(hand) * players for hand in move.hands] == [len(CARDS)] * players
        return None if even else Refusal(Clause.DEAL_HANDS)
    if move.seat >= players:
        return _refusal(Clause.DEAL_PLAYERS, move, seat=move.seat)
    if isinstance(move, Pass):
        return refuse_pass(move, setup.held[move.seat], setup.passes[move.seat])
    if isinstance(move, Play):
        hand = hands_of(core)[move.seat]
        return refuse_play(move, hand, turn_of(core), core[LEGAL])
    leader = fixed_leader(setup.match)
    return None if leader in (None, move.seat) else Refusal(Clause.LEAD_FIRST, seat=leader)


def refuse_pass(move: Pass, hand: int, already: Pass | None) -> Refusal | None:
    if already:
        return Refusal(Clause.PASS_EXCHANGE)
    if move.to_next._bit == move.to_previous._bit:
        return Refusal(Clause.PASS_EXCHANGE, move.to_next, card_set(hand))
    for card in (move.to_next, move.to_previous):
        if not card._bit & hand:
            return Refusal(Clause.PLAY_FROM_HAND, card, card_set(hand))
    return None


def refuse_play(move: Play, hand: int, turn: kernel.Turn, legal: int) -> Refusal | None:
    to_play, *_ = turn
    if move.seat != to_play:
        return _refusal(Clause.TURN_ORDER, move, seat=to_play)
    return refuse_card(move.card, hand, turn, legal)


def _refusal(
    clause: Clause, move: Move, seat: int | None = None, phase: Phase | None = None
) -> Refusal:
    return Refusal(clause, move.card if isinstance(move, Play) else None, seat=seat, phase=phase)
