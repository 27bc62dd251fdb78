"""`deals_from_seed`, against a server that deals for itself and takes its moves by `submit`."""

import re

import pytest

import jantrick as jt
from jantrick import testing
from tests.kit.running import failure, run


class Server:
    def __init__(self, rules, seed):
        self.state = jt.advance(jt.new_match(rules, seed=seed))

    def take(self, seat, move, turn):
        self.state = jt.submit(self.state, move, by=seat, turn=turn)


class ServerMachine(testing.MatchMachine):
    match_rules = testing.rules(house_rules=True)
    deals_from_seed = True

    def on_start(self):
        self.server = Server(self.state.rules, self.state.seed)

    def on_move(self, move, before):
        if isinstance(move, jt.Pass | jt.Play):
            self.server.take(move.seat, jt.to_data(move), jt.view(before, move.seat).turn)
            assert self.server.state == jt.advance(self.state), "another match"

    def on_refusal(self, move, refusal):
        if jt.to_act(self.state):
            with pytest.raises(jt.IllegalMove) as caught:
                self.server.take(move.seat, jt.to_data(move), jt.view(self.state, move.seat).turn)
            assert caught.value.refusal.clause == refusal.clause


@pytest.mark.slow
@pytest.mark.parametrize("steps", [200, 5], ids=["in steps", "in teardown"])
def test_the_server_follows_whole_matches_from_many_seeds(steps):
    ends = []

    class Counted(ServerMachine):
        def teardown(self):
            super().teardown()
            ends.append(self.server.state)

    run(Counted, 6, stateful_step_count=steps)
    assert len({end.seed for end in ends if isinstance(end, jt.Finished)}) >= 3


def test_without_the_setting_the_server_finds_the_moves_stale():
    class OwnDeals(ServerMachine):
        deals_from_seed = False

        def on_refusal(self, move, refusal):
            pass

    with pytest.raises(jt.IllegalMove) as caught:
        run(OwnDeals, 5)
    assert caught.value.refusal.clause is jt.Clause.TURN_STALE


def test_a_failure_prints_its_seed_and_replays(monkeypatch):
    class Two(ServerMachine):
        match_rules = jt.Rules(3, deals=2)

    def deals_the_same_again(server, seat, move, turn):
        server.state = jt.apply(server.state, jt.from_data(move, jt.Move), by=seat, turn=turn)
        if isinstance(server.state, jt.Scoring):
            server.state = jt.apply(jt.apply(server.state, jt.Score()), jt.history(server.state)[0])
        server.state = jt.advance(server.state)

    with monkeypatch.context() as patch:
        patch.setattr(Server, "take", deals_the_same_again)
        _, output = failure(Two, match="another match")
        with pytest.raises(AssertionError, match="another match"):
            Two.replay(output)
    Two.replay(output)
    with pytest.raises(jt.InvalidValue, match="needs a line such as '# seed: 7'"):
        Two.replay(re.sub("# seed.*", "", output))
    with pytest.raises(jt.InvalidValue, match="deal 1 is not what seed 77 gives"):
        Two.replay(re.sub("# seed.*", "# seed: 77", output))
