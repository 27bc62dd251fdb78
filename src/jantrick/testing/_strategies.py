"""Strategies for cards, rules, deals and states."""

from random import Random
from typing import Any, SupportsIndex

from attrs import evolve
from hypothesis import strategies as st

from .._engine import State, apply, new_match, phase_of
from .._rules import CARDS, OPEN_POINTS, Card, Deal, InvalidValue, Phase, Rules, one_of, wrong_type
from ._choices import Below, pick, some_deal, some_move
from ._rare import RARE_CASES, one_deal, seek

# Most of a match is play, and most faults are there.
_PHASES = [*Phase, *[Phase.PLAYING] * 4]


def cards() -> st.SearchStrategy[Card]:
    """Any of the 36 cards. Shrinks toward R1."""
    return st.sampled_from(CARDS)


def rules() -> st.SearchStrategy[Rules]:
    """Any reading for three or four seats, with or without the pass, for 1, 2 or the usual deals.

    Shrinks toward one deal for three seats without the pass, under the default reading.
    """
    readings: dict[str, Any] = {
        point: st.sampled_from(values) for point, values in OPEN_POINTS.items()
    }
    return st.builds(
        Rules,
        players=st.sampled_from([3, 4]),
        deals=st.sampled_from([1, 2, None]),
        passing=st.sampled_from([False, True, True]),
        **readings,
    )


_ANY_RULES = rules()


def deals(players: SupportsIndex) -> st.SearchStrategy[Deal]:
    """A `Deal` for three or four seats: half are fair shuffles, and half are lopsided on purpose.

    Shrinks toward the sorted deck cut into hands.
    """
    return _deals(Rules(players).players)


def states(
    rules: Rules | st.SearchStrategy[Rules] | None = None, phase: Phase | None = None
) -> st.SearchStrategy[State]:
    """A state reached from `new_match` by legal moves. Shrinks toward a short match.

    Most states in play are steered toward a hand of only bombs, a bomb forced by following or a
    three-suit tie, and most finished ones toward a shared win.

    Args:
        rules: The rules, or a strategy for them. By default they are drawn from `rules()`.
        phase: The phase to stop in. By default any, and `Phase.PLAYING` half the time.

    Raises:
        InvalidValue: The phase is `Phase.PASSING`, and the rules have no pass.
    """
    wanted = (
        None if phase is None else Phase(one_of(phase, "phase", [each.value for each in Phase]))
    )
    drawn = as_strategy(_ANY_RULES if rules is None else rules, "rules")
    if wanted is Phase.PASSING:
        if isinstance(rules, Rules) and not rules.passing:
            raise InvalidValue("a match with passing=False is never in the passing phase")
        if rules is None:
            drawn = drawn.map(lambda each: evolve(each, passing=True))
        drawn = drawn.filter(lambda each: each.passing)
    return _states(drawn, wanted)


def as_strategy(rules: Rules | st.SearchStrategy[Rules], what: str) -> st.SearchStrategy[Rules]:
    if isinstance(rules, Rules):
        return st.just(rules)
    if not isinstance(rules, st.SearchStrategy):
        raise wrong_type(what, "a Rules, or a strategy such as rules()", rules)
    return rules


def drawing(draw: st.DrawFn) -> Below:
    return lambda count: draw(st.integers(0, count - 1))


@st.composite
def _deals(draw: st.DrawFn, players: int) -> Deal:
    return some_deal(players, drawing(draw))


@st.composite
def _states(draw: st.DrawFn, drawn: st.SearchStrategy[Rules], phase: Phase | None) -> State:
    rules, below = draw(drawn), drawing(draw)
    state = new_match(rules, seed=below(2**128))
    phase = phase or pick(_PHASES, below)
    if phase is Phase.PASSING and not rules.passing:
        phase = Phase.CHOOSING_LEADER
    scored = rules.deal_count - 1 if phase is Phase.FINISHED else below(rules.deal_count)
    # Earlier deals take one draw each, so that even the longest match fits Hypothesis's buffer.
    for _ in range(scored):
        state = list(one_deal(state, Random(below(2**64))))[-1]
    if phase in RARE_CASES and below(3):
        line = seek(pick(RARE_CASES[phase], below), phase, state, Random(below(2**64)))
        # Mostly the whole line, but shrinking can cut it short.
        return line[min(below(120), len(line) - 1)]
    while phase_of(state) is not phase:
        state = apply(state, some_move(state, below))
    for _ in range(below({Phase.PASSING: rules.players, Phase.PLAYING: len(CARDS)}.get(phase, 1))):
        state = apply(state, some_move(state, below))
    return state
