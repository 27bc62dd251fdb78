"""The audit's questions come from real deals, and reach every corner."""

from itertools import combinations, product
from random import Random
from types import SimpleNamespace

import pytest

import jantrick as jt
from jantrick import _reference as reference
from jantrick._audit import question_data, questions
from jantrick._reference import DECK, is_bomb, rank, suit
from tests.helpers import card

READINGS = [
    rules
    for players in (3, 4)
    for rules in jt.Rules(players).readings()
    if rules.first_leader == "draw"
]
QUICK = [jt.Rules(3), jt.Rules(4)]
each_reading = pytest.mark.parametrize(
    "rules",
    [pytest.param(each, marks=[] if each in QUICK else pytest.mark.slow) for each in READINGS],
    ids=repr,
)
each_table = pytest.mark.parametrize("players", [3, 4])


def asked(kind, rules):
    """As the engine is sent them."""
    sent = map(question_data, questions(rules))
    return [SimpleNamespace(**each) for each in sent if each["ask"] == kind]


def is_broken(position, rules):
    return reference.is_broken(position.tricks, position.trick, rules)


def a_deal_for(position, rules):
    """Hands that lead to the position if any do, found by matching cards to seats."""
    players, leader, broken = position.players, 0, False
    played = [card(name) for trick in (*position.tricks, position.trick) for name in trick]
    hands, barred = [[] for _ in range(players)], [set() for _ in range(players)]
    unseen = sorted(jt.DECK - {*played, *map(card, position.hand)})
    for start in range(0, len(played) + 1, players):
        trick = played[start : start + players]
        for place, each in enumerate(trick):
            seat = (leader + place) % players
            hands[seat].append(each)
            barred[seat] |= {
                other
                for other in unseen
                if jt.check_card(each, [each, other], trick[:place], broken=broken, rules=rules)
            }
        if len(trick) == players:
            leader = (leader + jt.judge_trick(trick, rules=rules).index) % players
            broken = broken or reference.has_break(list(map(str, trick)), rules)
    hands[(leader + len(position.trick)) % players] += map(card, position.hand)
    slots = [seat for seat in range(players) for _ in range(36 // players - len(hands[seat]))]
    filled = {}

    def place_card(each, tried):
        for slot, seat in enumerate(slots):
            if slot not in tried and each not in barred[seat]:
                tried.add(slot)
                if slot not in filled or place_card(filled[slot], tried):
                    filled[slot] = each
                    return True
        return False

    assert all(place_card(each, set()) for each in unseen), position
    for slot, each in filled.items():
        hands[slots[slot]].append(each)
    return hands, played


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules", [*READINGS, jt.Rules(3, tie="last"), jt.Rules(tie="last", breaking=False)], ids=repr
)
def test_positions_replay_from_a_full_deal(rules):
    """A sample of them, through `apply`."""
    for position in Random(0).sample(asked("legal", rules), 25):
        hands, played = a_deal_for(position, rules)
        state = jt.position(hands, rules=rules)
        for each in played:
            state = jt.apply(state, jt.Play(jt.to_act(state)[0], each))
        assert list(map(str, state.hands[jt.to_act(state)[0]])) == position.hand


def kinds(cards):
    return frozenset(map(is_bomb, cards))


@pytest.mark.slow
@each_reading
def test_every_kind_of_hand_is_asked_about_after_every_lead(rules):
    found = set()
    for each in asked("legal", rules):
        led = suit(each.trick[0]) if each.trick else None
        following = [held for held in each.hand if suit(held) == led]
        others = [held for held in each.hand if suit(held) != led]
        found.add((is_broken(each, rules), led, kinds(following), kinds(others)))
    mixes = [frozenset(mix) for mix in ([], [False], [True], [False, True])]
    wanted = {
        (broken, led, following, others)
        for broken, led, following, others in product([False, True], [None, *"RSP"], mixes, mixes)
        if (following or others) and (led or not following)
    }
    if rules.players == 3:
        # Unbroken, hands of three are all bombs: a seat with a whole suit's is never led that suit.
        wanted -= {(False, led, frozenset([True]), frozenset()) for led in "RSP"}
    assert found == wanted


@each_reading
def test_every_way_to_break_is_asked_about_where_it_shows(rules):
    """The deal's only bomb or discard so far, by its place, its kind and how long ago it came."""
    found, first_bombs = set(), set()
    for each in asked("legal", rules):
        free, limited = (
            reference.legal_cards(each.hand, each.trick, broken, rules) for broken in (True, False)
        )
        events = [
            (played, (place, is_bomb(played), suit(played) == suit(trick[0]), min(age, 2)))
            for age, trick in enumerate([each.trick, *reversed(each.tricks)])
            for place, played in enumerate(trick)
            if is_bomb(played) or suit(played) != suit(trick[0])
        ]
        if len(events) == 1 and free != limited:
            found.add(events[0][1])
            first_bombs.add(events[0][0])
    ways = [(0, True, True)] + [
        (place, bomb, follows)
        for place in range(1, rules.players)
        for bomb, follows in [(True, True), (True, False), (False, False)]
    ]
    wanted = {(*way, age) for way in ways for age in range(3) if age or way[0] < rules.players - 1}
    # A seat that holds nothing but bombs plays another to the next trick.
    wanted.remove((0, True, True, 2))
    if rules.void_bomb == "last-resort":
        wanted -= {(place, True, False, 2) for place in range(rules.players)}
    assert wanted - found == set()
    assert first_bombs == set(DECK)


@each_reading
def test_a_lead_with_a_choice_is_asked_about_at_every_trick(rules):
    found = {
        (len(each.tricks) + 1, is_broken(each, rules))
        for each in asked("legal", rules)
        if not each.trick and len(kinds(each.hand)) == 2
    }
    # A lead needs two cards for a choice, and the 27 safe cards last only so long.
    broken = {(number, True) for number in range(2, 36 // rules.players)}
    assert found == broken | {(number + 1, False) for number in range(26 // rules.players + 1)}


@each_table
def test_every_pattern_of_trick_is_asked_about(players):
    def pattern(trick):
        ranks = sorted(set(map(rank, trick)))
        return tuple((suit(each), ranks.index(rank(each))) for each in trick)

    low_cards = [each for each in DECK if rank(each) <= players]
    every = {pattern(t) for t in product(low_cards, repeat=players) if len(set(t)) == players}
    tricks = [each.trick for each in asked("winner", jt.Rules(players))]
    assert set(map(pattern, tricks)) == every
    assert all(len(set(trick)) == players for trick in tricks)
    for low, high in combinations(DECK[:12], 2):
        assert any(low in trick and trick[reference.judge(trick)[0]] == high for trick in tricks)


@each_table
def test_every_score_is_asked_about(players):
    piles = [each.cards for each in asked("points", jt.Rules(players))]
    assert all(len(pile) % players == 0 and len(set(pile)) == len(pile) for pile in piles)
    assert {(len(pile), sum(map(is_bomb, pile))) for pile in piles} == {
        (safe + bombs, bombs)
        for safe, bombs in product(range(28), range(10))
        if (safe + bombs) % players == 0
    }
