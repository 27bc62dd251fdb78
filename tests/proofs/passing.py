"""Proofs that the shipped deal and pass lead to an even split of the deck, where deal.py starts.

Until the exchange each seat holds what it was dealt, and each pass on record is one that the rules
allow. The deal makes that so, and each pass but the last keeps it so.
"""

from functools import partial
from itertools import combinations
from unittest.mock import patch

import z3

import jantrick as jt
from jantrick._engine import transitions
from jantrick._engine.core import Setup, before_deal, before_play
from jantrick._engine.states import make
from jantrick._rules import card_set, kernel
from tests.proofs.counting import COUNT, counting_facts
from tests.proofs.deal import any_hands, partition
from tests.proofs.encoding import Proof, bit_of
from tests.proofs.standins import (
    Sealed,
    any_match,
    engine_card,
    is_taken,
    require,
    unchecked,
    words,
)

_OPTIONS, _STAGE = Sealed("the options"), Sealed("the stage of the break")
_under_any_rules = patch.object(kernel, "first_stage", lambda options, broken: _STAGE)


def some_seats(players):
    """Each set of seats that may have passed while the pass is still open."""
    return [seats for count in range(players) for seats in combinations(range(players), count)]


def _any_pass(proof, seat, name="seat"):
    cards = [proof.card(f"{name} {seat} to {side}") for side in ("next", "previous")]
    to_next, to_previous = (engine_card(proof, card) for card in cards)
    move = unchecked(jt.Pass, seat=seat, to_next=to_next, to_previous=to_previous)
    return move, list(map(bit_of, cards))


def _allowed(hand, one, other):
    return z3.And(one != other, hand & one != 0, hand & other != 0)


def _passing(proof, dealt, passes):
    hands = words(proof, dealt)
    match = any_match(len(dealt), _OPTIONS)
    return make(jt.Passing, before_play(Setup(match, hands, tuple(passes), hands)))


def _hands_after(proof, call, kind, match, passes):
    """The hands as dealt and as held after the call, which must give that kind of state."""

    def hands():
        state = call()
        setup, *rest = state._core
        require(f"the next state is {kind.__name__}", type(state) is kind)
        require("no card is played", setup.match is match and rest == [*before_play(setup)[1:]])
        require("the passes are on record", [*map(id, setup.passes)] == [*map(id, passes)])
        return *setup.dealt, *setup.held

    found = proof.merge("the pass", hands)
    return found[: len(passes)], found[len(passes) :]


def _equal(found, expected):
    return z3.And([a == b for a, b in zip(found, expected, strict=True)])


@_under_any_rules
def prove_deal(players):
    for passing, kind in [(True, jt.Passing), (False, jt.ChoosingLeader)]:
        proof, match = Proof(), any_match(players, _OPTIONS, passing=passing)
        hands = any_hands(proof, players)
        move = unchecked(jt.Deal, hands=tuple(map(card_set, words(proof, hands))))
        step = partial(transitions._STEPS[jt.Deal], before_deal(match), move)
        for found in _hands_after(proof, step, kind, match, [None] * players):
            proof.prove("each seat holds what it is dealt", _equal(found, hands))


@_under_any_rules
def prove_passes_taken(players, passed):
    """`apply` takes a pass just when it is the seat's first, of two cards that it holds."""
    for seat in range(players):
        proof = Proof()
        dealt, (move, cards) = any_hands(proof, players), _any_pass(proof, seat)
        earlier = [
            _any_pass(proof, each, "earlier")[0] if each in passed else None
            for each in range(players)
        ]
        allowed = z3.And(seat not in passed, _allowed(dealt[seat], *cards))
        taken = is_taken(proof, _passing(proof, dealt, earlier), move)
        proof.prove("a pass is taken just when the rules allow it", taken == allowed)


@_under_any_rules
def prove_pass(players, passed, seat):
    """The pass of one more seat, after those that have passed."""
    proof, seats = Proof(), range(players)
    dealt = any_hands(proof, players)
    moves, given = zip(*[_any_pass(proof, each) for each in seats], strict=True)
    proof.assume(
        partition(dealt), *[_allowed(dealt[each], *given[each]) for each in (*passed, seat)]
    )
    state = _passing(proof, dealt, [moves[each] if each in passed else None for each in seats])
    on_record = [moves[each] if each in (*passed, seat) else None for each in seats]
    kind = jt.ChoosingLeader if all(on_record) else jt.Passing
    step = partial(jt.apply, state, moves[seat])
    still_dealt, held = _hands_after(proof, step, kind, state._core[0].match, on_record)
    proof.prove("the deal stays on record", _equal(still_dealt, dealt))
    if kind is jt.Passing:
        proof.prove("no card moves until all have picked", _equal(held, dealt))
    else:
        _prove_exchange(proof, dealt, given, held)


def _prove_exchange(proof, dealt, given, held):
    players = len(dealt)
    for seat, hand in enumerate(dealt):
        (to_next, to_previous), kept = given[seat], hand & ~given[seat][0] & ~given[seat][1]
        from_previous, from_next = given[seat - 1][0], given[(seat + 1) % players][1]
        new = kept | from_previous | from_next
        proof.prove("each seat gives its two cards and gets its neighbours'", held[seat] == new)
        steps = [
            (hand, to_next),
            (hand & ~to_next, to_previous),
            (kept | from_previous, from_previous),
            (new, from_next),
        ]
        facts = z3.And([fact for step in steps for fact in counting_facts(COUNT, *step)])
        proof.prove("each hand keeps its size", z3.Implies(facts, COUNT(new) == COUNT(hand)))
    proof.prove_in_turn("after the exchange", {"each card is in just one hand": partition(held)})
