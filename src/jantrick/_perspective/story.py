"""The story of a match as one seat saw it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import SupportsIndex, TypeAlias

from .._engine import Finished, State, core_of, seen_by
from .._engine.core import (
    LEADERS,
    PLAYED,
    SETUP,
    STAGE,
    Core,
    deals_backwards,
    exchanged,
    plays_of,
    tricks_of,
)
from .._rules import NO_CARDS, InvalidValue, as_int, as_viewer, bonuses, card_set, kernel
from .event_types import (
    Broke,
    DealScored,
    Dealt,
    Event,
    Exchanged,
    LeaderChosen,
    MatchEnded,
    Passed,
    Played,
    TrickWon,
)

# Most calls want only the last few events, so each is built only if it is.
_Story: TypeAlias = Iterator[Callable[[], Event]]


def events(
    state: State, seat: SupportsIndex | None, *, since: SupportsIndex = 0
) -> tuple[Event, ...]:
    """What `seat` has seen happen, or a spectator if `seat` is `None`. Moves only add to it.

    Args:
        state: The match.
        seat: Whose events to give.
        since: How many to skip. Pass the `cursor` of the seat's last view to get what is new.
            `undo` takes events back, so after one, start again from 0.
    """
    core = core_of(state)
    viewer, first = as_viewer(seat, state.rules.players), as_int(since, "since")
    if first < 0:
        raise InvalidValue("since can't be negative: pass 0, or the cursor of a view")
    wanted = event_count(state, viewer) - first
    story: list[Callable[[], Event]] = []
    if isinstance(state, Finished):
        story.append(partial(MatchEnded, state.totals, state.winners))
    for deal in deals_backwards(core):
        if len(story) >= wanted:
            break
        match = deal[SETUP].match
        story[:0] = _deal_events(deal, viewer)
        if results := match.results:
            story.insert(0, partial(DealScored, len(results), results[-1], match.totals))
    return tuple([build() for build in story[len(story) - wanted :]])


def event_count(state: State, seat: int | None) -> int:
    """`len(events(state, seat))`, in constant time: every scored deal has as many as the last."""
    match = state._core[SETUP].match
    scored = len(match.results) * (_count_in(match.previous, seat) + 1) if match.previous else 0
    return scored + _count_in(state._core, seat) + isinstance(state, Finished)


def _count_in(deal: Core, seat: int | None) -> int:
    setup = deal[SETUP]
    if not setup.dealt:
        return 0
    passed = seat is not None and setup.passes[seat] is not None
    broke = deal[STAGE] == kernel.BROKEN and setup.match.rules.breaking
    # Each leader stands for a `LeaderChosen` or a `TrickWon`.
    return 1 + passed + exchanged(setup) + len(deal[LEADERS]) + len(deal[PLAYED]) + broke


def _deal_events(deal: Core, seat: int | None) -> _Story:
    """The events of one deal, short of its `DealScored`."""
    setup = deal[SETUP]
    if not setup.dealt:
        return
    seen = seen_by(setup, seat)
    yield partial(Dealt, len(setup.match.results) + 1, seen.dealt, map(int.bit_count, setup.dealt))
    if seen.passed:
        yield partial(Passed, seen.passed.seat, seen.passed.to_next, seen.passed.to_previous)
    if exchanged(setup):
        hand = NO_CARDS if seat is None else card_set(setup.held[seat])
        yield partial(Exchanged, seen.from_next, seen.from_previous, hand)
    if deal[LEADERS]:
        yield partial(LeaderChosen, deal[LEADERS][0])
        yield from _play_events(deal)


def _play_events(deal: Core) -> _Story:
    match, tricks = deal[SETUP].match, tricks_of(deal)
    options, taken = match.rules._options, enumerate(zip(tricks, bonuses(tricks), strict=True), 1)
    turn = kernel.first_turn(options, deal[LEADERS][0], bool(match.opening))
    if match.opening:
        yield partial(Broke, None, None)
    for play in plays_of(deal):
        yield partial(Played, *play)
        stage = turn[1]
        if stage == kernel.UNBROKEN:
            cause = play  # of the break, unless a later card is
        turn, ended = kernel.step(options, turn, play[1]._bit)
        if turn[1] == kernel.BROKEN != stage:
            yield partial(Broke, *cause)
        if ended:
            number, (trick, bonus) = next(taken)
            yield partial(TrickWon, number, trick, bonus)
