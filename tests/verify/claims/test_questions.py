"""`prove`, `find`, `bounds`, `holds` and `frequency`, and their answers."""

import pickle
import sys
from random import Random

import pytest

import jantrick as jt
from jantrick import verify
from jantrick._support import kernel
from tests.verify.claims.deals import READINGS, facts, in_python, last_deal, played, played_out

THREE, FOUR = jt.Rules(3), jt.Rules(4)
TIE_TO_THE_LEADER = "tricks[0].cards == (R1, S1, P1) and tricks[0].winner == tricks[0].leader"
NO_BOMB_LEAD = "all(t.broken or not t.cards[0].is_bomb for t in tricks[:{}])"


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


@pytest.mark.parametrize(
    ("timeout", "error"),
    [(-1, jt.InvalidValue), (float("nan"), jt.InvalidValue), (None, TypeError), (True, TypeError)],
)
def test_a_timeout_is_a_number_of_seconds(timeout, error):
    with pytest.raises(error, match="timeout must be"):
        verify.prove("True", timeout=timeout)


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


@pytest.mark.slow
@pytest.mark.parametrize(
    ("outcome", "house", "claim"),
    [
        ("proved", {"bomb_points": -3}, "sum(scores) == 0"),
        ("found", {"bomb_points": -3}, "min(scores) == max(scores)"),
        ("proved", {"all_bombs": 50, "players": 3}, "sum(scores) in (-9, 41)"),
        ("refuted", {"all_bombs": 50, "players": 3}, "sum(scores) == -9"),
        ("found", {"bomb_points": -20}, "scores[0] == -177 and tricks[7].points == -80"),
        ("impossible", {"tie": "last", "players": 3}, TIE_TO_THE_LEADER),
        ("found", {"players": 3}, TIE_TO_THE_LEADER),
        ("proved", {"breaking": False}, "all(p.broken for p in plays)"),
        ("found", {"breaking": False}, "plays[0].card == R3 and R1 in plays[0].hand"),
    ],
)
def test_known_answers_under_house_rules(outcome, house, claim):
    ask = verify.prove if outcome in ("proved", "refuted") else verify.find
    answer = ask(claim, jt.Rules(**house), timeout=3600)
    assert answer.outcome == outcome
    if answer.state:
        assert answer.state.rules == jt.Rules(**house, deals=1)
        assert in_python(claim, answer.state) is (outcome == "found")


def test_claims_follow_a_change_to_the_kernels_points_and_tie(plant):
    plant(kernel.points_of, "options.bomb_points", "-3")
    plant(kernel.trick_winner, "if options.last_wins_tie", "if not options.last_wins_tie")
    assert verify.prove("sum(scores) == -9", THREE).outcome == "refuted"
    assert verify.find(TIE_TO_THE_LEADER, THREE).outcome == "impossible"


def test_the_pass_can_be_asked_about():
    assert verify.prove("all(passes[s][1] in hands[s - 1] for s in seats)", THREE)
    claim = "passes[2] == (R3, S3) and P3 in dealt[3] - hands[3]"
    deal, *_, third, fourth = jt.history(verify.find(claim).state)[:5]
    assert third == jt.Pass(2, *jt.parse_cards("R3 S3"))
    assert jt.parse_card("P3") in deal.hands[3] & {fourth.to_next, fourth.to_previous}
    assert verify.prove("dealt == hands", jt.Rules(3, passing=False))


def test_holds_sees_the_pass_of_the_last_scored_deal():
    state = jt.advance(played_out(played_out(jt.new_match(seed=1), Random(1)), Random(2)))
    scored = last_deal(jt.undo(state))
    state = jt.apply(state, jt.legal_moves(state)[0])  # a pass in the next deal
    deal, first = scored[:2]
    assert verify.holds(f"passes[0] == ({first.to_next}, {first.to_previous})", state)
    assert verify.holds(" and ".join(f"{card} in dealt[3]" for card in deal.hands[3]), state)


def test_random_play_passes_at_random():
    often = verify.frequency("passes[0][0] == min(dealt[0])", deals=600, seed=1)
    assert often.share == pytest.approx(1 / 9, abs=0.04)
    assert verify.frequency("dealt == hands", jt.Rules(passing=False), deals=5, seed=1).count == 5


def test_bots_pass_and_play():
    def lowest(view, rng):
        return view.legal_moves()[0]

    claim = "passes[1][0] == min(dealt[1]) and all(p.card == min(p.legal) for p in plays)"
    assert (
        verify.frequency(f"{claim} and players == 3", bots=[lowest] * 3, deals=9, seed=0).count == 9
    )
    with pytest.raises(jt.InvalidValue, match="need 4 bots"):
        verify.frequency("True", FOUR, bots=[lowest] * 3, deals=1, seed=0)
    with pytest.raises(jt.IllegalMove, match="in seat 0"):
        verify.frequency(
            "True", bots=[lambda view, rng: jt.Play(0, min(jt.DECK))] * 3, deals=1, seed=0
        )


@pytest.mark.parametrize(
    ("rules", "expression", "low", "high"),
    [
        (FOUR, "scores[0]", -33, 24),
        (THREE, "players", 3, 3),
        (jt.Rules(3, bomb_points=-7), "-tricks[9].points", -3, 21),
    ],
)
def test_bounds_come_with_the_deals_that_reach_them(rules, expression, low, high):
    found = verify.bounds(expression, rules, timeout=3600)
    assert (found.low, found.high) == (low, high)
    assert [in_python(expression, deal) for deal in (found.lowest, found.highest)] == [low, high]
    for lang in "en", "ja":
        assert all(str(end) in found.message(lang) for end in (low, high))
    copy = pickle.loads(pickle.dumps(found))
    assert (copy, hash(copy), repr(copy)) == (found, hash(found), f"<Bounds: {low} to {high}>")


@pytest.mark.parametrize("expression", ["scores[0] > 0", "scores", "R1"])
def test_only_a_number_has_bounds(expression):
    with pytest.raises(jt.InvalidValue, match="must come to a number"):
        verify.bounds(expression)
