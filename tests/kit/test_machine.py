"""`MatchMachine` as a user meets it."""

import textwrap
from datetime import timedelta

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import invariant, precondition, rule, run_state_machine_as_test

import jantrick as jt
from jantrick.testing import MatchMachine
from tests.helpers import first, play, position
from tests.kit.running import failure, record_in, run

SHORT = jt.Rules(players=3, deals=1)


class Logged(MatchMachine):
    """Keeps every call of a hook, for each run."""

    def on_start(self):
        self.log = [self.state]
        self.logs.append(self.log)

    def on_move(self, move, before):
        assert jt.apply(before, move) == self.state
        self.log.append(move)

    def on_refusal(self, move, refusal):
        assert jt.check(self.state, move, by=move.seat) == refusal
        self.log.append((move, refusal))

    def teardown(self):
        super().teardown()
        self.log.append(self.state)


@pytest.mark.slow
def test_nine_in_ten_matches_finish_under_the_default_settings(monkeypatch):
    # The checks take most of the time, and have no say in how far a match gets.
    monkeypatch.setattr("jantrick.testing._machine.check_invariants", lambda state: None)
    ends = []

    class Counted(MatchMachine):
        def teardown(self):
            ends.append(self.state)  # before any playing on
            super().teardown()

    run_state_machine_as_test(Counted)
    finished = [end for end in ends if isinstance(end, jt.Finished)]
    assert len(finished) >= 0.9 * len(ends) >= 0.9 * settings().max_examples
    assert max(len(end.results) for end in finished) >= 3
    assert len({end.rules for end in finished}) >= 8


def test_matches_finish_and_invariants_run_despite_few_steps_and_more_rules():
    checked = set()

    class Starved(Logged):
        match_rules, logs = SHORT, []

        @rule()
        def reconnect(self):
            pass

        @precondition(lambda self: not isinstance(self.state, jt.Scoring))
        @invariant()
        def look(self):
            checked.add(type(self.state))

    run(Starved, 5, stateful_step_count=3)
    assert [type(log[-1]) for log in Starved.logs] == [jt.Finished] * 5
    assert checked == {jt.Dealing, jt.Passing, jt.ChoosingLeader, jt.Playing, jt.Finished}


def test_hooks_see_the_start_then_each_move_and_one_refusal_a_state():
    class Watched(Logged):
        match_rules, logs = st.sampled_from([SHORT]), []

    run(Watched, 3)
    for start, *calls, end in Watched.logs:
        assert (start.rules, jt.history(start)) == (SHORT, ())
        assert sorted(map(repr, calls[1::2])) == sorted(map(repr, jt.history(end)))
        assert [type(refusal) for _, refusal in calls[::2]] == [jt.Refusal] * 43


def test_a_replay_makes_the_same_calls_in_the_same_order():
    class Watched(Logged):
        match_rules, logs = jt.Rules(deals=1), []

    run(Watched, 6)
    orders = set()
    for log in list(Watched.logs):
        Watched.replay(jt.write_record(log[-1]))
        assert Watched.logs[-1] == log
        orders.add(tuple(move.seat for move in log if isinstance(move, jt.Pass)))
    assert orders != {(0, 1, 2, 3)}


class FailsInAHook(MatchMachine):
    def on_move(self, move, before):
        assert not getattr(self.state, "tricks", ()), "planted"


class FailsInAnInvariant(MatchMachine):
    @invariant()
    def no_trick_is_taken(self):
        assert not getattr(self.state, "tricks", ()), "planted"


@pytest.mark.parametrize("machine", [FailsInAHook, FailsInAnInvariant])
def test_a_failure_shrinks_and_prints_a_record_that_replays_it(machine):
    _, output = failure(machine, match="planted", shrink=True)
    state = jt.read_record(record_in(output))
    assert (state.rules.players, state.rules.deals) == (3, 1)
    assert (len(state.tricks), state.current_trick) == (1, ())
    with pytest.raises(AssertionError, match="planted"):
        machine.replay(record_in(output))
    machine.replay(jt.write_record(jt.undo(state)))


def test_a_failure_in_a_step_prints_the_match_as_it_stood():
    _, output = failure(FailsInAnInvariant, match="planted")
    assert len(jt.read_record(record_in(output)).tricks) == 1


@pytest.fixture(scope="module", params=[False, True], ids=["at a desk", "on a CI server"])
def output(request):
    """On a CI server, Hypothesis prints a line of its own after the record."""
    _, printed = failure(FailsInAHook, match="planted", print_blob=request.param)
    assert ("@reproduce_failure" in printed) == request.param
    return printed


@pytest.mark.parametrize("margin", ["", "    E       ", "\x1b[1m\x1b[31mE   \x1b[0m"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("start", ["", "# To run this match again", "jantrick 1"])
def test_a_replay_takes_the_output_around_the_record_too(output, margin, ending, start):
    pasted = textwrap.indent(output[output.index(start) :], margin, lambda _: True)
    with pytest.raises(AssertionError, match="planted"):
        FailsInAHook.replay(pasted.replace("\n", ending))


def test_a_fault_in_pasted_output_is_placed_at_its_line(output):
    lines = output.splitlines()
    index = next(index for index, line in enumerate(lines) if line.startswith("trick:"))
    lines[index] = "trick: X1"
    with pytest.raises(jt.FormatError) as caught:
        FailsInAHook.replay("\n".join(lines))
    assert (caught.value.line, caught.value.column) == (index + 1, 8)


def test_a_replay_takes_one_failure_printed_twice_but_not_two_failures(output):
    with pytest.raises(AssertionError, match="planted"):
        FailsInAHook.replay(textwrap.indent(output, "E   ") + "\n" + output)
    other = output.replace("trick: ", "# trick: ")
    with pytest.raises(jt.InvalidValue, match="2 failures"):
        FailsInAHook.replay(f"{output}\n{other}")


def test_a_replay_takes_any_record():
    class Watched(Logged):
        logs = []  # noqa: RUF012

    ending = play(position("R1 R2", "S1 S2", "P1 P2"), "R1 S1")
    passing = first(jt.Passing, jt.new_match(seed=1))
    one_pass = jt.apply(passing, jt.legal_moves(passing, 2)[0])
    for state in (ending, one_pass):
        Watched.replay(jt.write_record(state))
        assert jt.history(Watched.logs[-1][-1]) == jt.history(state)


def test_a_users_settings_replace_the_defaults():
    @settings(max_examples=2)
    class Brief(Logged):
        match_rules, logs = SHORT, []

    Brief.TestCase().runTest()
    assert [type(log[-1]) for log in Brief.logs] == [jt.Finished] * 2


@pytest.fixture
def hurried():
    """A profile with Hypothesis's own deadline and health checks, as a user has."""
    settings.register_profile("before", settings())
    settings.register_profile(
        "hurried", settings(), deadline=200, max_examples=1, suppress_health_check=[]
    )
    settings.load_profile("hurried")
    yield
    settings.load_profile("before")


def through_its_test_case(machine, chosen):
    chosen(machine).TestCase().runTest()


def through_the_function(machine, chosen):
    run_state_machine_as_test(chosen(machine))


def through_a_subclass_of_its_test_case(machine, chosen):
    type("Case", (machine.TestCase,), {"settings": chosen})().runTest()


@pytest.mark.usefixtures("hurried")
@pytest.mark.parametrize(
    "run_it", [through_its_test_case, through_the_function, through_a_subclass_of_its_test_case]
)
@pytest.mark.parametrize(
    ("chosen", "deadline"), [({"max_examples": 3}, None), ({"deadline": 3.6e6}, timedelta(hours=1))]
)
def test_a_match_has_no_deadline_unless_the_user_chose_one(run_it, chosen, deadline):
    deadlines = set()

    class Timed(MatchMachine):
        match_rules = SHORT

        def on_start(self):
            deadlines.add(settings().deadline)

    run_it(Timed, settings(**chosen))
    assert deadlines == {deadline}


def test_a_subclass_sees_the_real_match_however_early_it_looks():
    class Early(MatchMachine):
        match_rules = st.sampled_from(SHORT.readings())

        def __init__(self):
            super().__init__()
            self.first = self.state

        def on_start(self):
            assert self.first == self.state
            assert self.state.rules in SHORT.readings()

    run(Early, 3)


def test_bad_input_says_what_to_pass():
    class Mistaken(MatchMachine):
        match_rules = 3

    with pytest.raises(TypeError, match="match_rules must be a Rules, or a strategy"):
        run(Mistaken, 1)
    with pytest.raises(TypeError, match="record must be the text of a record, not Dealing"):
        MatchMachine.replay(jt.new_match())
    with pytest.raises(jt.FormatError):
        MatchMachine.replay("jantrick 1\nplayers: 5")
