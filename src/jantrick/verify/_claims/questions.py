"""The ways to put a claim: to every deal, to any deal, to one deal and to random deals."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import reduce
from numbers import Real
from random import Random
from typing import SupportsIndex

from attrs import evolve

from ... import (
    CardSet,
    ChooseLeader,
    ChoosingLeader,
    Finished,
    InvalidValue,
    Move,
    Rules,
    Score,
    State,
    View,
    apply,
    legal_moves,
    to_act,
)
from ..._support import as_seed, as_state, dealing, int_between, made, wrong_type
from ...bots import Bot, _as_bots, _bot_move
from ...simulation import Proportion
from .answers import Answer, Bounds, Outcome, in_words
from .checking import Claim, as_claim
from .clock import NO_LIMIT, Clock
from .evaluation import Evaluator
from .evidence import Place, evidence
from .facts import facts_of, random_facts
from .given import Given, as_given, begins_whole
from .sentences import words
from .solving import Problem

MAX_DEALS = 10**9


def prove(
    claim: str,
    rules: Rules | None = None,
    *,
    given: View | State | CardSet | None = None,
    timeout: float = 60,
) -> Answer:
    """Whether the claim is true of every legal deal. It needs the `proof` extra.

    Args:
        claim: A Python expression about one whole deal. It is interpreted, and never run.
        rules: The table's size, reading and house rules. By default they are those of `given`,
            or else the standard ones.
        given: Asks only about the deals that fit it. A `View` gives what that seat has seen of its
            current deal, and a `State` all of it. A `CardSet` is seat 0's hand as dealt.
        timeout: The seconds after which the answer is `"unknown"`.

    Raises:
        InvalidValue: The claim is outside the subset, could raise, or is too large. Or `given`
            has other rules, or is not within a whole deal.
    """
    return _decide(claim, False, _as_clock(timeout), as_given(given, rules), "refuted", "proved")


def find(
    claim: str,
    rules: Rules | None = None,
    *,
    given: View | State | CardSet | None = None,
    timeout: float = 60,
) -> Answer:
    """A legal deal of which the claim is true, if there is one. Otherwise as `prove`."""
    return _decide(claim, True, _as_clock(timeout), as_given(given, rules), "found", "impossible")


def bounds(
    expression: str,
    rules: Rules | None = None,
    *,
    given: View | State | CardSet | None = None,
    timeout: float = 60,
) -> Bounds:
    """The least and the most that an expression comes to in a legal deal, with a deal for each.

    The expression is written as a claim is, but comes to an int. The other arguments are as for
    `prove`, and `timeout` covers both ends.
    """
    clock, known = _as_clock(timeout), as_given(given, rules)
    checked = as_claim(expression, known.rules, is_bool=False)
    ends: dict[int, tuple[int | None, Finished | None]] = {-1: (None, None), 1: (None, None)}
    with suppress(TimeoutError):
        for sign, value, moves in Problem(checked, known, clock).extremes():
            ends[sign] = value, _witness(moves, checked, value, known, clock)
    (low, lowest), (high, highest) = ends[-1], ends[1]
    about = {"players": known.rules.players, "given": in_words(known)}
    return made(Bounds, low=low, high=high, lowest=lowest, highest=highest, **about)


def holds(claim: str, state: State) -> bool:
    """Whether the claim is true of the state's last scored deal.

    Raises:
        InvalidValue: The claim is refused, no deal is scored, or the deal began part way through.
    """
    tree = as_claim(claim, as_state(state).rules).tree
    if not state.results:
        raise InvalidValue("a claim is about a whole deal, but no deal has been scored yet")
    if not begins_whole(state):
        raise InvalidValue("a claim is about a whole deal, but this one began part way through")
    return bool(Evaluator(NO_LIMIT).value(tree, facts_of(state)))


def frequency(
    claim: str,
    rules: Rules | None = None,
    *,
    deals: SupportsIndex,
    seed: SupportsIndex,
    given: View | State | CardSet | None = None,
    bots: Iterable[Bot] | None = None,
) -> Proportion:
    """How often the claim is true in play.

    Args:
        claim: As for `prove`.
        rules: As for `prove`.
        deals: How many deals to play, from 1 to 10⁹.
        seed: From 0 to 2²⁵⁶ − 1. It fixes the result.
        given: As for `prove`. The hidden cards are drawn as `sample_state` draws them.
        bots: A bot for each seat, to pass and play. Without them every seat moves at random.
    """
    seated = () if bots is None else _as_bots(bots, None)
    known = as_given(given, rules, len(seated))
    if seated:
        _as_bots(seated, known.rules)
    checked = as_claim(claim, known.rules)
    count, rng = int_between(deals, "deals", 1, MAX_DEALS), Random(as_seed(seed))
    if given is None and bots is None:  # which needs no match, and is quicker without one
        played = (random_facts(known.rules, rng, checked.needs_pass) for _ in range(count))
    else:
        played = (facts_of(_played_out(known, seated, rng)) for _ in range(count))
    evaluator = Evaluator(NO_LIMIT)
    return Proportion(sum(evaluator.value(checked.tree, facts) for facts in played), count)


def _played_out(given: Given, bots: Sequence[Bot], rng: Random) -> State:
    """A match that fits, once its current deal is scored. No seed of its own has a say."""
    state = given.draw(rng)
    scored, generators = len(state.results), [Random(rng.getrandbits(128)) for _ in bots]
    while len(state.results) == scored:
        seat = next(iter(to_act(state)), None)
        if seat is not None and bots:
            state = _bot_move(state, seat, bots[seat], generators[seat])
        elif seat is not None:
            state = apply(state, rng.choice(legal_moves(state, seat)))
        elif isinstance(state, ChoosingLeader):
            leader = rng.randrange(state.rules.players) if given.leader is None else given.leader
            state = apply(state, ChooseLeader(leader))
        else:
            state = apply(state, Score())
    return state


def _decide(
    text: str, value: bool, clock: Clock, given: Given, shown: Outcome, ruled_out: Outcome
) -> Answer:
    claim = as_claim(text, given.rules)
    outcome: Outcome = "unknown"
    state = None
    places: list[Place] = []
    with suppress(TimeoutError):
        problem = Problem(claim, given, clock)
        true = problem.value.at_least(1)
        moves = problem.deal_where(true if value else -true)
        if moves is None:
            outcome = ruled_out
        else:
            state, outcome = _witness(moves, claim, value, given, clock), shown
            facts = facts_of(state)
            places += evidence(claim.tree, facts, facts, Evaluator(clock))
    about = {"players": given.rules.players, "given": in_words(given)}
    return made(Answer, outcome=outcome, state=state, places=tuple(dict.fromkeys(places)), **about)


def _witness(moves: list[Move], claim: Claim, value: int, given: Given, clock: Clock) -> Finished:
    """The solver's deal, with every move made by `apply` and nothing taken on trust."""
    state = reduce(apply, [*moves, Score()], dealing(evolve(given.rules, deals=1), None))
    assert isinstance(state, Finished)
    facts, evaluator = facts_of(state), Evaluator(clock)
    if not evaluator.value(as_claim(given.condition, given.rules).tree, facts):
        raise RuntimeError("the solver's deal isn't one that was given, which is a bug in jantrick")
    if evaluator.value(claim.tree, facts) != value:
        raise RuntimeError(
            "the solver's deal doesn't bear out the claim, which is a bug in jantrick"
        )
    return state


def _as_clock(timeout: float) -> Clock:
    if isinstance(timeout, bool) or not isinstance(timeout, Real):
        raise wrong_type("timeout", "a number of seconds", timeout)
    if not timeout >= 0:
        raise words.error(InvalidValue, "claim.timeout")
    return Clock(float(min(timeout, 10**9)))
