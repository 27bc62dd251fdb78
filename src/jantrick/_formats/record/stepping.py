"""From what a record says to its moves, with every check that needs no judging of a card."""

from collections.abc import Iterator
from functools import partial

from attrs import evolve

from ..._old import Clause, Phase, Reading, Refusal, Rules
from .deals import DealSteps, Step, located_fault
from .scores import check_against
from .written import Record


def rules_of(record: Record, given: Rules | None) -> Rules:
    """The rules that the record is played under: `given` or its header's, as its deals allow."""
    rules = given or record.rules
    if record.opening is not None:
        fixed = evolve(rules, deals=1, passing=False)
        for name, word in record.stated.items():
            if not given and getattr(rules, name, None) != getattr(fixed, name, None):
                raise word.fault("position-rule")
        return fixed
    written = {key for deal in record.deals for key, entries in deal.entries.items() if entries}
    insists = "passing" in record.stated and record.rules.passing
    if "leader" in written and "pass" not in written and not insists:
        return evolve(rules, passing=False)
    return rules


def steps(record: Record, reading: Reading, *, gaps: bool = False) -> Iterator[Step]:
    """The moves in order, until the first fault is raised. A position starts with a short `Deal`.

    With `gaps`, a deal need not show all its hands, and then has no `Deal`.
    """
    players = reading.rules.players
    if record.names and len(record.names) != players:
        raise record.stated["names"].fault("name-count", count=len(record.names), players=players)
    totals = [0] * players
    for number, written in enumerate(record.deals, 1):
        if number > reading.rules.deal_count:
            over = Refusal(Clause.TURN_PHASE, phase=Phase.FINISHED)
            raise written.start.fault("too-many-deals", over, deals=len(record.deals))
        deal = DealSteps(record, reading, number, gaps)
        yield from deal.all()
        if record.total:
            totals = [sum(pair) for pair in zip(totals, deal.scores(), strict=True)]
    if record.total:
        check_against(record.total, totals, partial(located_fault, record, players, None), "total")
    if record.fault:
        raise record.fault
