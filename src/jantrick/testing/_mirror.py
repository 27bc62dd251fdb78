"""The engine's moves and states in the reference model's terms."""

from collections.abc import Iterable
from typing import assert_never

from .. import _reference as reference
from .._engine import Playing, State, history, start_of
from .._rules import CARDS, Card, ChooseLeader, Deal, Move, Pass, Phase, Play, Score

_NAMES = [str(card) for card in CARDS]
PHASES = {
    "deal": Phase.DEALING,
    "pass": Phase.PASSING,
    "leader": Phase.CHOOSING_LEADER,
    "play": Phase.PLAYING,
    "score": Phase.SCORING,
    "over": Phase.FINISHED,
}


def names(cards: Iterable[Card]) -> list[str]:
    return [_NAMES[card._index] for card in cards]


def mirror_move(move: Move) -> reference.Move:
    if isinstance(move, Play):
        return "play", move.seat, _NAMES[move.card._index]
    if isinstance(move, Pass):
        return "pass", move.seat, *names([move.to_next, move.to_previous])
    if isinstance(move, Deal):
        return "deal", [names(hand) for hand in move.hands]
    if isinstance(move, ChooseLeader):
        return "leader", move.seat
    if isinstance(move, Score):
        return ("score",)
    assert_never(move)


def mirror_state(state: State) -> reference.Match:
    """The reference model after the same start and the same moves."""
    start, rules = start_of(state), reference.Rules.like(state.rules)
    model = reference.Match(rules)
    if isinstance(start, Playing):
        hands = [names(hand) for hand in start.hands]
        model = reference.Match.position(hands, start.leader, start.broken, rules)
    for move in history(state):
        model.apply(mirror_move(move))
    return model
