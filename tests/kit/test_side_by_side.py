"""The engine beside the reference model through whole matches, and faults that this catches."""

import pickle
import random
import sys
from collections import Counter
from itertools import islice

import pytest
from attrs import evolve

import jantrick as jt
from jantrick import testing
from jantrick._engine import legal as options
from jantrick._engine import transitions, validation
from jantrick._perspective import following
from jantrick._rules import kernel, scoring
from jantrick.testing._invariants import reference_after, reference_move
from tests.helpers import play, walk
from tests.kit.running import failure, run

DECK = list(jt.DECK)
FIELDS = "rules seed results totals hands leader current_trick broken tricks result winners"
SEEN = Counter()  # the clauses that refused, and each format with the phases that it carried
ROUND_TRIPS = [
    lambda state: jt.loads(jt.dumps(state), jt.State),
    lambda state: jt.read_record(jt.write_record(state), seed=state.seed),
    lambda state: pickle.loads(pickle.dumps(state)),
]


def snapshot(state):
    """All that a state shows, as text, which can't change with it."""
    shown = [getattr(state, name, None) for name in FIELDS.split()]
    return repr([shown, jt.to_act(state), jt.legal_moves(state)[:12]])


def any_moves(state, rng):
    """Moves of every kind, right and wrong, from seats that exist and one that doesn't."""
    players = state.rules.players
    seat = rng.randrange(players + 1)
    near = list(state.hands[seat % players]) if hasattr(state, "hands") else []
    one, other = rng.choices([*near, *rng.sample(DECK, 2)], k=2)
    deck, piles = DECK[rng.choice([0, 0, 1]) :], rng.choice([3, 4])
    return [
        jt.Deal([deck[at::piles] for at in range(piles)]),
        jt.Pass(seat, one, other),
        jt.ChooseLeader(seat),
        jt.Play(seat, one),
        jt.Score(),
    ]


class SideBySide(testing.MatchMachine):
    """The kit checks each state by itself. This adds what takes two states, or an illegal move."""

    match_rules = testing.rules(house_rules=True)

    def on_start(self):
        self.model = reference_after(self.state, [])
        self.earlier = [(self.state, snapshot(self.state))]
        self.copies = [self.state] * len(ROUND_TRIPS)

    def on_move(self, move, before):
        state = self.state
        assert self.model.refusal(reference_move(move)) is None
        self.model.apply(reference_move(move))
        rng = random.Random(jt.view(state, 0).turn)
        if isinstance(before, jt.Playing) and isinstance(state, jt.Playing):
            assert state.broken >= before.broken, "the break was undone"
        self.check_earlier_states(rng)
        self.check_copies(move, rng)
        for attempt in any_moves(state, rng):
            self.check_attempt(attempt, self.model.refusal(reference_move(attempt)))
            by = rng.choice([None, *range(state.rules.players)])
            self.check_attempt(attempt, self.model.refusal_by(reference_move(attempt), by), by=by)
        if isinstance(state, jt.Playing):
            self.check_view_from(rng.choice([None, *range(state.rules.players)]))

    def on_refusal(self, move, refusal):
        self.check_attempt(move, self.model.refusal(reference_move(move)))

    def check_earlier_states(self, rng):
        over = isinstance(self.state, jt.Finished)
        for state, shown in self.earlier if over else [self.earlier[-1], rng.choice(self.earlier)]:
            assert snapshot(state) == shown, "an earlier state changed"
        self.earlier.append((self.state, snapshot(self.state)))

    def check_copies(self, move, rng):
        """Each copy plays on from the step at which it last went through its format."""
        for index, round_trip in enumerate(ROUND_TRIPS):
            copy = jt.apply(self.copies[index], move)
            if rng.random() < (0.04 if isinstance(copy, jt.Playing) else 0.3):
                copy = round_trip(copy)
                SEEN[index, type(copy)] += 1
            seat = rng.randrange(copy.rules.players)
            assert (copy, snapshot(copy)) == self.earlier[-1], "a copy went its own way"
            assert jt.view(copy, seat) == jt.view(self.state, seat)
            self.copies[index] = copy

    def check_view_from(self, seat):
        followed = jt.view_from(jt.events(self.state, seat), rules=self.state.rules, seat=seat)
        assert followed == jt.view(self.state, seat), "the events give another view"

    def check_attempt(self, move, expected, **sender):
        refusal = jt.check(self.state, move, **sender)
        assert (refusal and refusal.clause) == expected, f"the wrong clause for {move}"
        SEEN[expected] += 1
        try:
            jt.apply(self.state, move, **sender)
        except jt.IllegalMove as error:
            raised = error.refusal
        else:
            raised = None
        assert raised == refusal, "apply and check disagree"


@pytest.mark.clause("turn.own-move", "turn.phase", "turn.order", "deal.players", "deal.hands")
@pytest.mark.clause("match.length", "match.winner", "lead.first", "pass.exchange")
@pytest.mark.slow
def test_the_engine_agrees_with_the_reference_under_drawn_rules():
    ends = []

    class Counted(SideBySide):
        def teardown(self):
            super().teardown()
            ends.append(isinstance(self.state, jt.Finished))

    run(Counted, 15)
    assert sum(ends) >= 15  # as well as these, Hypothesis may have given a few runs up


@pytest.mark.slow
def test_they_agree_in_a_match_under_each_reading():
    """Hypothesis doesn't promise to draw every reading, or to meet every clause."""
    SEEN.clear()
    for number, reading in enumerate(jt.Rules().readings()):
        rules = evolve(reading, players=3 + number % 2, deals=1 + (reading.first_leader != "draw"))
        *_, end = walk(jt.new_match(rules, seed=number), number)
        SideBySide.replay(jt.write_record(end))
    refusing = {c for c in jt.Clause if c.startswith(("turn.", "play.", "deal.", "lead.", "pass."))}
    assert refusing - set(SEEN) == {jt.Clause.TURN_STALE}  # tests/perspective has that
    copied = {key for key in SEEN if isinstance(key, tuple)}
    assert len(copied) == len(ROUND_TRIPS) * len(jt.Phase)


@pytest.mark.parametrize("tie", ["first", "last"])
def test_they_agree_on_a_bonus(tie):
    """Each seat holds one suit, and the cards are played so that seat 0 takes them all."""
    rules = jt.Rules(3, deals=1, passing=False, all_bombs=50, tie=tie, breaking=False)
    ranks = [(rank, rank + 1, rank + 1) for rank in range(1, 12)]
    state = jt.apply(jt.new_match(rules), jt.Deal([DECK[:12], DECK[12:24], DECK[24:]]))
    state = play(
        jt.apply(state, jt.ChooseLeader(0)), " ".join(f"R{r} S{s} P{p}" for r, s, p in ranks)
    )
    end = jt.advance(play(state, "R12 S1 P1"))
    assert end.totals == ((38, 3, 0) if tie == "first" else (38, 0, 3))
    SideBySide.replay(jt.write_record(end))


def scores_last_deal_twice(real):
    def score(core, move):
        state = real(core, move)
        if isinstance(state, jt.Finished) and len(state.results) == 4:
            match = state._core[0].match
            doubled = map(sum, zip(match.totals, match.results[-1].scores, strict=True))
            object.__setattr__(match, "totals", tuple(doubled))
        return state

    return score


def scribbles_on_the_old_state(real):
    def score(core, move):
        state = real(core, move)
        object.__setattr__(core[0].match, "seed", 1)
        return state

    return score


def passes_the_wrong_way(real):
    return lambda core, move: real(core, jt.Pass(move.seat, move.to_previous, move.to_next))


def gives_ties_to_the_last_card(real):
    return lambda options, *trick: len(trick) - 1 - real(options, *reversed(trick))


def as_if(**changes):
    """Spoils a function of the kernel, which then takes those options for the table's."""
    return lambda real: lambda options, *args: real(options._replace(**changes), *args)


def misnames_a_clause(real):
    def refuse(*args):
        refusal = real(*args)
        late = refusal and refusal.clause is jt.Clause.TURN_ORDER
        return evolve(refusal, clause=jt.Clause.TURN_PHASE) if late else refusal

    return refuse


def follows_only_the_first_deal(real):
    return lambda events: islice(real(events), 1)


FAULTS = {
    "a last-deal bug": (transitions._score, scores_last_deal_twice, "the totals"),
    "a changed state": (transitions._score, scribbles_on_the_old_state, "earlier state|replay"),
    "a mirrored pass": (transitions._pass, passes_the_wrong_way, "replay|hands|wrong clause"),
    "ties to the last": (kernel.trick_winner, gives_ties_to_the_last_card, "seats to act|trick"),
    "a wrong clause": (validation.refuse_play, misnames_a_clause, "the wrong clause"),
    "no forced bomb": (kernel.legal_cards, as_if(void_bomb=kernel.OPTIONAL), "clause that refuses"),
    "always immediate": (kernel.stage_after, as_if(immediate=True), "whether bombs are free"),
    "standard bombs": (kernel.points_of, as_if(bomb_points=-4), "the sum of a deal's scores"),
    "no bonus": (kernel.bonus_for, as_if(all_bombs=0), "the sum of a deal's scores"),
    "the standard tie": (kernel.trick_winner, as_if(last_wins_tie=False), "seats to act|trick"),
    "always a break": (kernel.first_stage, as_if(breaking=True), "whether bombs are free"),
    "one winner": (scoring.winners_of, lambda real: lambda t: real(t)[:1], "the winners"),
    "always a draw": (
        options.fixed_leader,
        lambda _: lambda match: None,
        r"the clause that refuses \('leader'",
    ),
    "a lost deal": (following._by_deal, follows_only_the_first_deal, "give another view"),
}
# Drawn rules find these too, but may take many seconds over it.
QUICKEST = {
    "a last-deal bug": jt.Rules(passing=False),
    "always immediate": jt.Rules(deals=1, break_timing="next-trick"),
    "the standard tie": jt.Rules(deals=1, tie="last"),
    "always a break": jt.Rules(deals=1, breaking=False),
    "no bonus": jt.Rules(players=3, deals=1, passing=False, all_bombs=50),
    "no forced bomb": jt.Rules(deals=1, void_bomb="forced"),
    "one winner": jt.Rules(players=3, deals=1, passing=False),
    "always a draw": jt.Rules(deals=2, first_leader="rotate"),
    "a lost deal": jt.Rules(players=3, deals=2),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", FAULTS)
def test_a_planted_fault_is_caught(name, monkeypatch):
    real, spoil, symptom = FAULTS[name]
    engine = [
        vars(m)
        for path, m in sys.modules.items()
        if path.startswith(("jantrick._engine", "jantrick._perspective", "jantrick._rules"))
    ]
    for names in [*engine, transitions._STEPS]:
        for key in [key for key, value in names.items() if value is real]:
            monkeypatch.setitem(names, key, spoil(real))

    class Planted(SideBySide):
        match_rules = QUICKEST.get(name, SideBySide.match_rules)

    failure(Planted, match=symptom)
