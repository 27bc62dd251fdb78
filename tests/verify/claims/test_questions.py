"""`prove`, `find`, `holds` and `frequency`, and the `Answer`."""

import pickle
import signal
import sys
import threading

import pytest

import jantrick as jt
from jantrick import verify
from jantrick.verify._claims import solving
from tests.verify.claims.deals import READINGS, Solver, facts, in_python, played

THREE, FOUR = jt.Rules(3), jt.Rules(4)
NO_BOMB_LEAD = "all(t.broken or not t.cards[0].is_bomb for t in tricks[:{}])"
HARD = "sum(c.rank for c in hands[0]) + sum(c.rank for c in DECK - hands[0]) == 234"  # and true


@pytest.mark.parametrize(
    ("outcome", "rules", "claim"),
    [
        ("proved", FOUR, "break_trick <= 7"),
        ("refuted", FOUR, "break_trick <= 6"),
        ("impossible", FOUR, "min(scores) == max(scores)"),
        ("found", THREE, "min(scores) == max(scores)"),
        ("proved", THREE, NO_BOMB_LEAD.format(3)),
        ("refuted", THREE, NO_BOMB_LEAD.format(4)),
        ("refuted", FOUR, "tricks_won[0] > 0 or any(c not in hands[0] for c in (R12, S12, P12))"),
        (
            "proved",
            FOUR,
            "all(t.winner == t.leader for t in tricks if t.suits == 3 and t.cards[0].rank == 1)",
        ),
        ("found", jt.Rules(3, void_bomb="forced", passing=False), "bombs[0] == 9"),
        ("found", jt.Rules(first_leader="rotate"), "tricks[0].leader == 3"),
        ("proved", FOUR, "True"),
        ("refuted", FOUR, "False"),
        ("impossible", FOUR, "False"),
    ],
)
def test_known_answers(outcome, rules, claim):
    ask = verify.prove if outcome in ("proved", "refuted") else verify.find
    answer = ask(claim, rules, timeout=3600)
    assert answer.outcome == outcome
    assert bool(answer) is (outcome in ("proved", "found"))
    assert answer.message().startswith(outcome.capitalize())
    if outcome in ("proved", "impossible"):
        assert (answer.state, answer.record) == (None, None)
    else:
        assert jt.read_record(answer.record) == answer.state
        assert in_python(claim, answer.state) is (outcome == "found")
        assert (answer.state.rules.void_bomb, answer.state.rules.passing) == (
            rules.void_bomb,
            rules.passing,
        )


@pytest.mark.parametrize(
    ("claim", "places"),
    [
        ("break_trick == 7", "trick 7"),
        ("not all(t.bombs < 4 for t in tricks[4:5])", "trick 5"),
        ("any(bombs[s] == 9 for s in seats) and bombs[2] > 0", "seat 2"),
        ("max(scores) == 24 == scores[1]", "seat 1"),
        ("max(t.bombs for t in tricks[:2]) == 4", "trick 2"),
        ("any(p.card == R1 and p.seat == 3 for p in plays[4:8])", "seat 3's R1 in trick 2"),
        ("any(t.suits == 3 for t in tricks[:1]) and break_trick == 2", "trick 1 and trick 2"),
    ],
)
def test_the_message_points_to_what_shows_it(claim, places):
    assert verify.find(claim).message().endswith(f"this deal. See {places}.")


def test_an_answer_is_a_value_with_a_message_in_each_language():
    answer = verify.find("break_trick == 7")
    assert answer.message("ja").endswith("第7トリックを見てください。")
    copy = pickle.loads(pickle.dumps(answer))
    assert (copy, hash(copy), repr(copy)) == (answer, hash(answer), "<Answer: found>")
    with pytest.raises(AttributeError):
        answer.outcome = "proved"
    with pytest.raises(TypeError):
        verify.Answer("proved")


@pytest.mark.parametrize("ask", [verify.prove, verify.find])
def test_out_of_time_is_neither_yes_nor_no(ask):
    answer = ask("break_trick <= 7", timeout=0)
    assert (answer.outcome, answer.state, answer.record) == ("unknown", None, None)
    with pytest.raises(jt.JantrickError, match="neither yes nor no"):
        bool(answer)


def test_a_solver_that_is_cut_short_has_not_ruled_anything_out(monkeypatch):
    ticks = iter([0, 0, 0, float("inf")])
    monkeypatch.setattr(solving, "monotonic", lambda: next(ticks))
    monkeypatch.setattr(solving, "SLICE", 10)
    assert verify.prove(HARD).outcome == "unknown"


@pytest.mark.parametrize(
    ("timeout", "error"),
    [(-1, jt.InvalidValue), (float("nan"), jt.InvalidValue), (None, TypeError), (True, TypeError)],
)
def test_a_timeout_is_a_number_of_seconds(timeout, error):
    with pytest.raises(error, match="timeout must be"):
        verify.prove("True", timeout=timeout)


def test_ctrl_c_stops_the_solver_and_harms_no_later_question(monkeypatch):
    solve, ctrl_c = (
        Solver.solve_limited,
        threading.Timer(0.01, signal.raise_signal, [signal.SIGINT]),
    )

    def interrupted(*arguments, **options):
        monkeypatch.undo()
        ctrl_c.start()
        return solve(*arguments, **options)

    monkeypatch.setattr(Solver, "solve_limited", interrupted)
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell may ignore it
    try:
        with pytest.raises(KeyboardInterrupt):
            verify.prove(HARD, timeout=600)
    finally:
        signal.signal(signal.SIGINT, handler)
    assert verify.find("break_trick == 7")


def test_only_solving_needs_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "pysat.solvers", None)
    assert verify.holds("break_trick <= 7", played(READINGS[-1], 0))
    assert verify.frequency("break_trick <= 7", deals=3, seed=0).count == 3
    with pytest.raises(ModuleNotFoundError, match="'proof' extra"):
        verify.prove("break_trick <= 7")


@pytest.mark.parametrize("rules", READINGS[::5], ids=str)
def test_holds_sees_the_facts_that_the_engine_gives(rules):
    state = played(rules, 3)
    for index, play in enumerate(facts(state)["plays"]):
        same = [
            f"(p.seat, p.card, p.broken) == ({play.seat}, {play.card}, {play.broken})",
            f"len(p.legal) == {len(play.legal)} and len(p.hand) == {len(play.hand)}",
            *[f"{card} in p.legal" for card in play.legal],
        ]
        assert verify.holds(f"all({' and '.join(same)} for p in (plays[{index}],))", state)


def test_holds_is_about_the_last_scored_deal():
    state = jt.new_match(THREE, seed=1)
    with pytest.raises(jt.InvalidValue, match="no deal has been scored"):
        verify.holds("True", state)
    while len(state.results) < 2 or not isinstance(state, jt.Playing):
        state = jt.apply(state, jt.legal_moves(state)[0])
    first, last = (result.scores for result in state.results)
    assert verify.holds(f"scores == {last}", state) is True
    assert verify.holds(f"scores == {first}", state) is False


@pytest.mark.parametrize(("size", "broken"), [(2, False), (12, True)])
def test_holds_refuses_a_deal_that_began_part_way(size, broken):
    state = jt.position([list(jt.DECK)[seat::3][:size] for seat in range(3)], broken=broken)
    while moves := jt.legal_moves(state):
        state = jt.apply(state, moves[0])
    with pytest.raises(jt.InvalidValue, match="part way through"):
        verify.holds("True", state)


@pytest.mark.parametrize(
    ("claim", "chance"),
    [("R1 in hands[0]", 1 / 4), ("tricks[0].leader == 3", 1 / 4), ("plays[0].led == ROCK", 1 / 3)],
)
def test_frequency_is_near_a_known_chance_and_fixed_by_its_seed(claim, chance):
    often = verify.frequency(claim, deals=600, seed=1)
    assert (often.deals, often.share) == (600, pytest.approx(chance, abs=0.06))
    assert len({verify.frequency(claim, deals=40, seed=2) for _ in range(2)}) == 1
