"""Cards, sets of cards, and the ways to spell them."""

import operator
from collections.abc import Set

import pytest
from hypothesis import given
from hypothesis import strategies as st

import jantrick as jt
from tests.helpers import card, cards

some_cards = st.frozensets(st.sampled_from(list(jt.DECK)))


def test_a_card_is_its_suit_and_rank():
    made = jt.Card(jt.Suit.SCISSORS, 8)
    assert (made, made.suit, made.rank, str(made)) == (card("S8"), "scissors", 8, "S8")
    assert [jt.Card(each.suit, each.rank) for each in jt.DECK] == sorted(set(jt.DECK))
    assert f"{made:>4}|{made}" == "  S8|S8"
    bomb = jt.Card(jt.Suit.PAPER, 9)
    assert (bomb.is_bomb, bomb.points, jt.CardSet([bomb])) == (True, -4, {card("P9")})
    assert len({hash(each) for each in jt.DECK}) == 36


@pytest.mark.parametrize("each", jt.DECK, ids=str)
def test_a_card_is_read_back_from_its_names(each):
    assert jt.parse_cards(f"{each.name()} {each.name('ja')}、{each.name()}") == (each,) * 3


def test_cards_as_the_rule_sheet_and_its_players_write_them():
    assert (card("S8").name(), card("S8").name("ja")) == ("scissors 8", "チョキ8")
    for typed in (
        "チョキの［５］",
        "チョキの5",
        "チョキ ［５］",
        "ﾁｮｷの[5]",
        "チ５",
        "5 of scissors",
        "5 OF Scissors",
    ):
        assert card(typed) == card("S5")
    assert jt.parse_cards("グ1 5 of rock パーの 3 2 S") == jt.parse_cards("R1 R5 P3 S2")
    with pytest.raises(jt.InvalidValue) as caught:
        jt.parse_cards("S1 5 of spades")
    assert caught.value.message().startswith("'5' is not a card")
    assert caught.value.message("ja").startswith("'5'はカードとして読めません")


@given(some_cards, some_cards)
def test_card_sets_behave_as_frozensets(left, right):
    ours, theirs = jt.CardSet(left), jt.CardSet(right)
    assert isinstance(ours, Set)
    assert (list(ours), len(ours), hash(ours)) == (sorted(left), len(left), hash(left))
    assert [each in ours for each in jt.DECK] == [each in left for each in jt.DECK]
    for pair in (ours, theirs), (ours, right), (left, theirs), (ours, left), (ours, ours):
        plain = [frozenset(each) for each in pair]
        for combine in operator.and_, operator.or_, operator.sub, operator.xor:
            assert combine(*pair) == jt.CardSet(combine(*plain))
            assert type(combine(*pair)) is jt.CardSet
        for compare in operator.eq, operator.le, operator.gt:
            assert compare(*pair) == compare(*plain)


def test_a_card_set_holds_cards_alone_and_each_once():
    held = jt.CardSet(cards("P1 R2 P1"))
    assert (str(held), repr(held), repr(jt.CardSet())) == ("R2 P1", "CardSet(R2 P1)", "CardSet()")
    assert "R2" not in held
    assert held != cards("R2 P1")


@pytest.mark.parametrize(
    ("name", "spellings"),
    [
        ("S8", "s8|8S|C8|c08|S008|008s|scissors8|Scissors 8|8 SCISSORS|Ｓ８|チョキ8|ﾁｮｷ8|８ちょき"),
        ("R10", "R10|10r|G010|rock 10|グー10|ｸﾞｰ１０|ぐー　10|ク\u3099ー10| R10\n|\ufeffR10\u200b"),
        ("P1", "p1|1p|PAPER1|パー1|ﾊﾟｰ1|ぱー01|P 1|P1,|" + "0" * 30 + "P1"[::-1]),
    ],
)
def test_spellings_of_a_card(name, spellings):
    assert {str(jt.parse_card(each)) for each in spellings.split("|")} == {name}


@pytest.mark.parametrize(
    "typed",
    ["R0", "R13", "R100", "X1", "R", "1", "R1²", "R①", "R٣", "R-1", "R1S2", "0" * 31 + "1P"],
)
def test_what_is_no_card(typed):
    with pytest.raises(jt.InvalidValue, match=f"^'{typed}' is not a card"):
        jt.parse_cards(f"S5 {typed} S6")


def test_several_cards_keep_their_order():
    assert list(map(str, cards("S5,S8、r1　rock 2\t3 paper S5"))) == [
        "S5", "S8", "R1", "R2", "P3", "S5",
    ]  # fmt: skip
    assert cards(" ") == ()
