"""Writing records and reading them back, including those from a real table."""

import re

import pytest

import jantrick as jt
from tests.helpers import cards, first, play, position, walk
from tests.records.records import SAMPLES, edited, sample, without

OTHER = {
    "break_on": "void",
    "void_bomb": "last-resort",
    "break_timing": "next-trick",
    "first_leader": "last-trick",
}
GOLDEN = {
    "match-3-players": (jt.Rules(3), 3, (-8, -12, -7)),
    "match-4-players": (jt.Rules(4), 4, (11, -32, -1, -14)),
    "match-other-reading": (jt.Rules(4, deals=2, passing=False, **OTHER), 5, (-5, -13, 6, -6)),
}


def plays(state):
    return [move for move in jt.history(state) if isinstance(move, jt.Play)]


@pytest.mark.parametrize("name", GOLDEN)
def test_a_golden_match_reads_and_is_written_again_byte_for_byte(name):
    rules, seed, totals = GOLDEN[name]
    state = jt.read_record((SAMPLES / f"{name}.txt").read_bytes())
    assert (type(state), state.rules, state.totals, state.seed) == (
        jt.Finished,
        rules,
        totals,
        None,
    )
    assert jt.write_record(state) == sample(name)
    assert jt.history(state)[0] == jt.legal_moves(jt.new_match(rules, seed=seed))[0]


def test_the_other_samples_open():
    state = jt.read_record(sample("mid-deal"))
    assert (state.current_trick, jt.to_act(state)) == (cards("P1 P2"), (0,))
    assert jt.write_record(state) == sample("mid-deal")
    assert jt.read_record((SAMPLES / "mid-deal-shift-jis.txt").read_bytes()) == state
    ending = play(position("S5 S6", "S8 P3", "R1 R9", broken=True), "S6 S8 R9 R1")
    assert jt.read_record(sample("position")) == ending
    assert jt.write_record(ending) == sample("position")


@pytest.mark.parametrize(
    "start",
    [
        jt.new_match(jt.Rules(3, deals=2, first_leader="rotate"), seed=0),
        jt.new_match(jt.Rules(4, deals=2, **OTHER), seed=2**256 - 1),
        jt.new_match(jt.Rules(4, deals=1, passing=False), seed=1),
        position("R1 R3", "S1 S3", "P1 P3", "R2 P2", leader=3, rules=jt.Rules(4, **OTHER)),
        position("R3", "S3", "P3", leader=1, broken=True),
    ],
    ids=repr,
)
def test_every_state_reads_back_equal(start):
    for state in walk(start):
        assert jt.read_record(jt.write_record(state), seed=state.seed) == state


def test_a_record_holds_no_seed():
    state = first(jt.Dealing, jt.new_match(seed=987654321), deal=2)
    assert "987654321" not in jt.write_record(state)
    assert jt.legal_moves(jt.read_record(jt.write_record(state))) == ()


def test_a_new_match_is_a_header():
    assert jt.write_record(jt.new_match()) == "jantrick 1\nplayers: 4\n"
    assert jt.read_record("jantrick 1", seed=1) == jt.new_match(seed=1)
    assert jt.read_record("jantrick 1\ndeal 1", seed=1) == jt.new_match(seed=1)


def test_a_deal_line_implies_the_score():
    text = sample("match-3-players")
    state = jt.read_record(without("score", text))
    assert jt.apply(state, jt.Score()) == jt.read_record(text)


def test_hands_and_passes_come_in_any_seat_order():
    lines = sample("mid-deal").splitlines()
    lines[5:8], lines[8:11] = lines[7:4:-1], lines[10:7:-1]
    assert jt.read_record("\n".join(lines)) == jt.read_record(sample("mid-deal"))


def test_rules_override_the_header():
    rules = jt.Rules(3, break_timing="next-trick")
    assert jt.read_record(sample("mid-deal"), rules=rules).rules == rules
    insisting = without("pass", edited(sample("match-3-players"), "\n\n", "\npassing: true\n"))
    start = insisting.partition("trick:")[0]
    assert jt.read_record(start, rules=jt.Rules(3, passing=False)).rules.passing is False


def test_a_position_is_one_deal_without_passing_or_a_seed():
    text, expected = sample("position"), jt.read_record(sample("position"))
    assert jt.read_record(edited(text, "\n\n", "\ndeals: 1\npassing: false\n")) == expected
    assert jt.read_record(edited(text, "\n\n", "\ndeals: 9\n"), rules=jt.Rules(3)) == expected
    assert jt.read_record(text, seed=7) == expected
    assert (
        jt.read_record(without("broken", text).replace("leader", "broken: true\nleader"))
        == expected
    )


def test_a_position_starts_unbroken_with_seat_0_to_lead():
    text = without("broken|leader|trick", sample("position"))
    assert jt.read_record(text) == position("S5 S6", "S8 P3", "R1 R9")
    assert jt.read_record(text + "broken: false") == position("S5 S6", "S8 P3", "R1 R9")


@pytest.mark.parametrize("rules", [None, jt.Rules(3)])
@pytest.mark.parametrize("deals_with_hands", [(), (2,), (1, 2, 3)])
def test_a_real_table_may_leave_out_passes_and_hands(deals_with_hands, rules):
    match = jt.read_record(sample("match-3-players"))
    table = jt.read_record(sample("table-without-hands"))
    header, *deals = re.split(r"(?m)^(?=deal )", jt.write_record(table))
    kept = [
        text if number in deals_with_hands else without("hand", text)
        for number, text in enumerate(deals, 1)
    ]
    state = jt.read_record(without("passing", header) + "".join(kept), rules=rules)
    assert state == table
    assert (state.rules, state.results) == (jt.Rules(3, passing=False), match.results)
    assert plays(state) == plays(match)


def test_without_a_leader_the_passes_may_be_yet_to_come():
    text = without("pass|leader|trick", sample("mid-deal"))
    assert isinstance(jt.read_record(text), jt.Passing)
    assert isinstance(jt.read_record(text + "leader: 1"), jt.Playing)
    stated = edited(text, "\n\n", "\npassing: false\n") + "leader: 1"
    assert jt.read_record(stated, rules=jt.Rules(3)).rules == jt.Rules(3, passing=False)


def test_the_longest_match_fits_and_nothing_follows_it():
    *_, state = walk(jt.new_match(jt.Rules(4, deals=100), seed=1))
    text = jt.write_record(state)
    assert len(text) < 50_000
    assert jt.read_record(text, seed=1) == state
    with pytest.raises(jt.FormatError, match=r"'deal 101' comes after .* 'deals: 100'") as caught:
        jt.read_record(text + "deal 101\ndeal 102", seed=1)
    assert caught.value.state == state
