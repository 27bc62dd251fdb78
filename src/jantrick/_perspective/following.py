"""A view from events alone, for an app that follows a real table and never sees the hands."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import SupportsIndex

from .._engine import Playing, State, check, dealing
from .._rules import (
    ChooseLeader,
    Clause,
    IllegalMove,
    InvalidValue,
    JantrickError,
    Pass,
    Play,
    Refusal,
    Rules,
    as_rules,
    as_viewer,
    illegal_move,
    in_order,
    wrong_type,
)
from . import story
from .event_types import Dealt, Event, Exchanged, LeaderChosen, Passed, Played
from .stand_ins import stand_in
from .views import View, view

_NEEDED = (Dealt, Passed, Exchanged, LeaderChosen, Played)
_MOST_EVENTS = 10_000  # more than the longest match has


def view_from(events: Iterable[Event], *, rules: Rules, seat: SupportsIndex | None) -> View:
    """The view of a seat, or of a spectator (`None`), that has seen these events.

    Only `Dealt`, `Passed`, `Exchanged`, `LeaderChosen` and `Played` are needed, and the others
    are checked if given. A deal is scored with its last card. Others' picks are no events, so
    `to_act` holds every other seat until the exchange. A position that starts broken needs its
    `Broke` too, and one that starts unbroken with all 36 cards is taken for a deal.

    Raises:
        IllegalMove: A move breaks a rule however the hidden cards lie.
        InvalidValue: Another event is missing, out of place or wrong.
    """
    viewer = as_viewer(seat, as_rules(rules).players)
    state, count = dealing(rules, None), 0
    for deal in _by_deal(events):
        following = _follow(state, deal, viewer)
        if following is None:
            raise _first_error(state, deal, viewer, count)
        state, count = following, count + len(deal)
    return view(state, viewer)


def _by_deal(events: Iterable[Event]) -> Iterator[list[Event]]:
    deal: list[Event] = []
    for event in islice(in_order(events, "events", "a sequence of events"), _MOST_EVENTS):
        if not isinstance(event, Event):
            raise wrong_type("each of the events", "an Event, such as Played(seat, card)", event)
        if deal and isinstance(event, Dealt):
            yield deal
            deal = []
        deal.append(event)
    yield deal


def _follow(start: State, deal: list[Event], seat: int | None) -> State | None:
    """A state in which the seat has seen just this since `start`, if there can be one."""
    try:
        state = stand_in(start, deal, seat)
    except JantrickError:
        return None
    real = iter(story.events(state, seat, since=story.event_count(start, seat)))
    for given in deal:
        if given != next((e for e in real if e == given or isinstance(e, _NEEDED)), None):
            return None
    return state


def _first_error(start: State, deal: list[Event], seat: int | None, count: int) -> JantrickError:
    good = bisect_left(
        range(len(deal)), True, key=lambda n: not _follow(start, deal[: n + 1], seat)
    )
    before, place = _follow(start, deal[:good], seat) or start, f"events[{count + good}]"
    match event := deal[good]:
        case Played(player, card) if player != seat and _is_to_play(before, player):
            return _impossible_card(start, deal[: good + 1], seat, Play(player, card), place)
        case Played(player, card):
            refusal = check(before, Play(player, card))
        case Passed(player, to_next, to_previous):
            refusal = check(before, Pass(player, to_next, to_previous), by=seat)
        case LeaderChosen(leader):
            refusal = check(before, ChooseLeader(leader))
        case _:
            refusal = None
    if refusal:
        return illegal_move(refusal, place)
    return InvalidValue(f"{place} can't be {event!r}: {_instead(event, before, seat)}")


def _is_to_play(state: State, seat: int) -> bool:
    return isinstance(state, Playing) and view(state, None).to_act == (seat,)


def _impossible_card(
    start: State, deal: list[Event], seat: int | None, play: Play, place: str
) -> IllegalMove:
    """Puts the card in that hand all the same, and lets the engine say which rule then breaks."""
    clause, fault = Clause.PLAY_FROM_HAND, play.card
    try:
        stand_in(start, deal, seat, doubt_last=True)
    except IllegalMove as error:
        clause, fault = error.refusal.clause, error.refusal.card or fault
    except InvalidValue:
        pass
    reason = "not-held" if clause is Clause.PLAY_FROM_HAND else "barred"
    key = f"unseen.{reason if fault == play.card else 'revoke'}"
    facts = {"seat": play.seat, "card": play.card, "earlier": fault}
    return illegal_move(Refusal(clause, play.card), place, (key, facts))


def _instead(event: Event, before: State, seat: int | None) -> str:
    """What would have fitted. It names no card that the seat hasn't seen."""
    seen = view(before, seat)
    if not isinstance(event, _NEEDED):
        real = [each for each in story.events(before, seat) if type(each) is type(event)]
        return f"the latest so far is {real[-1]!r}" if real else "there has been none so far"
    if isinstance(event, Dealt) and seen.phase == "dealing":
        size, players = 36 // seen.rules.players, seen.rules.players
        hand = "no card, for a spectator" if seat is None else f"the seat's {size} cards"
        return f"deal {seen.deal_number} is next, with hand_sizes {(size,) * players} and {hand}"
    if isinstance(event, Exchanged) and seen.phase == "passing":
        if seat is None:
            return "a spectator sees Exchanged(None, None, [])"
        if not seen.passed:
            return "the seat's own Passed comes first"
        return "the seat gets two cards that it wasn't dealt, in place of the two that it passed"
    return f"the match is in the phase {seen.phase.value!r}"
