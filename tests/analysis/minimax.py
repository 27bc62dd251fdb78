"""Plain minimax over the reference model, and endings to try it on."""

from hypothesis import strategies as st

import jantrick as jt
from jantrick import _reference as reference
from jantrick import testing


def bombs(cards):
    return -sum(map(reference.is_bomb, cards))


def card_values(state, hero, points=reference.points):
    """The hero's sure points after each legal card, with no pruning and no table."""
    rules = reference.Rules.like(state.rules)

    def after_each(hands, leader, trick, broken):
        seat = (leader + len(trick)) % rules.players
        free = broken or reference.is_broken([], trick, rules)
        return seat, {
            card: value(
                [[c for c in hand if c != card] for hand in hands], leader, [*trick, card], broken
            )
            for card in reference.legal_cards(hands[seat], trick, free, rules)
        }

    def value(hands, leader, trick, broken):
        if len(trick) == rules.players:
            winner = (leader + reference.judge(trick)[0]) % rules.players
            rest = value(hands, winner, [], broken or reference.has_break(trick, rules))
            return rest + points(trick) * (winner == hero)
        if not any(hands):
            return 0
        seat, values = after_each(hands, leader, trick, broken)
        return max(values.values()) if seat == hero else min(values.values())

    hands = [list(map(str, hand)) for hand in state.hands]
    _, values = after_each(hands, state.leader, list(map(str, state.current_trick)), state.broken)
    return {jt.parse_card(card): each for card, each in values.items()}


def points_along(state, line, seat):
    """What the seat takes from the current trick on, when `apply` plays the line to the end."""
    before = len(state.tricks)
    for move in line:
        state = jt.apply(state, move)
    return sum(trick.points for trick in state.result.tricks[before:] if trick.winner == seat)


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
    """Under any reading, at any card of a trick, with up to twelve cards."""
    rules = draw(testing.rules())
    most = 12 // rules.players
    size = draw(st.sampled_from([1, 2, most, most, most, most]))
    return ending(draw(st.randoms(use_true_random=True)), rules, size)
