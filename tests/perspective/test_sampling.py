"""`sample_state` fits the view, reaches every layout that fits, and favours none."""

import random
from collections import Counter
from itertools import combinations

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import jantrick as jt
from jantrick import testing
from tests.helpers import card, play, position, walk
from tests.perspective.matches import PASSES, STARTS, after, dealt, match, viewers


def splits(cards, sizes):
    """Every way to take hands of these sizes from the cards."""
    if not sizes:
        yield ()
        return
    for hand in map(jt.CardSet, combinations(cards, sizes[0])):
        yield from ((hand, *rest) for rest in splits(cards - hand, sizes[1:]))


def layouts(state, seat):
    """By brute force, the hands with which the deal could have been played as it was."""
    view, events = jt.view(state, seat), jt.events(state, seat)
    events = events[max(at for at, event in enumerate(events) if isinstance(event, jt.Dealt)) :]
    plays = [jt.Play(event.seat, event.card) for event in events if isinstance(event, jt.Played)]
    hidden = jt.DECK - view.hand - {move.card for move in plays}
    options = {"leader": plays[0].seat, "broken": jt.Broke(None, None) in events}
    found = set()
    for others in splits(hidden, [0 if s == seat else n for s, n in enumerate(view.hand_sizes)]):
        hands = tuple(view.hand if s == seat else hand for s, hand in enumerate(others))
        whole = [{*hand, *(m.card for m in plays if m.seat == s)} for s, hand in enumerate(hands)]
        if view.passed and not (
            view.passed.to_next in whole[(seat + 1) % len(whole)]
            and view.passed.to_previous in whole[seat - 1]
        ):
            continue
        try:
            after(jt.position(whole, rules=state.rules, **options), *plays)
        except jt.IllegalMove:
            continue
        found.add(hands)
    return found


def assert_even(counts, outcomes):
    """Every outcome came, and no other, and Pearson's statistic is within 5 deviations."""
    assert set(counts) == set(outcomes)
    mean, freedom = counts.total() / len(counts), len(counts) - 1
    spread = sum((count - mean) ** 2 / mean for count in counts.values())
    assert spread <= freedom + 5 * (2 * freedom) ** 0.5


def assert_draws_evenly(state, seat):
    expected, view, rng = layouts(state, seat), jt.view(state, seat), random.Random(0)
    drawn = [jt.sample_state(view, rng).hands for _ in range(10 * len(expected))]
    assert_even(Counter(drawn), expected)
    return len(expected)


@pytest.mark.parametrize("name", STARTS)
def test_a_sample_has_the_same_view_at_every_step(name):
    rng = random.Random(0)
    for number, state in enumerate(match(name)):
        every = viewers(state)
        for seat in [every[number % len(every)]] if isinstance(state, jt.Playing) else every:
            view = jt.view(state, seat)
            sample = jt.sample_state(view, rng)
            assert jt.view(sample, seat) == view
            assert jt.events(sample, seat) == jt.events(state, seat)


@settings(max_examples=40)
@given(testing.states(), st.integers(0, 2**32))
def test_a_sample_is_a_sound_state_under_any_reading(state, seed):
    rng = random.Random(seed)
    for seat in (rng.randrange(state.rules.players), None):
        sample = jt.sample_state(jt.view(state, seat), rng)
        assert jt.view(sample, seat) == jt.view(state, seat)
    testing.check_invariants(sample)


@pytest.mark.slow
@pytest.mark.slow
def test_endings_of_dealt_matches_against_enumeration():
    counts = []
    for number, reading in enumerate(jt.Rules(deals=1).readings()[::3]):
        for players, left in [(3, 9), (4, 7)]:
            start = jt.new_match(attrs.evolve(reading, players=players), seed=number)
            state = list(walk(start, number))[-2 - left]
            counts += [assert_draws_evenly(state, seat) for seat in range(players)]
        counts.append(assert_draws_evenly(list(walk(start, number))[-7], None))
    assert (min(counts), len(set(counts)) > 8) == (1, True)


# After the trick each seat has one card left, and 32 are hidden from seat 0. The count of layouts
# is the cards that seat 1 may hold, times those that seat 2 then may.
TELLS = {
    "following": ("R1 R2 R4", {}, 32 * 31),
    "a void": ("R1 S1 R4", {}, 22 * 31),
    "a bomb in suit shows no safe card of it": ("R1 R3 R4", {}, 25 * 31),
    "not once bombs are free": ("R1 R3 R6", {}, 24 * 31),
    "unless the break waits": ("R1 R3 R6", {"break_timing": "next-trick"}, 24 * 23),
    "or a void has broken": ("R1 S1 R6", {"break_on": "void"}, 22 * 31),
    "a forced discard shows no bombs": ("R1 S1 R4", {"void_bomb": "forced"}, 16 * 31),
    "a last resort shows only bombs": ("R1 S3 R4", {"void_bomb": "last-resort"}, 5 * 31),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", TELLS)
def test_what_one_trick_gives_away(name):
    trick, reading, count = TELLS[name]
    spare = "P12", "P9" if "S3" in trick else "P11", "P10"
    hands = [f"{played} {held}" for played, held in zip(trick.split(), spare, strict=True)]
    state = play(position(*hands, rules=jt.Rules(3, **reading)), trick)
    assert assert_draws_evenly(state, 0) == count


@pytest.mark.slow
@pytest.mark.parametrize(("broken", "count"), [(False, 8 * 31), (True, 32 * 31)])
def test_leading_a_bomb_shows_only_bombs_unless_a_position_starts_broken(broken, count):
    state = play(position("R1 P12", "R3 P9", "R4 P10", leader=1, broken=broken), "R3 R4 R1")
    assert assert_draws_evenly(state, 0) == count


def test_whole_samples_are_even_too():
    state, rng = list(walk(jt.new_match(jt.Rules(3, deals=1), seed=5)))[-11], random.Random(0)
    expected = layouts(state, 1)
    assert len(expected) > 3
    view = jt.view(state, 1)
    assert_even(Counter(jt.sample_state(view, rng).hands for _ in range(300)), expected)


def test_hidden_passes_are_even():
    state, rng = after(dealt(deals=1), *PASSES, jt.ChooseLeader(0)), random.Random(0)
    *_, playing, _, _ = walk(state)
    view = jt.view(playing, 0)
    samples = [jt.history(jt.sample_state(view, rng))[1:4] for _ in range(300)]
    assert {passes[0] for passes in samples} == {PASSES[0]}
    assert_even(Counter(passes[1].to_next for passes in samples), state.hands[2] - {card("P3")})
    assert_even(Counter(passes[2].to_previous for passes in samples), state.hands[1] - {card("R1")})


def test_a_pick_that_is_not_yet_exchanged_may_be_any_hidden_card():
    view, rng = jt.view(after(dealt(), *PASSES[:2]), 0), random.Random(0)
    picks = [jt.history(jt.sample_state(view, rng))[2] for _ in range(400)]
    assert_even(Counter(pick.to_next for pick in picks), jt.DECK - view.hand)
    assert_even(Counter(pick.to_previous for pick in picks), jt.DECK - view.hand)


def test_the_generator_alone_decides_and_the_seed_is_new():
    view = jt.view(match("four")[60], 2)
    samples = [jt.sample_state(view, random.Random(number)) for number in range(12)]
    assert jt.sample_state(view, random.Random(0)) == samples[0]
    assert len({sample.seed for sample in samples}) == 12
    assert max(sample.seed for sample in samples).bit_length() == 128
    assert jt.sample_state(jt.view(STARTS["position"], 0), random.Random(0)).seed is None


@pytest.mark.parametrize("sizes", [(1, 9, 2), (1, 8, 25)])
def test_a_false_view_from_a_stored_file_has_no_layout(sizes):
    state = play(position("R1 P12", "R3 P9", "R4 P10", leader=1), "R3 R4 R1")
    view = jt.view(state, 0)
    object.__setattr__(view, "hand_sizes", sizes)
    with pytest.raises(jt.InvalidValue, match=r"^no layout of the hidden cards fits this view$"):
        jt.sample_state(view, random.Random(0))


def test_bad_input_says_what_to_pass():
    wanted = r"^view must be a View, such as view\(state, seat\) gives, not Passing$"
    with pytest.raises(TypeError, match=wanted):
        jt.sample_state(dealt(), random.Random(0))
    with pytest.raises(TypeError, match=r"^rng must be a random\.Random, not int$"):
        jt.sample_state(jt.view(dealt(), 0), 7)
