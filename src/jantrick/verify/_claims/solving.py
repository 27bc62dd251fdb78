"""Searches the given deals for one on which a claim has some value, or its least or most."""

from collections import deque
from collections.abc import Generator, Iterator, Sequence
from functools import cache, lru_cache
from random import Random
from typing import TypeAlias, TypeVar

from ... import Card, ChooseLeader, Deal, Move, Pass, Play, Rules
from ..._support import CARDS, mask_of, opening_moves
from .checking import Claim, as_claim
from .circuit import Bit, Circuit, Cnf, Number, TooLarge
from .clock import Clock
from .encoding import encode
from .given import Given
from .lemmas import lemmas
from .model import Model
from .sat import Solver
from .syntax import Unfit
from .table import Table

MAX_WORK = 500_000  # clauses, and steps of unrolling

Solution: TypeAlias = set[Bit]
"""The bits that are true."""
_T = TypeVar("_T")
Work: TypeAlias = Generator[None, None, _T]
"""It pauses after each slice, and returns its result."""


@cache
def table_with_lemmas(players: int) -> tuple[Table, Cnf]:
    """The table, and all that the solver is told of it."""
    table = Table(players)
    return table, [*table.required, *[(lemma,) for lemma in lemmas(table)]]


@lru_cache(maxsize=4)
def model_for(rules: Rules, with_pass: bool) -> Model:
    return Model(table_with_lemmas(rules.players)[0], rules, with_pass)


def _in_turns(jobs: dict[int, Work[_T]]) -> Iterator[tuple[int, _T]]:
    """Gives each job a slice in turn, and yields its key and result as it ends."""
    waiting = deque(jobs)
    while waiting:
        key = waiting.popleft()
        try:
            next(jobs[key])
        except StopIteration as end:
            yield key, end.value
        else:
            waiting.append(key)


def _to_be_read(bits: Sequence[Bit]) -> Cnf:
    """Clauses that say nothing, but bring the gates of these bits to the solver."""
    return [(bit, -bit) for bit in bits]


class Problem:
    """A claim's `value` on the deals that are given. Whatever is slow raises `TimeoutError`."""

    def __init__(self, claim: Claim, given: Given, clock: Clock) -> None:
        rules, self.clock = given.rules, clock
        clock.check()
        _, known = table_with_lemmas(rules.players)
        clock.check()
        condition = as_claim(given.condition, rules)
        self.model = model = model_for(rules, claim.needs_pass or condition.needs_pass)
        self.circuit = Circuit(model.circuit, MAX_WORK, clock)
        try:
            self.value = encode(claim, self.circuit, model.facts)
        except TooLarge:
            raise Unfit(claim.tree, "unfit.clauses", limit=MAX_WORK).within(claim.text) from None
        self.circuit.allowance += MAX_WORK
        fits = encode(condition, self.circuit, model.facts).at_least(1)
        dealt = [bit for hand in model.facts["dealt"] for bit in hand.has]
        self.required = [*known, *model.required, (fits,), *_to_be_read(dealt)]

    def deal_where(self, wanted: Bit) -> list[Move] | None:
        """The moves of a deal that makes the bit true, or `None` if no deal does."""
        search = self._search(self._solver([(wanted,)]), wanted)
        [(_, solution)] = _in_turns({wanted: search})
        return self._moves(solution) if solution else None

    def extremes(self) -> Iterator[tuple[int, int, list[Move]]]:
        """For each end of the value's range: -1 or 1, that end, and the moves of a deal there.

        The two searches take turns, so that a hard one doesn't keep the other from ending.
        """
        solver = self._solver(_to_be_read(self.value.reaches))
        climbs = {sign: self._climb(solver, self.value.times(sign)) for sign in (-1, 1)}
        for sign, (value, solution) in _in_turns(climbs):
            yield sign, sign * value, self._moves(solution)

    def _solver(self, more: Cnf) -> Solver:
        return Solver(self.circuit.cnf([*self.required, *more]), self.clock)

    def _search(self, solver: Solver, wanted: Bit) -> Work[Solution | None]:
        """A solution in which the bit is true, if there is any."""
        # Taking an `any` case by case keeps the solver's mind on one trick or play at a time.
        cases = deque(sorted((-part for part in self.circuit.parts(-wanted)), key=abs))
        while cases:
            answer = solver.attempt(case := cases.popleft())
            if answer:
                return solver.solution()
            if answer is None:
                cases.append(case)
            else:
                solver.rule_out(case)
            yield
        return None

    def _climb(self, solver: Solver, number: Number) -> Work[tuple[int, Solution]]:
        """The number's largest value, and a solution with it."""
        best, goal = None, number.values[0]
        while solution := (yield from self._search(solver, number.at_least(goal))):
            value = max(each for each in number.values if number.at_least(each) in solution)
            best, goal = (value, solution), value + 1
        if best is None:
            raise RuntimeError("no deal fits what was given, which is a bug in jantrick")
        return best

    def _moves(self, solution: Solution) -> list[Move]:
        """The deal in the solution, up to its last card."""

        def cards(bits: Sequence[Bit]) -> list[Card]:
            return [card for card, bit in zip(CARDS, bits, strict=True) if bit in solution]

        model = self.model
        plays = [
            Play(seat, *cards(by_seat[seat].which))
            for turns, by_seat in zip(model.table.turns, model.table.cards, strict=True)
            for turn in turns
            for seat, bit in enumerate(turn)
            if bit in solution
        ]
        leader = plays[0].seat
        if "passes" not in model.facts:
            hands = [mask_of(cards(hand.has)) for hand in model.facts["hands"]]
            return [*opening_moves(model.rules, hands, leader, None, Random(0)), *plays]
        passes = [
            Pass(seat, *cards(to_next.which), *cards(to_previous.which))
            for seat, (to_next, to_previous) in enumerate(model.facts["passes"])
        ]
        deal = Deal(cards(hand.has) for hand in model.facts["dealt"])
        return [deal, *passes, ChooseLeader(leader), *plays]
