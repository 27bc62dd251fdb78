"""What holds in every state: first of the state alone, then beside the reference model."""

from collections.abc import Iterable
from typing import assert_never

from .. import _reference as reference
from .._engine import (
    ChoosingLeader,
    Finished,
    Passing,
    Playing,
    Scoring,
    State,
    apply_all,
    as_state,
    check,
    history,
    legal_moves,
    phase_of,
    start_of,
    to_act,
)
from .._old import CARDS, DECK, Card, CardSet, ChooseLeader, Deal, Move, Pass, Phase, Play, Score

_DEAL_TOTAL = -9
_PLAYS = [[Play(seat, card) for card in CARDS] for seat in range(4)]
_NAMES = [str(card) for card in CARDS]
_PHASES = {
    "deal": Phase.DEALING,
    "pass": Phase.PASSING,
    "leader": Phase.CHOOSING_LEADER,
    "play": Phase.PLAYING,
    "score": Phase.SCORING,
    "over": Phase.FINISHED,
}


def check_invariants(state: State) -> None:
    """Checks a state against all that the rules promise, and against an independent model.

    Cards are conserved, hands have the right sizes, a legal move exists, `check` agrees with
    `legal_moves`, whole deals sum to −9, and the history replays to an equal state. A naive
    model of the rules that makes the same moves has the same hands, break, legal moves, refusing
    clauses, trick winners and scores.

    Raises:
        AssertionError: One of these fails. The message says which.
    """
    as_state(state)
    start = start_of(state)
    _check_cards(state, start)
    _check_moves(state)
    _same("the replay of its history", apply_all(start, history(state)), state)
    model = mirror_state(state)
    _compare_table(state, model)
    _compare_moves(state, model)


def _same(what: str, found: object, expected: object) -> None:
    if found != expected:  # not an `assert`, which `python -O` would drop
        raise AssertionError(f"{what}: found {found}, expected {expected}")


def _check_cards(state: State, start: State) -> None:
    # A position has only the cards that it started with.
    deck = CardSet(c for hand in start.hands for c in hand) if isinstance(start, Playing) else DECK
    players, in_play = state.rules.players, _names(deck)
    results = (*state.results, state.result) if isinstance(state, Scoring) else state.results
    for result in results:
        taken = [card for trick in result.tricks for card in _names(trick.cards)]
        _same("the cards of a finished deal", sorted(taken), sorted(in_play))
        if deck == DECK:
            _same("the sum of a deal's scores", sum(result.scores), _DEAL_TOTAL)
    if not isinstance(state, Passing | ChoosingLeader | Playing):
        return
    cards = [card for hand in state.hands for card in hand]
    sizes = [len(deck) // players] * players
    if isinstance(state, Playing):
        cards += [*state.current_trick, *(card for trick in state.tricks for card in trick.cards)]
        sizes = [size - len(state.tricks) for size in sizes]
        for place in range(len(state.current_trick)):
            sizes[(state.leader + place) % players] -= 1
    _same("the cards in hands and tricks", sorted(_names(cards)), sorted(in_play))
    _same("the sizes of the hands", [len(hand) for hand in state.hands], sizes)


def _check_moves(state: State) -> None:
    moves = legal_moves(state)
    # Without a seed, the caller supplies deals and draws.
    if state.seed is not None or isinstance(state, Passing | Playing | Scoring | Finished):
        _same("whether a legal move exists", bool(moves), not isinstance(state, Finished))
    for seat in to_act(state):
        _same(f"whether seat {seat} has a legal move", bool(legal_moves(state, seat)), True)
    if isinstance(state, Playing):
        taken = [move for move in _PLAYS[to_act(state)[0]] if check(state, move) is None]
        _same("the plays that check allows, against legal_moves", taken, list(moves))
    else:
        _same("the legal moves that check refuses", [m for m in moves if check(state, m)], [])


def _compare_table(state: State, model: reference.Match) -> None:
    _same("the phase", phase_of(state), _PHASES[model.phase])
    _same("the seats to act", list(to_act(state)), model.to_act())
    _same("the scores", [list(result.scores) for result in state.results], model.scores)
    _same("the totals", list(state.totals), model.totals())
    if isinstance(state, Finished):
        _same("the winners", list(state.winners), reference.winners(model.totals()))
    if isinstance(state, Passing | ChoosingLeader | Playing):
        hands = [sorted(_names(hand)) for hand in state.hands]
        _same("the hands", hands, [sorted(hand) for hand in model.hands])
    if isinstance(state, Playing):
        _same("the leader", state.leader, model.leader)
        _same("the current trick", _names(state.current_trick), model.trick)
        _same("whether bombs are free", state.broken, model.broken())
        _same("the tricks", [_names(trick.cards) for trick in state.tricks], model.tricks)
    if isinstance(state, Scoring):
        for trick, cards in zip(state.result.tricks, model.tricks, strict=True):
            found = trick.verdict.index, trick.verdict.clause, trick.points
            _same(f"the trick {cards}", found, (*reference.judge(cards), reference.points(cards)))
        bombs = [sum(map(reference.is_bomb, cards)) for cards in model.taken]
        safe = [len(cards) - count for cards, count in zip(model.taken, bombs, strict=True)]
        _same("the bombs taken", list(state.result.bombs), bombs)
        _same("the safe cards taken", list(state.result.safe), safe)


def _compare_moves(state: State, model: reference.Match) -> None:
    tries: list[Play | ChooseLeader] = []
    if isinstance(state, Passing):
        passes = sorted(map(mirror_move, legal_moves(state)))
        _same("the legal passes", passes, sorted(model.legal_moves()))
    if isinstance(state, ChoosingLeader):
        tries += map(ChooseLeader, range(state.rules.players))
    if isinstance(state, Playing):
        [seat] = to_act(state)
        hand = state.hands[seat]
        tries += [_PLAYS[seat][card._index] for card in (*hand, min(DECK - hand))]
    for move in tries:
        refusal, mirrored = check(state, move), mirror_move(move)
        found, expected = refusal and refusal.clause, model.refusal(mirrored)
        _same(f"the clause that refuses {mirrored}", found, expected)


def _names(cards: Iterable[Card]) -> list[str]:
    return [_NAMES[card._index] for card in cards]


def mirror_move(move: Move) -> reference.Move:
    if isinstance(move, Play):
        return "play", move.seat, _NAMES[move.card._index]
    if isinstance(move, Pass):
        return "pass", move.seat, *_names([move.to_next, move.to_previous])
    if isinstance(move, Deal):
        return "deal", [_names(hand) for hand in move.hands]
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
        hands = [_names(hand) for hand in start.hands]
        model = reference.Match.position(hands, start.leader, start.broken, rules)
    for move in history(state):
        model.apply(mirror_move(move))
    return model
