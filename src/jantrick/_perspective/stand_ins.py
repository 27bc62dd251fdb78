"""Makes up hands that fit one deal's events, and lets the engine play them.

So the engine alone decides what is legal. A view shows no hidden card, so it is the same whichever
hands are made up.
"""

from operator import or_
from random import Random
from typing import TypeVar

from .._engine import Seen, State, advance, apply_all, position
from .._rules import Deal, Move, Pass, Play, Rules, as_hands, card_set, gifts, kernel
from .event_types import Broke, Dealt, Event, Exchanged, LeaderChosen, Passed, Played
from .layouts import ruled_out, uniform_dealer
from .sampling import opening_moves

_E = TypeVar("_E")


def stand_in(
    start: State, deal: list[Event], seat: int | None, *, doubt_last: bool = False
) -> State:
    """The match after one deal's moves. Whether the rest of the events are true isn't checked.

    With `doubt_last`, the hands hold the last card, but aren't chosen to make it legal.
    """
    rules, dealt = start.rules, _first(Dealt, deal)
    if dealt is None:
        return start
    passed, exchanged = _first(Passed, deal), _first(Exchanged, deal)
    own_pass = passed and Pass(passed.seat, passed.to_next, passed.to_previous)
    leader = _first(LeaderChosen, deal)
    plays = [Play(event.seat, event.card) for event in deal if isinstance(event, Played)]
    size, broken = 36 // rules.players, False
    if rules.deals == 1 and not rules.passing and not start.results:  # as in a position
        size, broken = max(dealt.hand_sizes, default=0), Broke(None, None) in deal

    known = [0] * rules.players
    given = gifts(own_pass, rules.players) if own_pass and exchanged else ()
    for holder, card in (*given, *[(play.seat, play.card) for play in plays]):
        known[holder % rules.players] |= card._bit
    if seat is not None:
        known[seat] = (exchanged or dealt).hand._mask
    hands = filled_hands(known, size, plays[:-1] if doubt_last else plays, broken, rules, Random(0))

    moves: list[Move]
    if leader and (broken or size < 36 // rules.players):
        start = position(map(card_set, hands), leader=leader.seat, broken=broken, rules=rules)
        return advance(apply_all(start, plays))
    if exchanged or not rules.passing:
        seen = exchanged and Seen(
            dealt.hand, own_pass, exchanged.from_next, exchanged.from_previous
        )
        moves = opening_moves(rules, hands, leader.seat if leader else None, seen, Random(0))
    else:
        moves = [Deal(map(card_set, hands)), *filter(None, [own_pass])]
    state = apply_all(start, [*moves, *plays])
    return advance(state) if plays else state


def _first(kind: type[_E], deal: list[Event]) -> _E | None:
    return next((event for event in deal if isinstance(event, kind)), None)


def filled_hands(
    known: list[int], size: int, plays: list[Play], broken: bool, rules: Rules, rng: Random
) -> list[int]:
    """The known hands, filled up with cards that would have forbidden none of these plays."""
    as_hands(map(card_set, known))  # refuses a card that is in two
    hidden = kernel.DECK - sum(known)
    possible = [hidden] * (rules.players + 1)  # and a pile for cards out of play
    tricks = [
        (plays[lead].seat, tuple([play.card for play in plays[lead : lead + rules.players]]))
        for lead in range(0, len(plays), rules.players)
    ]
    for holder, cards in ruled_out(tricks, broken, rules):
        possible[holder] &= ~cards
    room = [size - hand.bit_count() for hand in known]
    drawn = uniform_dealer(hidden, possible, (*room, hidden.bit_count() - sum(room)))(rng)
    return list(map(or_, known, drawn))
