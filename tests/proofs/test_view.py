"""The secrecy of `view`, and leaks that the proof finds."""

import pytest

import jantrick as jt
from jantrick._engine import seen_by, turn_token
from tests.helpers import position, walk
from tests.proofs.secrecy import Shape, World, prove_secrecy, shapes
from tests.proofs.source import planted
from tests.proofs.symbolic import Counterexample

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("players", "viewer"), [(size, viewer) for size in (3, 4) for viewer in (*range(size), None)]
)
def test_a_view_depends_on_secrets_only_through_the_hand_sizes(players, viewer):
    for shape in shapes(players):
        prove_secrecy(shape, viewer)


def outline(state):
    """All that a shape fixes, but for the rules."""
    setup, played, leaders, _, trick, *_ = state._core
    match = setup.match
    rows = setup.dealt, setup.held, played, leaders, trick, match.results, match.tokens, match.seen
    return type(state), match.opening is None, *map(len, rows), tuple(map(bool, setup.passes))


@pytest.mark.parametrize("players", [3, 4])
def test_the_shapes_are_those_of_real_states(players):
    """A shape left out would be a state of which nothing is proved."""
    starts = [
        jt.new_match(jt.Rules(players, deals=deals, passing=passing), seed=0)
        for deals in (1, 2)
        for passing in (True, False)
    ]
    deck = list(map(str, jt.DECK))
    for count in range(players, 37, players):
        starts.append(position(*[" ".join(deck[seat:count:players]) for seat in range(players)]))
    real = {outline(state) for start in starts for seed in range(30) for state in walk(start, seed)}
    assert real == {outline(World(shape, None).state) for shape in shapes(players)}


RULES, ALL = jt.Rules(3), (0, 1, 2)
PASSING = Shape(RULES, jt.Passing, passed=(0, 1))
PLAYING = Shape(RULES, jt.Playing, scored=1, passed=ALL, played=4)
# The state in which seat 1 is told too much, a function, text of it, a wrong text, and the claim.
LEAKS = [
    (PLAYING, jt.view, "hands[viewer]", "hands[viewer - 1]", "no field"),
    (PLAYING, jt.view, "choice if viewer in acting else NO_CARDS", "choice", "no field"),
    (PLAYING, jt.view, "hand.bit_count()", "(hand & kernel.SAFE).bit_count()", "no field"),
    (PLAYING, jt.view, "match.seen[viewer]", "match.seen[0]", "what seat 0 saw"),
    (PLAYING, jt.view, "opening=match.opening", "opening=match.seed", "the seed"),
    (PLAYING, jt.view, "results=match.results", "results=match.previous[SETUP].held", "no field"),
    # Only when seat 0 holds one hand in 2³⁶.
    (PLAYING, jt.view, "if playing else None", "if hands[0] != 0x5A5_000_1F4 else 0", "no branch"),
    (PLAYING, seen_by, "made[following].to_previous", "made[following].to_next", "no text"),
    (PASSING, seen_by, "setup.passes[seat])", "setup.passes[seat], made[0].to_next)", "no text"),
    (PLAYING, turn_token, "{earlier} {seat}", "{earlier} {match.seed}", "the seed"),
    (PLAYING, turn_token, "-1 if seat is None else seat", "0", "what seat 0 saw"),
    (PASSING, turn_token, "{seen.dealt._mask}", "{setup.dealt}", "no text"),
]


@pytest.mark.parametrize("leak", LEAKS, ids=lambda leak: leak[3])
def test_a_leak_breaks_the_proof(leak):
    shape, *change, claim = leak
    prove_secrecy(shape, 1)
    with planted(*change), pytest.raises(Counterexample, match=claim):
        prove_secrecy(shape, 1)
