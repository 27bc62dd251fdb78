"""A state machine that plays whole matches, for a user's own code to follow."""

import sys
from functools import wraps
from random import Random
from typing import Any, ClassVar

from hypothesis import HealthCheck, Phase, currently_in_test_context, note, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

import jantrick as jt

from .._support import wrong_type
from ._choices import Below, next_to_pass, some_mistake, some_move
from ._internals import draw_now, invariants_of
from ._invariants import check_invariants
from ._printing import record_in, report_of, seed_in
from ._strategies import as_strategy, drawing, rules

# Where deals and draws come from Hypothesis, one seed serves, and a record needs none to replay.
_SEED = 0x6A616E747269636B_2074657374696E67
_STEPS = 200  # four deals for four seats take 172 moves


def _new_match(machine: "MatchMachine") -> jt.State:
    wanted = machine.match_rules
    strategy = as_strategy(wanted, "match_rules")
    if not currently_in_test_context():  # `replay` sets its own match
        return jt.new_match(wanted if isinstance(wanted, jt.Rules) else jt.Rules(), seed=_SEED)
    seed = draw_now(st.integers(0, 2**128 - 1)) if machine.deals_from_seed else _SEED
    return jt.new_match(draw_now(strategy), seed=seed)


def _move_for(machine: "MatchMachine", below: Below) -> jt.Move:
    if machine.deals_from_seed and not jt.to_act(machine.state):
        return jt.legal_moves(machine.state)[0]
    return some_move(machine.state, below)


@st.composite
def _next_move(draw: st.DrawFn) -> jt.Move | None:
    machine = draw(st.runner())
    return None if isinstance(machine.state, jt.Finished) else _move_for(machine, drawing(draw))


class MatchMachine(RuleBasedStateMachine):
    """Plays a match from the first deal to the winners, and checks the invariants at each move.

    Subclass it, mirror the match in your own code from the `on_` hooks, and assert there or in
    `@invariant` methods. Run it as any Hypothesis machine, with `TestMine = Mine.TestCase`. A
    failure prints the match so far as a record, which `replay` runs again.

    Attributes:
        match_rules: The rules to play under, or a strategy for them. By default `rules()`.
        deals_from_seed: Set it to `True` for code that deals for itself from `state.seed`. The
            machine then draws the seed, and makes only the deals and draws that the seed gives.
        state: The match so far.
    """

    match_rules: ClassVar[jt.Rules | st.SearchStrategy[jt.Rules]] = rules()
    deals_from_seed: ClassVar[bool] = False
    state: jt.State

    def __init__(self) -> None:
        super().__init__()
        # Drawn here, because a subclass's `@initialize` may run before ours and read `state`.
        self.state = _new_match(self)
        self.__rest: Random | None = None
        self.__handled = sys.exception()

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        _set_defaults(cls)

    def on_start(self) -> None:
        """Called once, when `state` is a new match and before any move."""

    def on_move(self, move: jt.Move, before: jt.State) -> None:
        """Called after each move, a seat's or the table's, has led from `before` to `state`."""

    def on_refusal(self, move: jt.Pass | jt.Play, refusal: jt.Refusal) -> None:
        """Called once in each state, with a seat's move that the engine refuses there."""

    @classmethod
    def replay(cls, record: str) -> None:
        """Runs the hooks and invariants along a record, such as the one that a failure printed.

        The failure's other output may stay, and so may the `E` that pytest puts before each line.
        Rules that a subclass adds with `@rule` or `@initialize` are not in a record, and don't run.

        Raises:
            InvalidValue: `deals_from_seed` is set, and the text has no line such as `# seed: 7`
                with the seed that gives its deals and draws. A failure prints that line.
        """
        if not isinstance(record, str):
            raise wrong_type("record", "the text of a record", record)
        end = jt.read_record(record_in(record))
        start, moves = jt.timeline(end)[0], list(jt.history(end))
        if cls.deals_from_seed:
            start = _dealt_by(seed_in(record_in(record)), end)
        elif isinstance(start, jt.Dealing):
            start = jt.new_match(end.rules, seed=_SEED)
        machine = cls()
        try:
            machine.__begin(start)
            machine.__run_invariants()
            while moves:
                machine.__make(moves.pop(_next_index(machine.state, moves)))
                machine.__run_invariants()
        finally:
            machine.teardown()

    def teardown(self) -> None:
        """Plays the match to its end if the steps ran out first. An override must call this."""
        rest, self.__rest = self.__rest, None
        if rest is None:
            return
        if sys.exception() is not self.__handled:  # a step failed, or Hypothesis gave this run up
            self.__report()
            return
        try:
            while not isinstance(self.state, jt.Finished):
                self.__make(_move_for(self, rest.randrange))
                self.__run_invariants()
        except BaseException:
            self.__report()
            raise

    # There is one rule for moves because each further rule would take steps away from it.

    @initialize(rest=st.integers(0, 2**64))
    def _start_match(self, rest: int) -> None:
        self.__rest = Random(rest)
        self.__begin(self.state)

    @rule(move=_next_move())
    def _make_move(self, move: jt.Move | None) -> None:
        if move is not None:
            self.__make(move)

    def __begin(self, start: jt.State) -> None:
        self.state = start
        check_invariants(start)
        self.on_start()
        self.__err()

    def __make(self, move: jt.Move) -> None:
        before, self.state = self.state, jt.apply(self.state, move)
        check_invariants(self.state)
        self.on_move(move, before)
        self.__err()

    def __err(self) -> None:
        # Seeded by what the record shows, so that a replay makes the same mistakes.
        mistake = some_mistake(self.state, Random(jt.view(self.state, 0).turn).randrange)
        try:
            jt.apply(self.state, mistake, by=mistake.seat)
        except jt.IllegalMove as error:
            refusal = error.refusal
        else:
            raise AssertionError(f"check refuses {mistake}, but apply takes it")
        self.on_refusal(mistake, refusal)

    def __run_invariants(self) -> None:
        """Hypothesis runs `@invariant` methods only after its own steps."""
        for invariant, preconditions in invariants_of(type(self)):
            if all(holds(self) for holds in preconditions):
                invariant(self)

    def __report(self) -> None:
        if currently_in_test_context():
            note(report_of(self.state, type(self).__name__, with_seed=self.deals_from_seed))


def _next_index(state: jt.State, moves: list[jt.Move]) -> int:
    """Which of a history's remaining moves the machine made next: passes come in its own order."""
    if not isinstance(state, jt.Passing):
        return 0
    seats = [move.seat for move in moves[: len(jt.to_act(state))] if isinstance(move, jt.Pass)]
    return seats.index(next_to_pass(state, seats))


def _dealt_by(seed: int | None, end: jt.State) -> jt.State:
    """The start of the match with that seed, if the seed gives every deal and draw in it."""
    if seed is None:
        raise jt.InvalidValue("with deals_from_seed, a record needs a line such as '# seed: 7'")
    state = start = jt.new_match(end.rules, seed=seed)
    for move in jt.history(end):
        if not jt.to_act(state) and jt.legal_moves(state) != (move,):
            raise jt.InvalidValue(f"deal {len(state.results) + 1} is not what seed {seed} gives")
        state = jt.apply(state, move)
    return start


def _without_default_deadline(chosen: settings) -> settings:
    """A user's own settings bring back the default deadline, which is too short for a match."""
    return settings(chosen, deadline=None) if chosen.deadline == settings().deadline else chosen


class _TestCaseType(type):
    """`@settings` assigns to `TestCase.settings`, where `run_state_machine_as_test` looks."""

    def __setattr__(cls, name: str, value: Any) -> None:
        super().__setattr__(name, _without_default_deadline(value) if name == "settings" else value)


def _set_defaults(machine: type[MatchMachine]) -> None:
    """Hypothesis's 50 steps would end most matches early. Other settings follow the profile."""
    plain: Any = super(MatchMachine, machine).TestCase

    @wraps(plain.runTest)
    def run_test(case: Any) -> None:
        case.settings = _without_default_deadline(case.settings)  # a subclass may have its own
        plain.runTest(case)

    members = {"runTest": run_test, "__module__": plain.__module__}
    machine.TestCase = _TestCaseType(plain.__name__, (plain,), members)  # type: ignore[assignment]
    machine.TestCase.settings = settings(
        stateful_step_count=_STEPS,
        deadline=None,
        suppress_health_check=list(HealthCheck),
        report_multiple_bugs=False,
        phases=[phase for phase in settings().phases if phase is not Phase.explain],
    )


_set_defaults(MatchMachine)
