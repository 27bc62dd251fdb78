"""The story of a match as one seat saw it."""

from collections.abc import Iterator
from typing import SupportsIndex

from .._engine import kernel
from .._engine.cards import NO_CARDS, card_set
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
from .._engine.errors import InvalidValue
from .._engine.inputs import as_int, as_viewer
from .._engine.knowledge import seen_by
from .._engine.states import Finished, State, core_of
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
    story: list[Event] = []
    if isinstance(state, Finished):
        story.append(MatchEnded(state.totals, state.winners))
    for deal in deals_backwards(core):
        if len(story) >= wanted:
            break
        match = deal[SETUP].match
        story[:0] = _deal_events(deal, viewer)
        if match.results:
            story.insert(0, DealScored(len(match.results), match.results[-1], match.totals))
    return tuple(story[len(story) - wanted :])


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
    broke = deal[STAGE] == kernel.BROKEN
    # Each leader stands for a `LeaderChosen` or a `TrickWon`.
    return 1 + passed + exchanged(setup) + len(deal[LEADERS]) + len(deal[PLAYED]) + broke


def _deal_events(deal: Core, seat: int | None) -> Iterator[Event]:
    """The events of one deal, short of its `DealScored`."""
    setup = deal[SETUP]
    if not setup.dealt:
        return
    seen = seen_by(setup, seat)
    yield Dealt(len(setup.match.results) + 1, seen.dealt, map(int.bit_count, setup.dealt))
    if seen.passed:
        yield Passed(seen.passed.seat, seen.passed.to_next, seen.passed.to_previous)
    if exchanged(setup):
        hand = NO_CARDS if seat is None else card_set(setup.held[seat])
        yield Exchanged(seen.from_next, seen.from_previous, hand)
    if deal[LEADERS]:
        yield LeaderChosen(deal[LEADERS][0])
        yield from _play_events(deal)


def _play_events(deal: Core) -> Iterator[Event]:
    match, tricks = deal[SETUP].match, tricks_of(deal)
    _, void_breaks, immediate = match.options
    stage = kernel.UNBROKEN
    if match.opening:
        stage = kernel.BROKEN
        yield Broke(None, None)
    for count, (seat, card) in enumerate(plays_of(deal)):
        number, place = divmod(count, match.rules.players)
        if place == 0:
            led = kernel.suit_of(card._bit)
        if stage == kernel.UNBROKEN:
            cause = seat, card
        ends_trick, before = place == match.rules.players - 1, stage
        stage = kernel.stage_after(stage, card._bit, led, ends_trick, void_breaks, immediate)
        yield Played(seat, card)
        if stage == kernel.BROKEN != before:
            yield Broke(*cause)
        if ends_trick:
            yield TrickWon(number + 1, tricks[number])
