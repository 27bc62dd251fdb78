"""Strategies for cards, rules, deals and states, and for `st.from_type`."""

from random import Random
from typing import Any, SupportsIndex, get_args

from attrs import evolve
from hypothesis import strategies as st

from .. import (
    Card,
    CardSet,
    ChooseLeader,
    ChoosingLeader,
    Deal,
    DealResult,
    Event,
    Finished,
    InvalidValue,
    Pass,
    Passing,
    Phase,
    Play,
    Playing,
    Refusal,
    Rules,
    State,
    Trick,
    Verdict,
    View,
    apply,
    check,
    events,
    new_match,
    view,
)
from .._support import ALL_BOMBS, BOMB_POINTS, CARDS, OPEN_POINTS, echo, wrong_type
from ._choices import Below, one_deal, pick, rare_cases, seek, some_deal, some_mistake, some_move

_CLASS_OF_PHASE: dict[str, type[State]] = dict(zip(Phase, get_args(State), strict=True))
# Most of a match is play, and most faults are there.
_CLASSES: list[type[State]] = [*get_args(State), *[Playing] * 4]


def cards() -> st.SearchStrategy[Card]:
    """Any of the 36 cards. Shrinks toward R1."""
    return st.sampled_from(CARDS)


def rules(*, house_rules: bool = False) -> st.SearchStrategy[Rules]:
    """Any reading for three or four seats, with or without the pass, for 1, 2 or the usual deals.

    Shrinks toward one deal for three seats without the pass, under the default reading and no
    house rule.

    Args:
        house_rules: Whether to draw `bomb_points`, `all_bombs`, `tie` and `breaking` too.
    """
    fields: dict[str, Any] = {name: st.sampled_from(values) for name, values in OPEN_POINTS.items()}
    if house_rules:
        standard = Rules()
        fields |= {
            "bomb_points": st.just(standard.bomb_points) | st.sampled_from(BOMB_POINTS),
            "all_bombs": st.just(standard.all_bombs) | st.sampled_from(ALL_BOMBS),
            "tie": st.sampled_from(["first", "last"]),
            "breaking": st.sampled_from([True, True, False]),
        }
    return st.builds(
        Rules,
        players=st.sampled_from([3, 4]),
        deals=st.sampled_from([1, 2, None]),
        passing=st.sampled_from([False, True, True]),
        **fields,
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
    wanted = None if phase is None else _as_class(phase)
    drawn = as_strategy(_ANY_RULES if rules is None else rules, "rules")
    if wanted is Passing:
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
        **{kind: states(phase=kind) for kind in get_args(State)},
    }
    for kind, strategy in strategies.items():
        st.register_type_strategy(kind, strategy)
    # Hypothesis would also offer a `CardSet` where a user asks for, say, an `Iterable[int]`.
    card_sets = st.sets(cards()).map(CardSet)
    st.register_type_strategy(
        CardSet, lambda kind: card_sets if kind is CardSet else NotImplemented
    )


def _as_class(phase: Phase | type[State]) -> type[State]:
    if isinstance(phase, str):
        if phase not in _CLASS_OF_PHASE:
            phases = ", ".join(repr(each.value) for each in Phase)
            raise InvalidValue(f"phase must be one of {phases}, not {echo(phase)}")
        return _CLASS_OF_PHASE[phase]
    if phase not in _CLASSES:
        raise wrong_type("phase", "a Phase, or a class of state such as Playing", phase)
    return phase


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
def _states(draw: st.DrawFn, drawn: st.SearchStrategy[Rules], kind: type[State] | None) -> State:
    rules, below = draw(drawn), drawing(draw)
    state = new_match(rules, seed=below(2**128))
    kind = kind or pick(_CLASSES, below)
    if kind is Passing and not rules.passing:
        kind = ChoosingLeader
    scored = rules.deal_count - 1 if kind is Finished else below(rules.deal_count)
    # Earlier deals take one draw each, so that even the longest match fits Hypothesis's buffer.
    for _ in range(scored):
        state = list(one_deal(state, Random(below(2**64))))[-1]
    if (rare := rare_cases(kind, rules)) and below(3):
        line = seek(pick(rare, below), kind, state, Random(below(2**64)))
        # Mostly the whole line, but shrinking can cut it short.
        return line[min(below(120), len(line) - 1)]
    while type(state) is not kind:
        state = apply(state, some_move(state, below))
    moves_in_phase: dict[type[State], int] = {Passing: rules.players, Playing: len(CARDS)}
    for _ in range(below(moves_in_phase.get(kind, 1))):
        state = apply(state, some_move(state, below))
    return state
