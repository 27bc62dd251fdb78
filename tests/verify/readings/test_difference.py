"""`difference` for built-in readings, checked by the reference model and by brute force."""

import pickle
import random
from functools import cache
from itertools import combinations, combinations_with_replacement, product

import attrs
import pytest

import jantrick as jt
from jantrick import _reference as ref
from jantrick import verify

# One card of each kind. The brute force has any number of each, so it misses no real position.
KINDS = ("R1", "R3", "S1", "S3", "P1", "P3")


@cache
def allowed(rules, hand, trick):
    return set(ref.legal_cards(hand, trick, ref.is_broken([], trick, rules), rules))


@cache
def first_parting(a, b, size):
    """The fewest cards played before the readings can part, within a first trick."""
    hands, tricks = list(combinations_with_replacement(KINDS, size)), {()}
    for played in range(a.players):
        if any(allowed(a, h, t) != allowed(b, h, t) for h, t in product(hands, tricks)):
            return played
        tricks = {(*t, card) for h, t in product(hands, tricks) for card in allowed(a, h, t)}
    return None


def least_possible(a, b):
    """A lower limit on (cards per hand, cards played). A last trick leaves no choice."""
    a, b = (attrs.evolve(each, first_leader="draw") for each in (a, b))
    for size in (1, 2, 3):
        if (played := first_parting(ref.Rules.like(a), ref.Rules.like(b), size)) is not None:
            return size, played
    return 3, a.players


def replayed(record, rules):
    """The reference model at the end of the record, which it must accept."""
    state = jt.read_record(record, rules=rules)
    model, moves = ref.Rules.like(state.rules), jt.history(state)
    if "position" in record:
        hands = [line.split()[2:] for line in record.splitlines() if line.startswith("hand")]
        match = ref.Model.position(hands, 0, "broken: true" in record, model)
    else:
        match = ref.Model(model)
    for move in moves:
        match move:
            case jt.Deal(hands):
                made = "deal", [list(map(str, hand)) for hand in hands]
            case jt.ChooseLeader(seat):
                made = "leader", seat
            case jt.Play(seat, card):
                made = "play", seat, str(card)
            case jt.Score():
                made = ("score",)
        assert match.refusal(made) is None
        match.apply(made)
    return match


def test_the_reference_sees_only_a_cards_kind():
    def kind(card):
        return card[0] + ("3" if ref.is_bomb(card) else "1")

    rng = random.Random(0)
    for rules in map(ref.Rules.like, jt.Rules().readings() * 30):
        cards, played = rng.sample(list(ref.DECK), 6), rng.randrange(4)
        hand, trick = tuple(cards[3:]), tuple(cards[:played])
        by_kind = allowed(rules, tuple(map(kind, hand)), tuple(map(kind, trick)))
        assert allowed(rules, hand, trick) == {card for card in hand if kind(card) in by_kind}


@pytest.mark.slow
@pytest.mark.parametrize("players", [3, 4])
def test_every_pair_gets_a_true_and_smallest_case(players):
    for a, b in product(jt.Rules(players).readings(), repeat=2):
        case = verify.difference(a, b)
        if a == b:
            assert case is None
            continue
        assert case.exact
        ends = [replayed(case.record, each) for each in (a, b)]
        if a == attrs.evolve(b, first_leader=a.first_leader):
            answers = [
                tuple(seat for seat in end.seats if not end.refusal(("leader", seat)))
                for end in ends
            ]
            assert (case.about, case.cards_per_hand) == ("leader", 36 // players)
            assert [case.a, case.b] == answers
        else:
            answers = [{move[2] for move in end.legal_moves()} for end in ends]
            assert [set(map(str, each)) for each in (case.a, case.b)] == answers
            played = len(ends[0].trick) + players * len(ends[0].tricks)
            size = (sum(map(len, ends[0].hands)) + played) / players
            assert (case.about, case.cards_per_hand) == ("cards", size)
            assert (size, played) == least_possible(a, b)
        assert answers[0] != answers[1]


@pytest.mark.clause("break.trigger")
def test_the_message_says_what_each_allows_and_why():
    case = verify.difference(jt.Rules(3), jt.Rules(3, break_on="void"))
    assert case.message().splitlines() == [
        "Seat 2 holds R2 R3 and is to play after R1 S1.",
        "A (the default reading): bombs aren't free yet, and it must play R2. "
        "[play.no-bomb-follow]",
        "B (break_on=void): bombs are free, and it may play R2 or R3.",
    ]
    assert case.message("ja").splitlines() == [
        "席2の手札はグー2・グー3で、グー1・チョキ1に続いて出す番です。",
        "A（標準の解釈）: "
        "バクダンにはまだ制限があり、出せるのはグー2だけです。[play.no-bomb-follow]",
        "B（ブレイクの条件を「親と違うスートでも」とするルール）: "
        "バクダンはもう自由なので、グー2・グー3のどれでも出せます。",
    ]
    with pytest.raises(jt.InvalidValue, match="lang must be"):
        case.message("fr")


@pytest.mark.clause("lead.first")
def test_the_message_names_each_first_leader():
    a, b = jt.Rules(first_leader="rotate"), jt.Rules(first_leader="last-trick")
    case = verify.difference(a, b)
    winner = jt.read_record(case.record).results[0].tricks[-1].winner
    assert case.message().splitlines() == [
        f"Seat 0 led first in deal 1, and seat {winner} won its last trick.",
        "A (first_leader=rotate): seat 1 must lead deal 2. [lead.first]",
        f"B (first_leader=last-trick): seat {winner} must lead deal 2. [lead.first]",
    ]
    assert "any seat may lead" in verify.difference(jt.Rules(), a).message()


def test_a_match_of_one_deal_has_no_later_leader():
    assert verify.difference(jt.Rules(deals=1), jt.Rules(deals=1, first_leader="rotate")) is None
    assert verify.difference(jt.Rules(deals=2), jt.Rules(deals=2, first_leader="rotate"))


def test_length_and_passing_are_not_readings():
    assert verify.difference(jt.Rules(), jt.Rules(deals=2, passing=False)) is None


def test_a_case_is_a_value():
    case, again = (verify.difference(jt.Rules(), jt.Rules(void_bomb="forced")) for _ in "ab")
    assert {case, pickle.loads(pickle.dumps(case))} == {again}
    assert repr(case) == "<Difference in the cards: S1 S3 or S3>"


def test_what_cant_be_compared_is_refused():
    with pytest.raises(jt.InvalidValue, match="for 3 and 4 players"):
        verify.difference(jt.Rules(3), jt.Rules(4))
    with pytest.raises(TypeError, match=r"b must be a Rules or a verify\.Reading, not str"):
        verify.difference(jt.Rules(), "forced")


def test_only_difference_makes_a_case():
    case = verify.difference(jt.Rules(), jt.Rules(void_bomb="forced"))
    with pytest.raises(TypeError, match=r"only verify\.difference makes"):
        attrs.evolve(case, exact=False)


@pytest.mark.slow
@pytest.mark.parametrize("players", [3, 4])
def test_readings_that_part_in_a_small_position_part_in_full_deals(players):
    within_a_deal = [each for each in jt.Rules(players).readings() if each.first_leader == "draw"]
    for a, b in combinations(within_a_deal, 2):
        assert verify.difference(a, b).about == "cards"
        assert any(verify.impact(a, b, deals=20, seed=seed).affected for seed in range(1000))
