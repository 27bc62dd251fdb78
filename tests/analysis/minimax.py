"""Plain minimax over the reference model, and endings to try it on."""

from functools import cache

from hypothesis import strategies as st

import jantrick as jt
from jantrick import _reference as reference
from jantrick import testing


def bombs(cards, rules):
    return -sum(map(reference.is_bomb, cards))


def card_values(state, hero, score=reference.score):
    """The hero's sure points after each legal card, with no pruning."""
    rules = reference.Rules.like(state.rules)

    def after_each(hands, leader, trick, broken, pile):
        seat = (leader + len(trick)) % rules.players
        free = broken or reference.is_broken([], trick, rules)
        return seat, {
            card: value(
                tuple(hand - {card} for hand in hands), leader, (*trick, card), broken, pile
            )
            for card in reference.legal_cards(list(hands[seat]), trick, free, rules)
        }

    @cache
    def value(hands, leader, trick, broken, pile):
        if len(trick) == rules.players:
            winner = (leader + reference.judge(trick, rules)[0]) % rules.players
            broken = broken or reference.has_break(trick, rules)
            return value(hands, winner, (), broken, pile.union(trick) if winner == hero else pile)
        if not any(hands):
            return score(pile, rules)
        seat, values = after_each(hands, leader, trick, broken, pile)
        return max(values.values()) if seat == hero else min(values.values())

    hands = tuple(frozenset(map(str, hand)) for hand in state.hands)
    pile = frozenset(map(str, taken_by(hero, state.tricks)))
    trick = tuple(map(str, state.current_trick))
    _, values = after_each(hands, state.leader, trick, state.broken, pile)
    return {jt.parse_card(card): each - score(pile, rules) for card, each in values.items()}


def taken_by(seat, tricks):
    return [card for trick in tricks if trick.winner == seat for card in trick.cards]


def points_along(state, line, seat):
    """What the seat scores from the current trick on, when `apply` plays the line to the end."""
    before = jt.view(state, seat).deal_scores[seat]
    for move in line:
        state = jt.apply(state, move)
    return state.result.scores[seat] - before


def bonus_ending(rng, rules, size):
    """Hands of about that size, and a seat that has taken all the bombs but one, two or three."""
    all_bombs = [card for card in jt.DECK if card.is_bomb]
    safe = [card for card in jt.DECK if not card.is_bomb]
    while True:
        cards = all_bombs + rng.sample(safe, (size + 3) * rules.players - len(all_bombs))
        rng.shuffle(cards)
        hands = [cards[seat :: rules.players] for seat in range(rules.players)]
        state = jt.position(hands, broken=True, rules=rules)
        for _ in range(3 * rules.players + rng.randrange(2)):
            moves = jt.legal_moves(state)
            state = jt.apply(state, rng.choice([m for m in moves if m.card.is_bomb] or moves))
        taken = [-bombs(map(str, taken_by(n, state.tricks)), rules) for n in range(rules.players)]
        if sum(taken) == max(taken) in (6, 7, 8):
            return state, taken.index(max(taken))


def ending(rng, rules, size):
    """Hands from a run of ranks, often sorted in part: many neighbours, ties and voids."""
    ranks = rng.randint(-(-size * rules.players // 3), 12)
    low = rng.randint(1, 13 - ranks)
    cards = rng.sample([c for c in jt.DECK if low <= c.rank < low + ranks], size * rules.players)
    part = rng.randrange(len(cards))
    cards[:part] = sorted(cards[:part])
    hands = [cards[start : start + size] for start in range(0, len(cards), size)]
    rng.shuffle(hands)
    leader, broken = rng.randrange(rules.players), rng.random() < 0.4
    state = jt.position(hands, leader=leader, broken=broken, rules=rules)
    for _ in range(rng.randrange(rules.players)):
        state = jt.apply(state, rng.choice(jt.legal_moves(state)))
    return state


@st.composite
def endings(draw):
    """Under any reading and house rules, at any card of a trick, with up to twelve cards."""
    rules = draw(testing.rules(house_rules=True))
    most = 12 // rules.players
    size = draw(st.sampled_from([1, 2, most, most, most, most]))
    return ending(draw(st.randoms(use_true_random=True)), rules, size)
