"""The four ways to put a claim: to every deal, to any deal, to one deal and to random deals."""

from numbers import Real
from random import Random
from time import monotonic
from typing import SupportsIndex

from attrs import evolve

from ..._engine import (
    Finished,
    Playing,
    State,
    apply_all,
    as_seed,
    as_state,
    dealing,
    start_of,
)
from ..._old import (
    CARDS,
    DEFAULT_RULES,
    Card,
    ChooseLeader,
    Deal,
    InvalidValue,
    Move,
    Pass,
    Play,
    Rules,
    Score,
    Trick,
    as_rules,
    int_between,
    made,
    worded,
    wrong_type,
)
from ...simulation import Proportion
from .answers import Answer, Outcome
from .checking import as_claim
from .evaluation import evaluate
from .evidence import evidence
from .facts import Facts, facts_of, random_facts

MAX_DEALS = 10**9


def prove(claim: str, rules: Rules = DEFAULT_RULES, *, timeout: float = 60) -> Answer:
    """Whether the claim is true of every legal deal. It needs the `proof` extra.

    Args:
        claim: A Python expression about one whole deal. It is interpreted, and never run.
        rules: The table's size and reading. Any seat may lead first.
        timeout: The seconds after which the answer is `"unknown"`.

    Raises:
        InvalidValue: The claim is outside the subset, could raise, or is too large.
    """
    return _decide(claim, False, rules, timeout, "refuted", "proved")


def find(claim: str, rules: Rules = DEFAULT_RULES, *, timeout: float = 60) -> Answer:
    """A legal deal of which the claim is true, if there is one. Otherwise as `prove`."""
    return _decide(claim, True, rules, timeout, "found", "impossible")


def holds(claim: str, state: State) -> bool:
    """Whether the claim is true of the state's last scored deal.

    Raises:
        InvalidValue: The claim is refused, no deal is scored, or the deal began part way through.
    """
    tree = as_claim(claim, as_state(state).rules.players).tree
    return bool(evaluate(tree, _last_deal(state)))


def frequency(
    claim: str, rules: Rules = DEFAULT_RULES, *, deals: SupportsIndex, seed: SupportsIndex
) -> Proportion:
    """How often the claim is true when every seat plays at random.

    Args:
        claim: As for `prove`.
        rules: The table's size and reading.
        deals: How many deals to play, from 1 to 10⁹.
        seed: From 0 to 2²⁵⁶ − 1. It fixes the result.
    """
    tree = as_claim(claim, as_rules(rules).players).tree
    count, rng = int_between(deals, "deals", 1, MAX_DEALS), Random(as_seed(seed))
    return Proportion(sum(evaluate(tree, random_facts(rules, rng)) for _ in range(count)), count)


def _decide(
    text: str, value: bool, rules: Rules, timeout: float, shown: Outcome, ruled_out: Outcome
) -> Answer:
    from .solving import search  # which `holds` and `frequency` do without

    deadline = monotonic() + _as_seconds(timeout)
    claim = as_claim(text, as_rules(rules).players)
    rules = evolve(rules, deals=1)
    try:
        deal = search(claim, value, rules, deadline)
    except TimeoutError:
        return made(Answer, outcome="unknown", state=None, players=rules.players, places=())
    if deal is None:
        return made(Answer, outcome=ruled_out, state=None, players=rules.players, places=())
    state = _replay(rules, *deal)
    facts = _last_deal(state)
    if evaluate(claim.tree, facts) != value:
        raise RuntimeError(
            "the solver's deal doesn't bear out the claim, which is a bug in jantrick"
        )
    places = tuple(dict.fromkeys(evidence(claim.tree, facts, facts)))
    return made(Answer, outcome=shown, state=state, players=rules.players, places=places)


def _as_seconds(timeout: float) -> float:
    if isinstance(timeout, bool) or not isinstance(timeout, Real):
        raise wrong_type("timeout", "a number of seconds", timeout)
    if not timeout >= 0:
        raise worded(InvalidValue, "claim.timeout")
    return float(min(timeout, 10**9))


def _last_deal(state: State) -> Facts:
    if not state.results:
        raise InvalidValue("a claim is about a whole deal, but no deal has been scored yet")
    tricks, start = state.results[-1].tricks, start_of(state)
    whole = len(tricks) * state.rules.players == len(CARDS)
    if not whole or (isinstance(start, Playing) and start.broken):
        raise InvalidValue("a claim is about a whole deal, but this one began part way through")
    return facts_of(state.rules, tricks)


def _replay(rules: Rules, leader: int, cards: list[Card]) -> Finished:
    """The deal, with every move made by `apply`."""
    players = rules.players
    hands: list[list[Card]] = [[] for _ in range(players)]
    moves: list[Move] = [ChooseLeader(leader)]
    for start in range(0, len(cards), players):
        trick = Trick(leader, cards[start : start + players])
        for seat, card in enumerate(trick.cards, leader):
            hands[seat % players].append(card)
            moves.append(Play(seat % players, card))
        leader = trick.winner
    # Any hands can come of a pass: each seat's first two cards are taken for those it was given.
    passes = [
        Pass(seat, hands[(seat + 1) % players][0], hands[seat - 1][1])
        for seat in range(players if rules.passing else 0)
    ]
    for each in passes:
        hands[each.seat] = [*hands[each.seat][2:], each.to_next, each.to_previous]
    state = apply_all(dealing(rules, None), [Deal(hands), *passes, *moves, Score()])
    assert isinstance(state, Finished)
    return state
