"""Strategies for cards, rules, deals and states, and for `st.from_type`."""

from random import Random
from typing import Any, SupportsIndex, get_args

from attrs import evolve
from hypothesis import strategies as st

from .._engine import State, apply, check, new_match, phase_of
from .._old import (
    CARDS,
    OPEN_POINTS,
    Card,
    CardSet,
    ChooseLeader,
    Deal,
    DealResult,
    InvalidValue,
    Pass,
    Phase,
    Play,
    Refusal,
    Rules,
    Trick,
    Verdict,
    one_of,
    wrong_type,
)
from .._perspective import Event, View, events, view
from ._choices import RARE_CASES, Below, one_deal, pick, seek, some_deal, some_mistake, some_move

# Most of a match is play, and most faults are there.
_PHASES = [*Phase, *[Phase.PLAYING] * 4]
_PHASE_OF_CLASS = dict(zip(get_args(State), Phase, strict=True))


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
_WITH_PASS = _ANY_RULES.map(lambda each: evolve(each, passing=True))


def deals(players: SupportsIndex) -> st.SearchStrategy[Deal]:
    """A `Deal` for three or four seats: half are fair shuffles, and half are lopsided on purpose.

    Shrinks toward the sorted deck cut into hands.
    """
    return _deals(Rules(players).players)


def states(
    rules: Rules | st.SearchStrategy[Rules] | None = None, phase: Phase | type[State] | None = None
) -> st.SearchStrategy[State]:
    """A state reached from `new_match` by legal moves. Shrinks toward a short match.

    Most states in play are steered toward a hand of only bombs, a bomb forced by following or a
    three-suit tie, and most finished ones toward a shared win.

    Args:
        rules: The rules, or a strategy for them. By default they are drawn from `rules()`.
        phase: The phase to stop in, as `Phase.PLAYING` or as `Playing`. By default any, and
            play half the time.

    Raises:
        InvalidValue: The phase is `Phase.PASSING`, and the rules have no pass.
    """
    wanted = None if phase is None else _as_phase(phase)
    drawn = as_strategy(_ANY_RULES if rules is None else rules, "rules")
    if wanted is Phase.PASSING:
        if isinstance(rules, Rules) and not rules.passing:
            raise InvalidValue("a match with passing=False is never in the passing phase")
        drawn = _WITH_PASS if rules is None else drawn.filter(lambda each: each.passing)
    return _states(drawn, wanted)


def register_types() -> None:
    """Left alone, `st.from_type` would call closed constructors, or pass any int as a rank."""
    seats, sizes = st.integers(0, 3), st.sampled_from([3, 4])
    two_cards = st.lists(cards(), min_size=2, max_size=2, unique=True)
    strategies: dict[type, st.SearchStrategy[object]] = {
        Card: cards(),
        Rules: _ANY_RULES,
        Deal: sizes.flatmap(deals),
        Pass: st.builds(lambda seat, given: Pass(seat, *given), seats, two_cards),
        ChooseLeader: st.builds(ChooseLeader, seats),
        Play: st.builds(Play, seats, cards()),
        Trick: _tricks(),
        Verdict: _tricks().map(lambda trick: trick.verdict),
        DealResult: states(phase=Phase.FINISHED).map(lambda end: end.results[-1]),
        View: _views(),
        Refusal: _refusals(),
        **{kind: _events(kind) for kind in get_args(Event)},
        **{kind: states(phase=phase) for kind, phase in _PHASE_OF_CLASS.items()},
    }
    for kind, strategy in strategies.items():
        st.register_type_strategy(kind, strategy)
    # Hypothesis would also offer a `CardSet` where a user asks for, say, an `Iterable[int]`.
    card_sets = st.sets(cards()).map(CardSet)
    st.register_type_strategy(
        CardSet, lambda kind: card_sets if kind is CardSet else NotImplemented
    )


def _as_phase(phase: Phase | type[State]) -> Phase:
    if isinstance(phase, str):
        return Phase(one_of(phase, "phase", [each.value for each in Phase]))
    if not isinstance(phase, type) or phase not in _PHASE_OF_CLASS:
        raise wrong_type("phase", "a Phase, or a class of state such as Playing", phase)
    return _PHASE_OF_CLASS[phase]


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
def _tricks(draw: st.DrawFn) -> Trick:
    played = draw(st.lists(cards(), min_size=3, max_size=4, unique=True))
    return Trick(draw(st.integers(0, len(played) - 1)), played)


@st.composite
def _views(draw: st.DrawFn) -> View:
    state = draw(states())
    return view(state, draw(st.sampled_from([*range(state.rules.players), None])))


@st.composite
def _refusals(draw: st.DrawFn) -> Refusal | None:
    state = draw(states())
    return check(state, some_mistake(state, drawing(draw)))


@st.composite
def _events(draw: st.DrawFn, kind: type) -> Event:
    """A seat sees every kind of event in a whole match with a pass."""
    end = draw(states(_WITH_PASS, Phase.FINISHED))
    seen = events(end, draw(st.integers(0, end.rules.players - 1)))
    return pick([event for event in seen if isinstance(event, kind)], drawing(draw))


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
