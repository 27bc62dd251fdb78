"""The whole matches. Each rule of the flow is listed here, and deals are sought that show it."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import count
from random import Random
from typing import TypeAlias

from .. import (
    DECK,
    Card,
    ChooseLeader,
    Clause,
    Deal,
    DealResult,
    Finished,
    Pass,
    Playing,
    Rules,
    Score,
    Scoring,
    State,
    apply,
    check,
    legal_moves,
    new_match,
)
from .._support import CARDS, kernel, mask_of, options_of

Wish: TypeAlias = Callable[[DealResult], bool]
_BOMBS = sum(card.is_bomb for card in CARDS)
_LATE = 3  # tricks before a late break


@cache
def matches(rules: Rules) -> tuple[Finished, ...]:
    """The matches for one table and its rules. They are the same on every run."""
    rng = Random(0)
    return tuple(
        _match(rules, wishes, number % rules.players, rng)
        for number, wishes in enumerate(_plots(rules))
    )


def _plots(rules: Rules) -> Iterator[Sequence[Wish]]:
    """For each match, a wish for each deal. Any pass shows both neighbours, and needs none."""
    players, deals = rules.players, rules.deal_count

    def opening_with(*wishes: Wish) -> Sequence[Wish]:
        return [*wishes, *[_any_deal] * deals][:deals]

    # Each seat leads first, and the last trick goes each way round: the next deal's leader tells
    # every `first_leader` from the others.
    for places in range(players):
        yield opening_with(partial(_ends, places), partial(_ends, players - 1 - places))
    yield opening_with(_breaks_early, _breaks_late, _breaks_early, _breaks_late)
    yield opening_with(_has_a_tie)
    yield opening_with(partial(_one_seat_takes, _BOMBS))
    yield opening_with(partial(_one_seat_takes, _BOMBS - 1))
    yield [partial(_won_by, {0, players - 1})] * deals
    if deals > 1:  # the last deal's winner loses the match
        yield [*[_won_far_by_seat_1] * (deals - 1), _won_narrowly_by_seat_0]
    if kernel.points_of(options_of(rules), mask_of(DECK)) <= -players:
        yield [_all_lose] * deals


def _any_deal(deal: DealResult) -> bool:
    return True


def _ends(places: int, deal: DealResult) -> bool:
    """The last trick is taken from its leader, by the seat that many after the first leader."""
    first, *_, last = deal.tricks
    return last.winner != last.leader and (last.winner - first.leader) % len(last.cards) == places


def _breaks_early(deal: DealResult) -> bool:
    return any(card.is_bomb for card in deal.tricks[0].cards)


def _breaks_late(deal: DealResult) -> bool:
    """No reading sees a break in the first tricks, though the first leader holds a bomb."""
    seat = deal.tricks[0].leader
    held = [trick.cards[seat - trick.leader] for trick in deal.tricks]
    return _has_a_bomb(held) and all(
        trick.verdict.clause is Clause.TRICK_ONE_SUIT and not _has_a_bomb(trick.cards)
        for trick in deal.tricks[:_LATE]
    )


def _has_a_bomb(cards: Sequence[Card]) -> bool:
    return any(card.is_bomb for card in cards)


def _has_a_tie(deal: DealResult) -> bool:
    return any(trick.verdict.clause is Clause.TRICK_TIE for trick in deal.tricks)


def _one_seat_takes(bombs: int, deal: DealResult) -> bool:
    return bombs in deal.bombs


def _won_by(seats: set[int], deal: DealResult) -> bool:
    return {seat for seat, score in enumerate(deal.scores) if score == max(deal.scores)} == seats


def _won_far_by_seat_1(deal: DealResult) -> bool:
    return deal.scores[1] - deal.scores[0] > 2 * len(deal.scores)


def _won_narrowly_by_seat_0(deal: DealResult) -> bool:
    return _won_by({0}, deal) and deal.scores[0] - deal.scores[1] <= 2 * len(deal.scores)


def _all_lose(deal: DealResult) -> bool:
    return max(deal.scores) < 0


def _match(rules: Rules, wishes: Sequence[Wish], first_leader: int, rng: Random) -> Finished:
    state = new_match(rules, seed=0)
    for number, wish in enumerate(wishes):
        drawn = rng.randrange(rules.players) if number else first_leader
        tries = (_random_deal(state, drawn, rng) for _ in count())
        state = apply(next(end for end in tries if wish(end.result)), Score())
    assert isinstance(state, Finished)
    return state


def _random_deal(state: State, drawn: int, rng: Random) -> Scoring:
    """`drawn` leads first, unless the rules say who does."""
    deck, players = rng.sample(CARDS, len(CARDS)), state.rules.players
    hands = [deck[seat::players] for seat in range(players)]
    state = apply(state, Deal(hands))
    if state.rules.passing:
        for seat, hand in enumerate(hands):
            state = apply(state, Pass(seat, hand[0], hand[1]))
    draw = ChooseLeader(drawn)
    state = apply(state, legal_moves(state)[0] if check(state, draw) else draw)
    while isinstance(state, Playing):
        state = apply(state, rng.choice(legal_moves(state)))
    assert isinstance(state, Scoring)
    return state
