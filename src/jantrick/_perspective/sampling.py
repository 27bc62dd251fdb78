"""A whole match that a view could have come from."""

from collections.abc import Iterator
from random import Random

from .._engine import State, apply_all, dealing, plays_from, position
from .._engine.core import Seen
from .._rules import (
    Card,
    ChooseLeader,
    Deal,
    Move,
    Pass,
    Phase,
    Play,
    Rules,
    Score,
    card_set,
    cards_in,
    gifts,
    neighbours,
    wrong_type,
)
from .layouts import Tricks, hand_sampler, tricks_so_far
from .views import View, as_view


def sample_state(view: View, rng: Random) -> State:
    """A random reachable state of which `view` is the seat's view.

    Every layout of the hidden cards that fits what the seat has seen is equally likely, and so is
    every set of hidden passes that leads to it. How well others seem to play carries no weight.
    The state's seed is drawn from `rng`, so its later deals are not those of the real match.

    Args:
        view: What one seat, or a spectator, knows.
        rng: The only source of chance: the same view and generator state give the same result.
    """
    as_view(view)
    if not isinstance(rng, Random):
        raise wrong_type("rng", "a random.Random", rng)
    players = view.rules.players
    deals = [
        ([0] * players, [(trick.leader, trick.cards) for trick in result.tricks])
        for result in view.results
    ]
    if view.phase not in (Phase.DEALING, Phase.FINISHED):
        deals.append((hand_sampler(view)(rng), tricks_so_far(view)))
    moves: list[Move] = []
    for number, (hands, tricks) in enumerate(deals):
        plays = list(_plays(tricks, players))
        for play in plays:
            hands[play.seat] |= play.card._bit
        scored = number < len(view.results)
        if view.phase is Phase.PASSING and not scored:
            moves += _mid_pass(view, hands, rng)
        elif view._opening is None:
            seen = view._earlier[number] if scored and view._earlier else view
            moves += opening_moves(view.rules, hands, tricks[0][0] if tricks else None, seen, rng)
        moves += [*plays, Score()] if scored else plays
    if view._opening is None:
        return apply_all(dealing(view.rules, rng.getrandbits(128)), moves)
    [(hands, [(leader, _), *_])] = deals
    start = position(map(card_set, hands), leader=leader, broken=view._opening, rules=view.rules)
    return apply_all(start, moves)


def _plays(tricks: Tricks, players: int) -> Iterator[Play]:
    for leader, cards in tricks:
        for place, card in enumerate(cards):
            yield from plays_from((leader + place) % players, card._bit)


def _mid_pass(view: View, hands: list[int], rng: Random) -> list[Move]:
    """The deal, and a pick for each seat that has made one."""
    picks = [
        view.passed if seat == view.seat else Pass(seat, *rng.sample(cards_in(hand), 2))
        for seat, hand in enumerate(hands)
        if seat not in view.to_act
    ]
    return [Deal(map(card_set, hands)), *filter(None, picks)]


def opening_moves(
    rules: Rules, hands: list[int], leader: int | None, seen: Seen | View | None, rng: Random
) -> list[Move]:
    """A deal, passes and any draw after which the seats hold `hands`.

    The passes agree with what one seat has `seen` of them, and are otherwise drawn at random.
    """
    passes, dealt = _passes(hands, seen, rng) if rules.passing else [], list(hands)
    for each in passes:
        for receiver, card in gifts(each, len(dealt)):
            dealt[each.seat] |= card._bit
            dealt[receiver] &= ~card._bit
    draw = [] if leader is None else [ChooseLeader(leader)]
    return [Deal(map(card_set, dealt)), *passes, *draw]


def _passes(hands: list[int], seen: Seen | View | None, rng: Random) -> list[Pass]:
    """Picks the two cards of each hand that came by the pass, keeping those that are known."""
    players = len(hands)
    known: dict[tuple[int, int], Card | None] = {}  # by giver and receiver
    if seen and seen.passed:
        own = seen.passed.seat
        following, preceding = neighbours(own, players)
        known[following, own], known[preceding, own] = seen.from_next, seen.from_previous
        known |= {(own, receiver): card for receiver, card in gifts(seen.passed, players)}
    given = {}
    taken = sum(card._bit for card in known.values() if card)
    for seat, hand in enumerate(hands):
        spare = rng.sample(cards_in(hand & ~taken), 2)
        for giver in neighbours(seat, players):
            given[giver, seat] = known.get((giver, seat)) or spare.pop()
    return [
        Pass(seat, *[given[seat, receiver] for receiver in neighbours(seat, players)])
        for seat in range(players)
    ]
