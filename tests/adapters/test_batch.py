import copy
import pickle
import sys
import tracemalloc
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count

import attrs
import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import jantrick as jt
from jantrick import testing
from jantrick.adapters import observation
from jantrick.adapters.batch import Batch
from jantrick.verify import Reading

DECK = list(jt.DECK)
ARRAYS = "seat", "observation", "action_mask", "rewards", "terminated"
ANY_RULES = st.builds(attrs.evolve, testing.rules(house_rules=True), deals=st.integers(1, 3))


def at_random(mask, rng):
    return (rng.random(mask.shape) * mask).argmax(axis=1)


def deal_length(rules):
    return 36 + 2 * rules.players * rules.passing


def started(rules=None, size=3, steps=0, seed=1):
    batch, rng = Batch(rules or jt.Rules(), size, seed=seed), np.random.default_rng(0)
    step = batch.reset()
    for _ in range(steps):
        step = batch.step(at_random(step.action_mask, rng))
    return batch, step


class Shadow:
    """One table followed by `apply`. It takes only the deals and the draws from the batch."""

    def __init__(self, batch, index):
        self.shown = lambda: batch.state(index)
        self.start()

    def start(self):
        self.state, self.picked = jt.timeline(self.shown())[0], None
        assert isinstance(self.state, jt.Dealing)
        self.let_the_table_move()

    def let_the_table_move(self):
        while isinstance(self.state, jt.Dealing | jt.ChoosingLeader):
            move = jt.history(self.shown())[len(jt.history(self.state))]
            self.state = jt.apply(self.state, move)
            assert self.state == self.shown() or isinstance(move, jt.Deal)

    def check(self, step, index):
        seat = jt.to_act(self.state)[0]
        view = jt.view(self.state, seat)
        allowed = [card in view.playable and card != self.picked for card in DECK]
        assert step.seat[index] == seat
        assert step.action_mask[index].tolist() == allowed
        assert np.array_equal(step.observation[index], observation(view, self.picked))

    def take(self, action):
        """Gives the rewards, and whether the match ended."""
        seat, card, before = jt.to_act(self.state)[0], DECK[action], self.state.totals
        if isinstance(self.state, jt.Playing):
            self.state = jt.advance(jt.apply(self.state, jt.Play(seat, card)))
        elif self.picked:
            self.state = jt.advance(jt.apply(self.state, jt.Pass(seat, self.picked, card)))
            self.picked = None
        else:
            self.picked = card
        rewards = np.subtract(self.state.totals, before).tolist()
        over = isinstance(self.state, jt.Finished)
        self.start() if over else self.let_the_table_move()
        return rewards, over


@settings(max_examples=25)
@given(ANY_RULES, st.integers(0, 2**256 - 1))
@example(jt.Rules(), 0)
@example(jt.Rules(3, first_leader="rotate", void_bomb="forced", break_on="void"), 1)
@example(jt.Rules(first_leader="last-trick", break_timing="next-trick", deals=2), 2)
def test_every_step_is_the_engines_through_a_match_and_into_the_next(rules, seed):
    follow_the_engine(rules, seed)


def follow_the_engine(rules, seed):
    batch, step = started(rules, seed=seed)
    shadows, rng = [Shadow(batch, index) for index in range(3)], np.random.default_rng(seed)
    assert not step.rewards.any()
    assert not step.terminated.any()
    for number in range(rules.deal_count * deal_length(rules) + 12):
        for index, shadow in enumerate(shadows):
            shadow.check(step, index)
        actions = at_random(step.action_mask, rng)
        step = batch.step(actions)
        outcomes = list(zip(step.rewards.tolist(), step.terminated, strict=True))
        assert outcomes == list(map(Shadow.take, shadows, actions))
        assert batch.state(number % 3) == shadows[number % 3].state


def test_the_bonus_is_in_the_rewards_and_the_totals():
    rules = jt.Rules(3, deals=2, passing=False, all_bombs=200, bomb_points=-1)
    batch, step = started(rules, size=300, steps=36)
    earned = np.flatnonzero(step.rewards.max(axis=1) > 200)
    assert earned.size
    for index in earned:
        state = batch.state(index)
        assert tuple(step.rewards[index]) == state.totals
        assert np.array_equal(
            step.observation[index], observation(jt.view(state, step.seat[index]))
        )


def interrupted(call, line):
    """Whether Ctrl-C, at that line of those that the call runs in the batch's file, stopped it."""
    lines = count()

    def trace(frame, event, _):
        # No signal is heard between the end of a `with` block and its lock's release.
        if event == "line" and not leaving(frame) and next(lines) == line:
            raise KeyboardInterrupt
        return trace if frame.f_globals["__name__"] == Batch.__module__ else None

    def leaving(frame):
        first = entered.setdefault((frame.f_code, frame.f_lineno), frame.f_lasti)
        return first != frame.f_lasti

    before, entered = sys.gettrace(), {}
    sys.settrace(trace)
    try:
        call()
    except KeyboardInterrupt:
        return True
    finally:
        sys.settrace(before)
    return False


@pytest.mark.parametrize("steps", [7, 20, 43])  # the exchange, a card, and the end of a deal
def test_a_step_that_is_interrupted_happens_whole_or_not_at_all(steps):
    original, step = started(jt.Rules(deals=2), steps=steps)
    actions, done = step.action_mask.argmax(axis=1), copy.copy(original)
    after = done.step(actions)
    following = after.action_mask.argmax(axis=1)
    expected = copy.copy(done).step(following)
    for line in count():
        batch = pickled(original)
        if not interrupted(lambda batch=batch: batch.step(actions), line):
            break
        if batch.state(0) == original.state(0):
            assert batch.step(actions) == after
        assert batch.step(following) == expected
    assert line > 20


def test_of_threads_that_give_the_same_actions_only_one_is_taken():
    (batch, step), (twin, _) = started(size=4096, steps=8), started(size=4096, steps=8)

    def attempt(actions):
        with suppress(jt.IllegalMove):
            return batch.step(actions)

    with ThreadPoolExecutor(4) as pool:
        for _ in range(20):
            actions = step.action_mask.argmax(axis=1)
            step = twin.step(actions)
            assert list(filter(None, pool.map(attempt, [actions] * 4))) == [step]


def test_the_arrays_have_pettingzoos_types():
    _, step = started(jt.Rules(3), size=5)
    found = [(getattr(step, name).shape, getattr(step, name).dtype) for name in ARRAYS]
    assert found == [
        ((5,), np.int64),
        ((5, 978), np.float32),
        ((5, 36), np.int8),
        ((5, 3), np.float32),
        ((5,), bool),
    ]


def test_no_observation_depends_on_a_hidden_card():
    """Seat 2 passes other cards in a twin, which changes every hand but seat 0's."""
    (one, a), (twin, b) = started(size=300, steps=4), started(size=300, steps=4)
    alike, compared, rng = np.ones(300, bool), 0, np.random.default_rng(0)
    for number in range(20):
        watched = alike & ((a.seat == 0) | (number in (2, 3)))  # seat 3 has yet to get its card
        assert np.array_equal(a.observation[watched], b.observation[watched])
        assert np.array_equal(a.action_mask[watched], b.action_mask[watched])
        compared += watched.sum()
        if number < 2:
            ours, theirs = at_random(a.action_mask, rng), at_random(b.action_mask, rng)
        else:
            both = a.action_mask & b.action_mask
            alike &= both.any(axis=1)
            shared = at_random(both, rng)
            ours = np.where(alike, shared, a.action_mask.argmax(axis=1))
            theirs = np.where(alike, shared, b.action_mask.argmax(axis=1))
        a, b = one.step(ours), twin.step(theirs)
    assert compared > 1000
    assert sum(one.state(i).hands != twin.state(i).hands for i in np.flatnonzero(alike)) > 50


def test_deals_and_draws_are_even_and_a_reset_deals_afresh():
    batch, first = started(jt.Rules(passing=False), size=8000)
    hands = first.observation[:, :36]
    assert len({hand.tobytes() for hand in hands}) > 7990
    assert np.abs(hands.mean(axis=0) - 1 / 4).max() < 0.02  # four standard errors
    assert np.abs(np.bincount(first.seat) / 8000 - 1 / 4).max() < 0.02
    assert batch.reset() != first


def test_the_seed_and_the_actions_fix_the_arrays():
    assert started(steps=200)[1] == started(steps=200)[1] != started(steps=200, seed=2)[1]


def pickled(value):
    return pickle.loads(pickle.dumps(value))


def through_read_only_memory(value):
    """As a library does that shares arrays between processes."""
    buffers = []
    data = pickle.dumps(value, 5, buffer_callback=buffers.append)
    return pickle.loads(data, buffers=map(bytes, buffers))


@pytest.mark.parametrize("steps", [3, 47, 70])
@pytest.mark.parametrize("clone", [copy.copy, pickled, through_read_only_memory])
def test_a_copy_goes_on_as_the_original_does(steps, clone):
    batch, step = started(jt.Rules(deals=2, first_leader="rotate"), steps=steps)
    other = clone(batch)
    assert (other.state(1), clone(step)) == (batch.state(1), step)
    for _ in range(100):
        actions = step.action_mask.argmax(axis=1)
        step = batch.step(actions)
        assert other.step(actions) == step


def test_the_arrays_are_the_callers():
    (batch, step), (twin, _) = started(steps=40), started(steps=40)
    kept = []
    for _ in range(8):
        actions = step.action_mask.argmax(axis=1)
        for name in ARRAYS:
            getattr(step, name).fill(1)
        kept.append(step)
        step = batch.step(actions)
        assert step == twin.step(actions)
    assert all((getattr(each, name) == 1).all() for each in kept for name in ARRAYS)


def test_an_illegal_action_names_its_table_and_clause_and_no_table_moves():
    rules, rng, clauses = jt.Rules(void_bomb="forced"), np.random.default_rng(0), Counter()
    (batch, step), (twin, _) = started(rules, size=8), started(rules, size=8)
    for number in range(30):
        actions, index = at_random(step.action_mask, rng), number % 8
        for action in np.flatnonzero(step.action_mask[index] == 0):
            with pytest.raises(jt.IllegalMove, match=f"^table {index}: ") as caught:
                batch.step(np.where(np.arange(8) == index, action, actions))
            assert f"[{caught.value.refusal.clause}]" in str(caught.value)
            clauses[caught.value.refusal.clause] += 1
        step = batch.step(actions)
        assert step == twin.step(actions)
    assert {"pass.exchange", "play.from-hand", "play.follow-suit"} < set(clauses)


@pytest.mark.parametrize("kind", [np.int8, np.uint8, np.int32, np.uint64, ">i4"])
def test_any_kind_of_integer_will_do(kind):
    (twin, step), small = started(), np.dtype(kind).type
    batch = Batch(jt.Rules(), small(3), seed=small(1))
    assert batch.reset() == step
    for _ in range(50):
        actions = 35 - step.action_mask[:, ::-1].argmax(axis=1)
        step = twin.step(actions.tolist())
        assert batch.step(np.broadcast_to(actions.astype(kind)[:, None], (3, 2))[:, 0]) == step
    assert batch.state(small(2)) == twin.state(2)


def stepped(actions):
    return started()[0].step(actions)


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: stepped([0.0] * 3), TypeError, r"ints with shape \(3,\).* not of float64"),
        (lambda: stepped([True] * 3), TypeError, "not of bool"),
        (lambda: stepped(DECK[:3]), TypeError, "not of object"),
        (lambda: stepped([[0]] * 3), jt.InvalidValue, r"shape \(3,\).* not with shape \(3, 1\)"),
        (lambda: stepped(0), jt.InvalidValue, r"not with shape \(\)"),
        (lambda: stepped([0, 64, 0]), jt.InvalidValue, "table 1: .* from 0 to 35, not 64"),
        (lambda: stepped([0, 0, -1]), jt.InvalidValue, "table 2: .* from 0 to 35, not -1"),
        (lambda: started()[0].state(3), jt.InvalidValue, "must be from 0 to 2, not 3"),
        (lambda: Batch(jt.Rules(), 1, seed=1).step([0]), jt.InvalidValue, r"reset\(\) first"),
        (lambda: Batch(jt.Rules(), 1, seed=1).state(0), jt.InvalidValue, r"reset\(\) first"),
        (lambda: Batch(Reading(jt.Rules()), 1, seed=1), TypeError, "must be a Rules"),
        (lambda: Batch(4, 1, seed=1), TypeError, "rules must be a Rules"),
        (lambda: Batch(jt.Rules(), 0, seed=1), jt.InvalidValue, "size must be from 1 to"),
        (lambda: Batch(jt.Rules(), 10**9, seed=1), jt.InvalidValue, "size must be from 1 to"),
        (lambda: Batch(jt.Rules(), 1, seed=-1), jt.InvalidValue, "seed must be from 0"),
    ],
)
def test_bad_input_is_named(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_a_repr_shows_no_card_and_no_seed():
    assert list(map(repr, started())) == [
        "<Batch of 3 tables, Rules(players=4)>",
        "<seat, observation, action_mask, rewards, terminated of 3 tables>",
    ]


def test_memory_does_not_grow_with_the_matches_played():
    batch, step = started(jt.Rules(deals=1), size=64)
    held = []
    tracemalloc.start()
    for _ in range(12):
        for _ in range(44):
            step = batch.step(step.action_mask.argmax(axis=1))
        held.append(tracemalloc.get_traced_memory()[0])
    tracemalloc.stop()
    assert held[-1] < 1.1 * held[1]
