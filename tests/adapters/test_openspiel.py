import pickle
import random
import unittest

import numpy as np
import pytest

pytest.importorskip("pyspiel")  # it has no wheel for the newest Python

import pyspiel
from open_spiel.integration_tests import api_test
from open_spiel.python import observation, rl_environment
from open_spiel.python.algorithms import generate_playthrough, ismcts, mcts

import jantrick as jt
from jantrick.adapters import actions_of
from jantrick.adapters.openspiel import load_game
from jantrick.verify import Reading

RULES = [
    jt.Rules(deals=1),
    jt.Rules(3, deals=2, void_bomb="last-resort", first_leader="rotate"),
    jt.Rules(deals=2, break_on="void", break_timing="next-trick", first_leader="last-trick"),
    jt.Rules(3, void_bomb="forced", passing=False),
    jt.Rules(3, deals=2, bomb_points=-20, tie="last", breaking=False),
]
each_rules = pytest.mark.parametrize("rules", RULES, ids=repr)


def walk(game, seed=0):
    rng, state = random.Random(seed), game.new_initial_state()
    while not state.is_terminal():
        yield state
        state = state.child(rng.choice(state.legal_actions()))
    yield state


def at_move(rules, number):
    return next(each for each in walk(load_game(rules)) if each.move_number() == number)


@pytest.mark.parametrize("rules", [jt.Rules(), jt.Rules(deals=1, all_bombs=50), *RULES], ids=repr)
def test_passes_openspiels_own_test(rules):
    pyspiel.random_sim_test(load_game(rules), num_sims=2, serialize=True, verbose=False)


@pytest.mark.parametrize("rules", [jt.Rules(), jt.Rules(3, deals=1)], ids=repr)
def test_passes_openspiels_api_test(rules):
    """The checks that it makes of every game too large to walk whole."""

    class Checks(api_test.EnforceAPIOnPartialTreeBase):
        game, game_name = load_game(rules), "python_jantrick"

    np.random.seed(0)
    random.seed(0)
    result = unittest.defaultTestLoader.loadTestsFromTestCase(Checks).run(unittest.TestResult())
    assert (result.errors, result.failures) == ([], [])
    assert result.testsRun >= 5


@pytest.mark.parametrize("number", [0, 1, 6, 35, 36])
def test_a_seat_sees_its_cards_as_they_are_dealt_and_no_others(number):
    state, deck = at_move(RULES[0], number), list(jt.DECK)
    for player in range(4):
        own = sorted(state.history()[player::4])
        assert np.flatnonzero(state.observation_tensor(player)[:-7]).tolist() == own
        shown = [f"hand: {jt.CardSet(deck[action] for action in own)}"] if own else []
        assert state.observation_string(player).splitlines()[3:] == shown
        assert state.information_state_string(player).splitlines()[3:] == shown


@pytest.mark.parametrize("rules", RULES[1:3], ids=repr)
def test_the_text_names_the_coming_leader(rules):
    states = list(walk(load_game(rules)))
    coming = f"seat {states[-1].view(0).results[1].tricks[0].leader} will lead"
    for state in states:
        seen = state.view(0)
        waiting = seen.deal_number == 2 and seen.phase in (jt.Phase.DEALING, jt.Phase.PASSING)
        for text in state.observation_string(0), state.information_state_string(1), str(state):
            assert [line for line in text.splitlines() if "will" in line] == [coming] * waiting


@each_rules
def test_rules_survive_a_name_and_a_pickle(rules):
    game = load_game(rules)
    for copy in (pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game))):
        assert copy.rules == copy.new_initial_state().view(0).rules == rules


@pytest.mark.parametrize(
    ("parameters", "lowest", "highest", "total"),
    [
        ("deals=1", -36, 27, -9),
        ("deals=2,bomb_points=-3", -54, 54, 0),
        ("deals=1,bomb_points=-20", -180, 27, -153),
        ("deals=1,all_bombs=50", -32, 41, None),
        ("deals=2,bomb_points=-1,all_bombs=200", -16, 436, None),
    ],
)
def test_the_utilities_are_those_of_the_house_rules(parameters, lowest, highest, total):
    game, kinds = pyspiel.load_game(f"python_jantrick({parameters})"), pyspiel.GameType.Utility
    assert (game.min_utility(), game.max_utility(), game.utility_sum()) == (lowest, highest, total)
    assert game.get_type().utility == (kinds.GENERAL_SUM if total is None else kinds.CONSTANT_SUM)


def test_a_reading_is_refused():
    with pytest.raises(TypeError, match="must be a Rules"):
        load_game(Reading(jt.Rules(), score=len))


def test_parameters_are_the_fields_of_rules():
    assert pyspiel.load_game("python_jantrick").rules == jt.Rules()
    assert pyspiel.load_game("python_jantrick", {"players": 3}).rules == jt.Rules(3)
    with pytest.raises(jt.InvalidValue, match="void_bomb must be one of"):
        pyspiel.load_game("python_jantrick(void_bomb=never)")


@each_rules
def test_follows_a_match_of_the_engine(rules):
    rng, match, game = random.Random(1), jt.new_match(rules, seed=1), load_game(rules)
    state, decisions, chances = game.new_initial_state(), 0, 0
    while moves := jt.legal_moves(match, *jt.to_act(match)[:1]):
        move = rng.choice(moves)
        if isinstance(move, jt.Deal):
            for cards in zip(*move.hands, strict=True):
                for card in cards:
                    state.apply_action(list(jt.DECK).index(card))
                    chances += 1
        elif isinstance(move, jt.ChooseLeader) and state.is_chance_node():
            assert rules.first_leader == "draw" or not match.results
            state.apply_action(move.seat)
            chances += 1
        elif isinstance(move, jt.Pass | jt.Play):
            assert state.view(state.current_player()) == jt.view(match, move.seat)
            made = ()
            for place, action in enumerate(actions_of(move)):
                options = [each for each in map(actions_of, moves) if each[:place] == made]
                assert state.legal_actions() == sorted({each[place] for each in options})
                state.apply_action(action)
                made, decisions = (*made, action), decisions + 1
        match = jt.apply(match, move)
    assert state.is_terminal()
    assert state.returns() == list(match.totals)
    assert (
        sum(state.returns())
        == game.utility_sum()
        == (27 + 9 * rules.bomb_points) * rules.deal_count
    )
    assert decisions == game.max_game_length()
    assert chances <= game.max_chance_nodes_in_history()


@each_rules
def test_a_resampled_state_looks_the_same_and_has_a_true_history(rules):
    rng, game, changed = random.Random(2), load_game(rules), 0
    for number, state in enumerate(walk(game)):
        player = number % rules.players
        sample = state.resample_from_infostate(player, rng.random)
        assert sample.information_state_string(player) == state.information_state_string(player)
        assert sample.observation_tensor(player) == state.observation_tensor(player)
        assert sample.current_player() == state.current_player()
        assert sample.legal_actions(player) == state.legal_actions(player) or state.is_chance_node()
        assert len(sample.history()) == number
        changed += str(sample) != str(state)
    assert changed > number / 2


@each_rules
def test_the_information_state_forgets_nothing(rules):
    """Resampling for another seat changes what this one saw, perhaps only in an earlier deal."""
    rng, texts = random.Random(3), {}
    for state in list(walk(load_game(rules)))[40::9]:
        for _ in range(6):
            sample = state.resample_from_infostate(1, rng.random)
            seen = sample.view(0), sample.observation_tensor(0)
            assert texts.setdefault(sample.information_state_string(0), seen) == seen


@pytest.mark.parametrize("rules", [jt.Rules(deals=1), jt.Rules(3, deals=2)], ids=repr)
def test_ismcts_plays_a_whole_match(rules):
    game, rng = load_game(rules), np.random.RandomState(0)
    evaluator = mcts.RandomRolloutEvaluator(random_state=rng)
    bot = ismcts.ISMCTSBot(game, evaluator, uct_c=10, max_simulations=4, random_state=rng)
    state = game.new_initial_state()
    while not state.is_terminal():
        chance = state.is_chance_node()
        state.apply_action(rng.choice(state.legal_actions()) if chance else bot.step(state))
    assert sum(state.returns()) == -9 * rules.deal_count


@pytest.mark.parametrize("deals", [1, 2])
def test_the_learning_environment_plays_a_whole_match(deals):
    environment = rl_environment.Environment(load_game(jt.Rules(deals=deals)))
    step = environment.reset()
    while not step.last():
        step = environment.step([step.observations["legal_actions"][step.current_player()][0]])
    assert sum(step.rewards) == -9 * deals


@pytest.mark.parametrize("number", [5, 37, 60])
def test_clones_and_pickles_are_independent(number):
    state = at_move(RULES[1], number)
    before = str(state), state.history()
    for copy in (state.clone(), pickle.loads(pickle.dumps(state))):
        assert (str(copy), copy.history()) == before
        copy.apply_action(copy.legal_actions()[0])
        assert str(copy) != before[0]
    assert (str(state), state.history()) == before


@pytest.mark.parametrize(
    ("number", "clause"),
    [(5, "deal.hands"), (36, "play.from-hand"), (44, "deal.players"), (45, "play.from-hand")],
)
def test_an_illegal_action_is_refused_and_changes_nothing(number, clause):
    state = at_move(RULES[0], number)
    before = str(state), state.history()
    with pytest.raises(jt.IllegalMove) as caught:
        state.apply_action(max(set(range(36)) - set(state.legal_actions())))
    assert caught.value.refusal.clause == clause
    assert (str(state), state.history()) == before


def test_a_public_observer_sees_as_a_spectator():
    state = at_move(RULES[0], 50)

    def observer(private):
        kind = pyspiel.IIGObservationType(perfect_recall=False, private_info=private)
        return observation.make_observation(state.get_game(), kind)

    public = observer(pyspiel.PrivateInfoType.NONE)
    public.set_from(state, 1)
    assert [public.dict[part].sum() for part in ("hand", "exchange", "played")] == [0, 0, 4]
    assert "hand" not in public.string_from(state, 1)
    assert "hand" not in public.string_from(at_move(RULES[0], 20), 1)
    assert observer(pyspiel.PrivateInfoType.ALL_PLAYERS) is None


@pytest.mark.parametrize("deals", [1, 2])
def test_openspiel_writes_a_playthrough(deals):
    text = generate_playthrough.playthrough(f"python_jantrick(deals={deals})", None, seed=0)
    assert "IsTerminal() = True" in text
    assert ("InformationStateTensor(0)" in text) == (deals == 1)


def test_a_longer_match_refuses_an_information_state_tensor():
    state = at_move(RULES[1], 50)
    for ask in (state.information_state_tensor, state.get_game().information_state_tensor_size):
        with pytest.raises(jt.InvalidValue, match="only with deals=1"):
            ask()


def test_a_private_observer_sees_only_the_hand_and_the_exchange():
    state = at_move(RULES[0], 50)
    kind = pyspiel.IIGObservationType(public_info=False, perfect_recall=False)
    private = observation.make_observation(state.get_game(), kind)
    private.set_from(state, 1)
    assert list(private.tensor) == state.observation_tensor(1)[: 5 * 36]
    assert (
        private.string_from(state, 1).splitlines() == state.observation_string(1).splitlines()[3:6]
    )
