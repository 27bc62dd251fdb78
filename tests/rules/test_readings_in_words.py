"""What is said of a rule is true of the table that it is said at."""

import pickle

import pytest

import jantrick as jt
from tests.helpers import card, cards, play, position

# For each field of the rules: a value, and what each clause that it changes then says.
CHANGES = [
    ({"passing": False}, {"pass.exchange": "No cards are passed", "lead.first": "cards are dealt"}),
    ({"deals": 1}, {"match.length": "This match has 1 deal."}),
    ({"deals": 7}, {"match.length": "This match has 7 deals."}),
    ({"first_leader": "rotate"}, {"lead.first": "the seat after the one that led first"}),
    ({"first_leader": "last-trick"}, {"lead.first": "whoever won the last trick"}),
    ({"break_on": "void"}, {"break.trigger": "a bomb or fails to follow suit. It lifts"}),
    ({"break_timing": "next-trick"}, {"break.trigger": "from the next trick"}),
    ({"void_bomb": "forced"}, {"play.void-bomb": "must play a bomb", "play.follow-suit": "within"}),
    (
        {"void_bomb": "last-resort"},
        {"play.void-bomb": "only if you hold nothing else", "play.follow-suit": "within"},
    ),
]


@pytest.mark.parametrize(("change", "said"), CHANGES)
def test_a_reading_changes_its_own_clauses_and_no_others(change, said):
    rules = jt.Rules(**change)
    for lang in "en", "ja":
        changed = {each for each in jt.Clause if each.text(lang, rules=rules) != each.text(lang)}
        assert changed == set(said)
    for clause, words in said.items():
        assert words in jt.Clause(clause).text(rules=rules)


@pytest.mark.parametrize(
    ("void_bomb", "hand", "refused"),
    [("optional", "S6 S8", "S6"), ("last-resort", "R3 R4", "R3"), ("forced", "R3 R4", "R4")],
)
def test_a_break_that_waits_for_the_next_trick_is_not_denied(void_bomb, hand, refused):
    rules = jt.Rules(3, void_bomb=void_bomb, break_timing="next-trick")
    move = jt.Play(2, card(refused))
    for second, waits in ("S3", True), ("S2", False):
        state = play(position("S5 P1", f"{second} P2", hand, rules=rules), f"S5 {second}")
        alone = jt.check_card(move.card, cards(hand), state.current_trick, rules=rules)
        for refusal in alone, jt.check(state, move), jt.view(state, 2).check(move):
            assert ("free only from the next trick" in refusal.message()) is waits
            assert ("次のトリック" in refusal.message("ja")) is waits
            assert jt.loads(jt.dumps(refusal), jt.Refusal) == refusal
            assert pickle.loads(pickle.dumps(refusal)).message() == refusal.message()
