import pickle
import random

import pytest

pytest.importorskip("pettingzoo")  # it doesn't install on the newest Python

import numpy as np
from pettingzoo import test as official
from pettingzoo.test.state_test import test_state_space as check_state_space

import jantrick as jt
from jantrick.adapters import actions_of, observation
from jantrick.adapters.pettingzoo import env, raw_env
from jantrick.verify import Reading

RULES = [
    jt.Rules(),
    jt.Rules(3, void_bomb="last-resort", first_leader="rotate"),
    jt.Rules(deals=2, break_on="void", void_bomb="forced", passing=False),
    jt.Rules(deals=2, bomb_points=-20, all_bombs=200, tie="last", breaking=False),
]
each_rules = pytest.mark.parametrize("rules", RULES, ids=repr)
DECK = list(jt.DECK)


def legal(table):
    return np.flatnonzero(table.last()[0]["action_mask"]).tolist()


def started(rules=RULES[0], steps=0, **options):
    table, rng = env(rules, **options), random.Random(0)
    table.reset(seed=7)
    for _ in range(steps):
        table.step(rng.choice(legal(table)))
    return table


# The suite warns of dict observations in every environment but its own card and board games.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)")
@each_rules
def test_passes_pettingzoos_own_tests(rules):
    official.api_test(env(rules), num_cycles=200)
    official.seed_test(lambda: env(rules), num_cycles=200)


def test_passes_pettingzoos_render_test():
    official.render_test(env)


@each_rules
def test_follows_a_match_of_the_engine(rules):
    table, rng = started(rules), random.Random(1)
    match, earned = jt.advance(jt.new_match(rules, seed=7)), dict.fromkeys(table.agents, 0)
    while not isinstance(match, jt.Finished):
        seat = jt.to_act(match)[0]
        moves = [actions_of(move) for move in jt.legal_moves(match, seat)]
        move = rng.choice(jt.legal_moves(match, seat))
        for place, action in enumerate(actions := actions_of(move)):
            assert table.agent_selection == f"player_{seat}"
            assert table.unwrapped.view(f"player_{seat}") == jt.view(match, seat)
            assert legal(table) == sorted({m[place] for m in moves if m[:place] == actions[:place]})
            masks = [table.observe(agent)["action_mask"] for agent in table.agents]
            assert [mask.any() for mask in masks] == [n == seat for n in range(rules.players)]
            assert masks[seat].dtype == np.int8
            earned[table.agent_selection] += table.last()[1]
            table.step(action)
        match = jt.advance(jt.apply(match, move))
    for agent in table.agent_iter():
        seen, reward, terminated, _, _ = table.last()
        assert (terminated, seen["action_mask"].any()) == (True, False)
        earned[agent] += reward
        table.step(None)
    assert tuple(earned.values()) == match.totals


@pytest.mark.parametrize("steps", [0, 1, 3, 8, 23, 60])
def test_an_observation_is_made_of_the_view_and_the_seats_own_pick_alone(steps):
    table, rng, last = started(), random.Random(0), None
    for _ in range(steps):
        table.step(last := rng.choice(legal(table)))
    for agent in table.agents:
        picking = steps in (1, 3) and agent == table.agent_selection
        expected = observation(table.view(agent), DECK[last] if picking else None)
        assert np.array_equal(table.observe(agent)["observation"], expected)


def test_the_space_has_room_for_any_total_under_the_house_rules():
    space = env(jt.Rules(deals=2, bomb_points=-20, all_bombs=200)).observation_space("player_0")
    totals = space["observation"].low[-4:], space["observation"].high[-4:]
    assert np.array_equal(totals, [[2 * -160] * 4, [2 * 47] * 4])


@pytest.mark.parametrize(("players", "size"), [(3, 978), (4, 979)])
def test_the_layout_is_the_documented_one(players, size):
    table = started(jt.Rules(players), steps=36 + 4 * players + 7 * players + 2)
    for seat, agent in enumerate(table.agents):
        seen, numbers = table.unwrapped.view(agent), table.observe(agent)["observation"]
        seats = [(seat + offset) % players for offset in range(players)]
        tricks, spare = seen.tricks, [()] * (36 // players - len(seen.tricks))

        def by(who, leader, cards):
            return cards[(who - leader) % players :][:1]

        exchange = seen.passed.to_next, seen.passed.to_previous, seen.from_next, seen.from_previous
        rows = [
            seen.hand,
            *([card] for card in exchange),
            *(by(who, seen.leader, seen.current_trick) for who in seats),
            *([by(who, t.leader, t.cards)[0] for t in tricks] for who in seats),
            *([card for t in tricks if t.winner == who for card in t.cards] for who in seats),
            *(t.cards for t in tricks),
            *spare,
        ]
        leaders = [*(t.leader for t in tricks), seen.leader, *spare[1:]]
        assert numbers.tolist() == [
            *(card in row for row in rows for card in DECK),
            *(leader == who for leader in leaders for who in seats),
            *(False, seen.broken, players - 1),
            *(seen.totals[who] for who in seats),
        ]
        assert len(numbers) == size


@each_rules
def test_the_state_has_every_hand_and_stays_in_its_space(rules):
    check_state_space(env(rules))
    table, rng, private = started(rules), random.Random(1), 180 * rules.players
    for _ in table.agent_iter():
        state = table.state()
        assert table.state_space.contains(state)
        seats = state[:private].reshape(rules.players, 180)
        for own, agent in zip(seats, table.possible_agents, strict=True):
            assert own[:36].tolist() == [card in table.view(agent).hand for card in DECK]
            assert np.array_equal(own, table.observe(agent)["observation"][:180])
        assert np.array_equal(state[private:], table.observe("player_0")["observation"][180:])
        table.step(rng.choice(legal(table) or [None]))


def test_a_half_made_pass_shows_to_its_seat():
    table = started()
    action = legal(table)[2]
    table.step(action)
    numbers = table.observe("player_0")["observation"]
    assert np.flatnonzero(numbers[36:180]).tolist() == [action]
    assert numbers[-7] == 1


def test_a_seed_fixes_later_resets_and_the_rules_survive_them():
    def views(table):
        for _ in range(3):
            table.reset()
            yield table.unwrapped.view("player_0")

    first, again = (list(views(started(RULES[1]))) for _ in range(2))
    assert first == again
    assert len({seen.hand for seen in first}) == 3
    assert {seen.rules for seen in first} == {RULES[1]}
    assert list(views(env())) != list(views(env()))


@pytest.mark.parametrize("kind", [np.int8, np.int32, np.uint64])
def test_numpys_integers_count_as_ints(kind):
    table, plain = env(), started()
    table.reset(seed=kind(7))
    for _ in range(50):
        table.step(kind(legal(plain)[-1]))
        plain.step(legal(plain)[-1])
    assert table.view("player_0") == plain.view("player_0")


def test_an_illegal_action_raises_with_its_clause_and_changes_nothing():
    table, rng, clauses = started(render_mode="ansi"), random.Random(0), set()
    for _ in range(30):
        before, allowed = table.render(), legal(table)
        for action in set(range(36)) - set(allowed):
            with pytest.raises(jt.IllegalMove) as caught:
                table.step(action)
            assert f"[{caught.value.refusal.clause}]" in str(caught.value)
            clauses.add(caught.value.refusal.clause)
        assert (table.render(), legal(table)) == (before, allowed)
        table.step(rng.choice(allowed))
    assert clauses >= {"pass.exchange", "play.from-hand", "play.follow-suit", "play.no-bomb-lead"}


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: started().step(-1), jt.InvalidValue, "action must be from 0 to 35, not -1"),
        (lambda: started().step(36), jt.InvalidValue, "action must be from 0 to 35, not 36"),
        (lambda: started().step(None), TypeError, "action must be an int, not None"),
        (lambda: started().observe("player_4"), jt.InvalidValue, "agent must be one of"),
        (lambda: env().reset(seed=-1), jt.InvalidValue, "seed must be from 0"),
        (lambda: env().view("player_0"), jt.InvalidValue, r"call reset\(\) first"),
        (lambda: raw_env().observe("player_0"), jt.InvalidValue, r"call reset\(\) first"),
        (lambda: raw_env().state(), jt.InvalidValue, r"call reset\(\) first"),
        (lambda: raw_env().step(0), jt.InvalidValue, r"call reset\(\) first"),
        (lambda: raw_env(render_mode="ansi").render(), jt.InvalidValue, r"call reset\(\) first"),
        (lambda: env(Reading(jt.Rules(), score=len)), TypeError, "must be a Rules"),
        (lambda: env(3), TypeError, "rules must be a Rules"),
        (lambda: env(render_mode="rgb_array"), jt.InvalidValue, "render_mode must be one of"),
        (lambda: actions_of(jt.Score()), TypeError, "move must be a Pass or a Play, not Score"),
    ],
)
def test_bad_input_is_named(call, error, message):
    with pytest.raises(error, match=message):
        call()


def test_render_shows_the_hands_and_the_trick(capsys):
    table = started(steps=10, render_mode="ansi")
    text = table.render()
    for seat, agent in enumerate(table.agents):
        seen = table.unwrapped.view(agent)
        assert f"hand {seat}: {seen.hand}" in text
    assert f"seat {seen.leader} leads: {seen.current_trick[0]} {seen.current_trick[1]}" in text
    started(steps=10, render_mode="human")
    assert capsys.readouterr().out.endswith(text + "\n\n")


def test_an_environment_pickles_in_mid_pass():
    table = started(steps=3, render_mode="ansi")
    assert pickle.loads(pickle.dumps(table)).render() == table.render()
