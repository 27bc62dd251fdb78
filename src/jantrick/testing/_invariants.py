"""What holds in every state: first of the state alone, then beside the reference model."""

from collections.abc import Iterable
from typing import assert_never

from .. import (
    DECK,
    Card,
    CardSet,
    ChooseLeader,
    ChoosingLeader,
    Deal,
    Dealing,
    Finished,
    Move,
    Pass,
    Passing,
    Play,
    Playing,
    Score,
    Scoring,
    State,
    check,
    history,
    legal_moves,
    timeline,
    to_act,
)
from .. import _reference as reference
from .._support import as_state

_PLAYS = [[Play(seat, card) for card in DECK] for seat in range(4)]
_CLASSES = {
    "deal": Dealing,
    "pass": Passing,
    "leader": ChoosingLeader,
    "play": Playing,
    "score": Scoring,
    "over": Finished,
}


def check_invariants(state: State) -> None:
    """Checks a state against all that the rules promise, and against an independent model.

    Cards are conserved, hands have the right sizes, a legal move exists, `check` agrees with
    `legal_moves`, a whole deal's scores sum to what the deck and any bonus are worth, and the
    history replays to an equal state. A naive model of the rules that makes the same moves has
    the same hands, break, legal moves, refusing clauses, trick winners and scores.

    Raises:
        AssertionError: One of these fails. The message says which.
    """
    replayed = timeline(as_state(state))
    start = replayed[0]
    _check_cards(state, start)
    _check_moves(state)
    _same("the replay of its history", replayed[-1], state)
    model = reference_after(start, history(state))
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
            # One seat with every bomb earns what one seat with the whole deck would.
            swept = sum(map(bool, result.bombs)) == 1
            worth = reference.score if swept else reference.points
            total = worth(in_play, reference.Rules.like(state.rules))
            _same("the sum of a deal's scores", sum(result.scores), total)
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


def _compare_table(state: State, model: reference.Model) -> None:
    _same("the phase", type(state), _CLASSES[model.phase])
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
            expected = *reference.judge(cards, model.rules), reference.points(cards, model.rules)
            _same(f"the trick {cards}", found, expected)
        scores = [reference.score(cards, model.rules) for cards in model.taken]
        _same("the deal's scores", list(state.result.scores), scores)
        bombs = [sum(map(reference.is_bomb, cards)) for cards in model.taken]
        safe = [len(cards) - count for cards, count in zip(model.taken, bombs, strict=True)]
        _same("the bombs taken", list(state.result.bombs), bombs)
        _same("the safe cards taken", list(state.result.safe), safe)


def _compare_moves(state: State, model: reference.Model) -> None:
    tries: list[Play | ChooseLeader] = []
    if isinstance(state, Passing):
        passes = sorted(map(reference_move, legal_moves(state)))
        _same("the legal passes", passes, sorted(model.legal_moves()))
    if isinstance(state, ChoosingLeader):
        tries += map(ChooseLeader, range(state.rules.players))
    if isinstance(state, Playing):
        [seat] = to_act(state)
        hand = state.hands[seat]
        tries += [Play(seat, card) for card in (*hand, min(DECK - hand))]
    for move in tries:
        refusal, mirrored = check(state, move), reference_move(move)
        found, expected = refusal and refusal.clause, model.refusal(mirrored)
        _same(f"the clause that refuses {mirrored}", found, expected)


def _names(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def reference_move(move: Move) -> reference.Move:
    if isinstance(move, Play):
        return "play", move.seat, str(move.card)
    if isinstance(move, Pass):
        return "pass", move.seat, str(move.to_next), str(move.to_previous)
    if isinstance(move, Deal):
        return "deal", [_names(hand) for hand in move.hands]
    if isinstance(move, ChooseLeader):
        return "leader", move.seat
    if isinstance(move, Score):
        return ("score",)
    assert_never(move)


def reference_after(start: State, moves: Iterable[Move]) -> reference.Model:
    """The reference model after those moves from a new match or a position."""
    rules = reference.Rules.like(start.rules)
    model = reference.Model(rules)
    if isinstance(start, Playing):
        hands = [_names(hand) for hand in start.hands]
        model = reference.Model.position(hands, start.leader, start.broken, rules)
    for move in moves:
        model.apply(reference_move(move))
    return model
