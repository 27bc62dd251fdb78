"""A user's own `Reading`: what `difference` finds, and how a faulty function is reported."""

import itertools
import pickle
from math import perm

import pytest

import jantrick as jt
from jantrick import verify
from jantrick.verify import Reading
from tests.helpers import cards

THREE = jt.Rules(3)


def usual(hand, trick, broken):
    return jt.legal_cards(hand, trick, broken=broken)


def only_if(condition):
    """The usual rules, but just the lowest legal card where the condition holds."""

    def legal(hand, trick, broken):
        allowed = usual(hand, trick, broken)
        return [min(allowed)] if condition(hand, trick, broken) else allowed

    return legal


@pytest.mark.slow
@pytest.mark.parametrize(
    ("condition", "size"),
    [
        (lambda hand, trick, broken: broken, 2),
        (lambda hand, trick, broken: (hand, trick) == (set(cards("P7 P11")), cards("S10")), 2),
        (lambda hand, trick, broken: len({card.suit for card in trick}) == 2, 2),
        (lambda hand, trick, broken: set(cards("S3 S6 S9")) <= hand, 3),
        (lambda hand, trick, broken: len(hand) == 12 and len(trick) == 2, 12),
    ],
)
def test_a_house_rule_is_found_with_the_fewest_cards(condition, size):
    legal = only_if(condition)
    case = verify.difference(THREE, Reading(THREE, legal=legal))
    state = jt.read_record(case.record)
    asked = state.hands[jt.to_act(state)[0]], state.current_trick, state.broken
    assert (case.a, case.b) == (usual(*asked), set(legal(*asked)))
    assert case.a != case.b
    assert (case.cards_per_hand, case.exact) == (size, size == 2)
    assert (f"with up to {size} cards per hand" in case.message()) == (size > 2)
    assert (f"手札{size}枚まで" in case.message("ja")) == (size > 2)


@pytest.mark.slow
def test_a_case_that_the_sample_missed_is_shrunk():
    def legal(hand, trick, broken):
        allowed, rare = usual(hand, trick, broken), jt.CardSet(cards("R1 S2 P4 P5"))
        return (allowed - {min(rare)} if rare <= hand else allowed) or allowed

    assert verify.difference(THREE, Reading(THREE, legal=legal)).cards_per_hand <= 5


@pytest.mark.slow
@pytest.mark.parametrize("players", [3, 4])
def test_a_difference_after_a_whole_trick_is_found(players):
    a, b = (jt.Rules(players, break_on=on, break_timing="next-trick") for on in ("bomb", "void"))

    def legal(hand, trick, broken):
        return jt.legal_cards(hand, trick, broken=broken, rules=b)

    case = verify.difference(a, Reading(b, legal=legal))
    assert len(jt.read_record(case.record).tricks) == 1


def bombs_in(record):
    hands = [line.split(":")[1] for line in record.splitlines() if line.startswith("hand")]
    return sum(card.is_bomb for card in cards(" ".join(hands)))


@pytest.mark.parametrize("players", [pytest.param(3, marks=pytest.mark.slow), 4])
def test_before_the_break_a_case_has_every_bomb_in_hand(players):
    rules = jt.Rules(players)
    free = Reading(rules, legal=lambda hand, trick, broken: usual(hand, trick, True))
    case = verify.difference(free, rules)
    state = jt.read_record(case.record)
    assert (state.broken, bombs_in(case.record)) == (False, 9)
    assert case.b == {move.card for move in jt.legal_moves(state)} < case.a
    assert "A (legal=<lambda>): " in case.message()


@pytest.mark.slow
def test_a_rule_about_the_first_trick_gets_a_case_before_the_break():
    def no_bomb_in_trick_1(hand, trick, broken):
        allowed = usual(hand, trick, broken)
        safe = [card for card in allowed if not card.is_bomb]
        return safe if safe and len(hand) == 9 else allowed

    case = verify.difference(jt.Rules(), Reading(jt.Rules(), legal=no_bomb_in_trick_1))
    assert (case.cards_per_hand, "broken" in case.record) == (9, False)
    assert case.b < case.a == {move.card for move in jt.legal_moves(jt.read_record(case.record))}


@pytest.mark.slow
@pytest.mark.parametrize(
    "never",
    [
        lambda hand, trick, broken: len(hand) == 12 and not trick and broken,
        lambda hand, trick, broken: len(hand) <= 2 and not broken,  # it comes by trick 10
    ],
)
def test_a_difference_that_no_deal_reaches_is_none(never):
    assert verify.difference(THREE, Reading(THREE, legal=only_if(never))) is None


def test_a_case_after_the_break_says_so_though_the_first_reading_has_none():
    def lowest_once_broken(hand, trick, broken):
        return [min(hand)] if broken and not trick else usual(hand, trick, True)

    own = Reading(THREE, legal=lowest_once_broken)
    case = verify.difference(jt.Rules(3, breaking=False), own)
    assert ("broken: true" in case.record, case.cards_per_hand) == (True, 2)


@pytest.mark.slow
def test_finding_nothing_says_how_far_the_search_went(caplog):
    asked = []

    def legal(hand, trick, broken):
        asked.append((hand, trick, broken))
        return usual(hand, trick, broken)

    assert verify.difference(THREE, Reading(THREE, legal=legal)) is None
    assert f"tried {len(asked):,} situations, with up to 12 cards per hand" in caplog.text
    small = {each for each in asked if len(each[0]) == 2 and len(each[1]) <= 1}
    # A bomb in the trick has already broken.
    assert len(small) == 2 * 630 + (2 * 27 + 9) * 595


def test_a_judge_is_asked_about_every_trick():
    asked = set()

    def judge(trick):
        asked.add(trick)
        return jt.judge_trick(trick).index

    assert verify.difference(THREE, Reading(THREE, judge=judge)) is None
    assert len(asked) == perm(36, 3)


@pytest.mark.clause("trick.one-suit")
@pytest.mark.parametrize("text", ["P12 P11 P10", "R2 P12 S7 R1"])
def test_one_trick_judged_otherwise_is_found(text):
    odd, rules = cards(text), jt.Rules(len(text.split()))
    right = jt.judge_trick(odd).index
    case = verify.difference(
        rules, Reading(rules, judge=lambda t: 1 if t == odd else jt.judge_trick(t).index)
    )
    assert (case.about, case.a, case.b, case.cards_per_hand) == ("winner", (right,), (1,), 1)
    assert jt.read_record(case.record).result.tricks[0].cards == odd
    assert f"seat 1 takes it with {odd[1]}." in case.message()
    assert f"席1が{odd[1].name('ja')}で勝ちます。" in case.message("ja")


@pytest.mark.parametrize(
    ("changes", "about"), [({"break_on": "void"}, "cards"), ({"first_leader": "rotate"}, "leader")]
)
def test_a_shared_judge_hides_no_other_difference(changes, about):
    def never_the_usual(trick):
        return (jt.judge_trick(trick).index + 1) % 3

    a, b = (jt.Rules(3, break_timing="next-trick", **each) for each in ({}, changes))
    pair = Reading(a, judge=never_the_usual), Reading(b, judge=never_the_usual)
    case = verify.difference(*pair)
    assert case.about == about
    assert not any(verify.fits(case.record, pair).values())


def lowest_wins(trick):
    return min(range(len(trick)), key=lambda place: trick[place].rank)


@pytest.mark.parametrize("tricks", [1, 2])
def test_a_score_case_is_one_that_a_shared_judge_gives_to_that_seat(tricks):
    pair = [
        Reading(THREE, judge=lowest_wins, score=score)
        for score in (lambda taken: 0, lambda taken: int(len(taken) >= 3 * tricks))
    ]
    case = verify.difference(*pair)
    reports = [verify.judge_record(case.record, each) for each in pair]
    assert [(each.totals, each.conflicts) for each in reports] == [(case.a, ()), (case.b, ())]


@pytest.mark.slow
def test_a_leader_case_keeps_to_a_shared_legal_that_our_rules_would_refuse():
    def off_suit(hand, trick, broken):
        return [card for card in hand if not trick or card.suit != trick[0].suit] or hand

    pair = [Reading(each, legal=off_suit) for each in (THREE, jt.Rules(3, first_leader="rotate"))]
    case = verify.difference(*pair)
    assert (case.about, *verify.fits(case.record, pair).values()) == ("leader", None, None)


@pytest.mark.slow
def test_a_leader_case_is_not_called_smallest_after_a_sample():
    case = verify.difference(THREE, Reading(jt.Rules(3, first_leader="rotate"), legal=usual))
    assert (case.about, case.exact) == ("leader", False)
    assert "A smaller case may exist." in case.message()


@pytest.mark.parametrize(
    ("legal", "fault"),
    [
        (lambda *_: 1 / 0, "raised ZeroDivisionError: 'division by zero'"),
        (lambda *_: (1 / 0 for _ in "x"), "raised ZeroDivisionError"),
        (lambda hand: hand, "raised TypeError"),
        (lambda *_: None, "must be a collection of cards"),
        (lambda *_: ["R1"], "must be a Card"),
        (lambda *_: [], "it allows no card"),
        (lambda *_: cards("R1 S2"), "it allows S2, which the hand doesn't hold"),
        (lambda *_: itertools.cycle(cards("R1")), "R1 is twice"),
    ],
)
def test_a_faulty_legal_is_reported_with_its_input(legal, fault):
    with pytest.raises(jt.InvalidValue) as caught:
        verify.difference(THREE, Reading(THREE, legal=legal))
    assert str(caught.value).startswith("legal(hand=CardSet(R1), trick=(), broken=False) ")
    assert fault in str(caught.value)


@pytest.mark.parametrize("answer", [3, -1, True, 1.0, None, "0", jt.parse_card("R3")])
def test_a_faulty_judge_is_reported_with_its_input(answer):
    with pytest.raises(jt.InvalidValue, match=r"^judge\(trick=\(R1, R2, R3\)\) gave an impossible"):
        verify.difference(THREE, Reading(THREE, judge=lambda trick: answer))


def test_the_users_own_error_is_kept_as_the_cause():
    with pytest.raises(jt.InvalidValue, match=r"^judge\(trick=") as caught:
        verify.impact(THREE, Reading(THREE, judge=lambda trick: trick[3]), deals=1, seed=0)
    assert isinstance(caught.value.__cause__, IndexError)


def test_the_message_lists_all_that_sets_a_reading_apart():
    house = Reading(jt.Rules(3, break_on="void", void_bomb="forced"), judge=lambda trick: 0)
    case = verify.difference(THREE, house)
    assert "\nB (break_on=void, void_bomb=forced, judge=<lambda>): " in case.message()
    assert "「必ず出す」、勝敗の判定を<lambda>とするルール）" in case.message("ja")


def test_a_reading_is_a_checked_value():
    reading = Reading(THREE, legal=usual, judge=len)
    assert repr(reading) == "Reading(Rules(players=3), legal=usual, judge=len)"
    assert {pickle.loads(pickle.dumps(Reading(THREE, judge=len)))} == {Reading(THREE, judge=len)}
    with pytest.raises(TypeError, match="legal must be a function or None, not str"):
        Reading(THREE, legal="any")
    with pytest.raises(TypeError, match="rules must be a Rules"):
        Reading(usual)


def test_a_callable_object_needs_no_hash():
    class Always(list):
        def __call__(self, trick):
            return self[0]

    first, last = (Reading(THREE, judge=Always([index])) for index in (0, 2))
    record = "jantrick 1\nplayers: 3\ndeal 1\nleader: 0\ntrick: S5 S8 R1\ntrick: S1\n"
    found = verify.fits(record, [first, last])
    assert (found[first], found[last].refusal.clause) == (None, "play.follow-suit")
