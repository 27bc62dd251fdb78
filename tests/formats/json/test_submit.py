"""`submit` takes a client's move, and tells a client of no card that it can't see."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import jantrick as jt
from jantrick import Clause
from tests.formats.json.examples import ENDING, PASSING
from tests.helpers import card, cards, play
from tests.perspective.matches import PASSES, after, dealt

PLAY = jt.Play(1, card("R4"))


def submit(state, move, seat, **options):
    return jt.submit(state, move, by=seat, turn=jt.view(state, seat).turn, **options)


def clause_of(*arguments, **options):
    with pytest.raises(jt.IllegalMove) as caught:
        jt.submit(*arguments, **options)
    return caught.value.refusal.clause


@pytest.mark.parametrize("move", [PLAY, jt.to_data(PLAY), "r4", "グーの４", "R4".ljust(1000)])
def test_a_move_may_be_a_value_its_json_or_typed(move):
    assert submit(ENDING, move, 1) == jt.apply(ENDING, PLAY)


def test_the_table_then_makes_its_own_moves():
    assert isinstance(submit(after(dealt(), *PASSES[:2]), PASSES[2], 2), jt.Playing)
    assert isinstance(submit(play(ENDING, "R4 P1 P5 R3"), "S2", 1), jt.Finished)


def test_the_seat_and_the_token_cannot_be_left_out():
    for options in {"by": 1}, {"turn": jt.view(ENDING, 1).turn}:
        with pytest.raises(TypeError, match="missing 1 required"):
            jt.submit(ENDING, PLAY, **options)
    with pytest.raises(jt.InvalidValue, match=r"^by must be"):
        jt.submit(ENDING, PLAY, by=3, turn="")


@pytest.mark.parametrize("turn", ["", None, 1, [], jt.view(ENDING, 0).turn])
@pytest.mark.parametrize("move", [PLAY, "nonsense", None, jt.Score()])
def test_the_token_is_checked_first(move, turn):
    assert clause_of(ENDING, move, by=1, turn=turn) is Clause.TURN_STALE


@pytest.mark.parametrize("seat", [0, None])
def test_nobody_moves_for_another_seat_or_for_the_table(seat):
    for move in PLAY, jt.to_data(PLAY), jt.Score(), {"type": "ChooseLeader", "seat": 0}:
        turn = jt.view(ENDING, seat).turn
        assert clause_of(ENDING, move, by=seat, turn=turn) is Clause.TURN_OWN_MOVE


@pytest.mark.parametrize("move", [None, 7, ["R4"], b"R4"])
def test_what_is_no_move_is_refused_as_a_value(move):
    with pytest.raises(jt.InvalidValue) as caught:
        submit(ENDING, move, 1)
    assert str(caught.value) == "a move is an object such as to_data gives, or what a person typed"


def test_a_text_that_is_too_long_is_no_card():
    with pytest.raises(jt.InvalidValue, match=r"^'R4 +…' is not a card"):
        submit(ENDING, "R4".ljust(1001), 1)


def test_a_bad_language_is_noticed_whatever_the_client_sent():
    with pytest.raises(jt.InvalidValue, match=r"^lang must be"):
        submit(ENDING, PLAY, 1, lang="fr")


NAMES = st.sampled_from([str(each) for each in jt.DECK])
JUNK = st.recursive(
    st.none() | st.integers() | st.floats() | st.text(max_size=4) | NAMES,
    lambda inner: st.lists(inner) | st.dictionaries(st.text(max_size=4) | st.integers(), inner),
    max_leaves=4,
)
PASS_LIKE = st.fixed_dictionaries(
    {"type": st.just("Pass"), "seat": st.integers(-1, 4)},
    optional={"to_next": NAMES | JUNK, "to_previous": NAMES},
)


@given(JUNK | PASS_LIKE | st.builds("{} {}".format, NAMES, NAMES))
def test_whatever_is_sent_the_error_is_ours_and_shows_no_hidden_card(move):
    try:
        submit(PASSING, move, 0)
    except jt.JantrickError as error:
        told = f"{error} {jt.dumps(getattr(error, 'refusal', None))}"
        known = f"{move} {PASSING.hands[0]} R1 P3 S8".upper()  # the last three are examples
        assert set(re.findall(r"\b[RSP]\d+", told)) <= set(re.findall(r"[RSP]\d+", known))


def test_without_by_a_guess_at_a_hand_is_refused_with_no_cards():
    passing, playing = dealt(), after(dealt(), *PASSES, jt.ChooseLeader(1))
    for state, move in (
        (passing, jt.Pass(1, *cards("R1 R4"))),
        (passing, jt.Pass(1, *cards("R2 R2"))),
        (playing, jt.Play(1, card("R4"))),
    ):
        assert jt.check(state, move).allowed == jt.CardSet()
        assert jt.check(state, move, by=1).allowed == jt.view(state, 1).playable


@pytest.mark.parametrize(("void_bomb", "wrong"), [("forced", "P1"), ("last-resort", "P3")])
def test_a_damaged_match_is_refused_by_its_own_rules_and_names_no_card(void_bomb, wrong):
    rules = jt.Rules(3, void_bomb=void_bomb)
    state = play(jt.position(map(cards, ["R1 R2", "P1 P3", "S1 S2"]), rules=rules), "R1")
    data = jt.to_data(state)
    data["moves"].append(jt.to_data(jt.Play(1, card(wrong))))
    with pytest.raises(jt.FormatError) as caught:
        jt.from_data(data, jt.State)
    assert Clause.PLAY_VOID_BOMB.text(rules=rules) in str(caught.value)
    assert caught.value.refusal.message().endswith("has to play another card.")
    assert not re.search(r"[RSP]\d", f"{caught.value} {jt.dumps(caught.value.refusal)}")


def test_cards_that_have_run_together_in_a_damaged_match_are_hidden_too():
    with pytest.raises(jt.FormatError, match=r"not '\[hidden]\[hidden]'"):
        jt.loads(re.sub(r'(?<=\d)","(?=[RSP])', "", jt.dumps(PASSING), count=1), jt.State)


def test_a_logged_deal_or_history_shows_no_hand():
    assert not re.search(r"[RSP]\d", f"{jt.history(PASSING)} {jt.history(PASSING)[0]}")
