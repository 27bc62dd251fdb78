"""The compiled loop against the engine, and the fairness of its random choices."""

import struct
from collections import Counter
from math import sqrt
from random import Random

import pytest

import jantrick as jt
from jantrick._old import kernel_options
from jantrick._rules.cards import card_set
from jantrick.simulation._chunks import facts_of, played_deal
from jantrick.simulation._compiled import compiled
from jantrick.simulation._playout import OFFERED, PLAYED, SEATS, below, new_work, play_deals
from jantrick.simulation._tally import counts_of, new_tally
from jantrick.verify import Reading

READINGS = [
    rules
    for players in (3, 4)
    for rules in jt.Rules(players, passing=False).readings()
    if rules.first_leader == "draw"
]
each_reading = pytest.mark.parametrize("rules", READINGS, ids=repr)


def generator(seed):
    return struct.unpack("<4I", Random(str(seed)).randbytes(16))


def logged_deals(rules, deals, tally):
    """Each deal of the compiled loop, as the seat, the legal cards and the card of each play."""
    state, work = generator(rules), new_work()
    for _ in range(deals):
        state = compiled()(1, rules.players, kernel_options(rules), state, work, tally)
        yield list(zip(*(work[part : part + 36] for part in (SEATS, OFFERED, PLAYED)), strict=True))


@each_reading
def test_the_compiled_loop_agrees_with_apply_move_for_move(rules):
    tally, expected = new_tally(), Counter()
    for plays in logged_deals(rules, 150, tally):
        hands = [sum(card for who, _, card in plays if who == n) for n in range(rules.players)]
        state = jt.apply(jt.new_match(rules), jt.Deal(map(card_set, hands)))
        state = jt.apply(state, jt.ChooseLeader(plays[0][0]))
        for seat, legal, card in plays:
            assert [(move.seat, move.card) for move in jt.legal_moves(state)] == [
                (seat, each) for each in card_set(legal)
            ]
            state = jt.apply(state, jt.Play(seat, *card_set(card)))
        expected.update(facts_of(played_deal(state.result), Reading(rules)))
    assert counts_of(tally) == expected
    at_once = new_tally()
    compiled()(150, rules.players, kernel_options(rules), generator(rules), new_work(), at_once)
    assert at_once == tally


@each_reading
def test_cpython_and_numba_play_the_same_deals(rules):
    def run(play):
        work, tally = new_work(), new_tally()
        end = play(100, rules.players, kernel_options(rules), generator(rules), work, tally)
        return end, work, tally

    assert run(play_deals) == run(compiled())


def test_the_generator_stays_within_32_bit_words():
    state = (2**32 - 1,) * 4
    for _ in range(1000):
        state, number = below(state, 36)
        assert 0 <= number < 36
        assert all(0 <= word < 2**32 for word in state[:3])


def assert_even(counts, cells):
    """Pearson's statistic is within five standard deviations of its mean."""
    expected = sum(counts.values()) / cells
    assert len(counts) == cells
    statistic = sum((count - expected) ** 2 / expected for count in counts.values())
    assert statistic < cells - 1 + 5 * sqrt(2 * (cells - 1))


@pytest.mark.parametrize("players", [3, 4])
def test_deals_leaders_and_choices_are_even(players):
    deals = list(logged_deals(jt.Rules(players), 6000, new_tally()))
    holders = [{card: seat for seat, _, card in plays} for plays in deals]
    assert_even(Counter(each for held in holders for each in held.items()), 36 * players)
    # The deck isn't sorted between deals, so a weak shuffle would tie each deal to the last.
    pairs = zip(holders[::2], holders[1::2], strict=True)
    assert_even(Counter((a[card], b[card]) for a, b in pairs for card in a), players**2)
    assert_even(Counter(plays[0][0] for plays in deals), players)
    choices = [(legal, card) for plays in deals for _, legal, card in plays]
    for size in range(2, 9):
        places = (legal & (card - 1) for legal, card in choices if legal.bit_count() == size)
        assert_even(Counter(map(int.bit_count, places)), size)
