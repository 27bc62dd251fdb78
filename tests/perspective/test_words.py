"""Events tell themselves, typed moves are read, and a view knows this deal so far."""

import pickle

import pytest

import jantrick as jt
from tests.helpers import card, cards, first, play, position, walk
from tests.perspective.matches import PASSES, STARTS, after, dealt, match

NAMES = ["Aki", "Ben", "Cho"]
TRICK = jt.Trick(1, cards("S5 S9 R1"))
# Each event in English, in English by name, and in Japanese by name.
TOLD = {
    jt.Dealt(2, cards("S1 R3"), [2] * 3): (
        "Deal 2 begins. Your hand: R3 S1.",
        "Deal 2 begins. Your hand: R3 S1.",
        "第2ゲームを始めます。手札はグー3・チョキ1です。",
    ),
    jt.Dealt(1, (), [12] * 3): ("Deal 1 begins.", "Deal 1 begins.", "第1ゲームを始めます。"),
    jt.Passed(2, *cards("R1 P3")): (
        "Seat 2 passes R1 to the next seat and P3 to the previous.",
        "Cho passes R1 to Aki and P3 to Ben.",
        "ChoはAkiにグー1、Benにパー3を渡します。",
    ),
    jt.Exchanged(*cards("R1 P3"), cards("R1 P3")): (
        *["You get R1 from the next seat and P3 from the previous."] * 2,
        "次の席からグー1、前の席からパー3を受け取りました。",
    ),
    jt.Exchanged(None, None, ()): (
        *["The passed cards change hands."] * 2,
        "カードを交換しました。",
    ),
    jt.LeaderChosen(0): ("Seat 0 leads first.", "Aki leads first.", "最初の親はAkiです。"),
    jt.Played(1, card("S8")): ("Seat 1 plays S8.", "Ben plays S8.", "Benがチョキ8を出しました。"),
    jt.Broke(0, card("R3")): (
        "Break! Seat 0 played R3, so bombs are free from now on.",
        "Break! Aki played R3, so bombs are free from now on.",
        "ブレイク！Akiがグー3を出したので、ここからはバクダンを自由に出せます。",
    ),
    jt.Broke(None, None): (
        *["The break has come already, so bombs are free."] * 2,
        "すでにブレイクしているので、バクダンを自由に出せます。",
    ),
    jt.TrickWon(4, TRICK): (
        f"Seat 0 takes trick 4 for -2. {TRICK.verdict.message()}",
        f"Aki takes trick 4 for -2. {TRICK.verdict.message()}",
        "第4トリックはAkiが勝ちました（-2点）。グーはチョキに勝つので、グー1の勝ちです。",
    ),
    jt.DealScored(1, jt.DealResult([TRICK]), (-2, 0, 0)): (
        "Deal 1 scores -2 for seat 0, 0 for seat 1 and 0 for seat 2.",
        "Deal 1 scores -2 for Aki, 0 for Ben and 0 for Cho.",
        "第1ゲームの得点は、Akiが-2点・Benが0点・Choが0点です。",
    ),
    jt.DealScored(2, jt.DealResult([TRICK]), (1, -5, 0)): (
        "Deal 2 scores -2 for seat 0, 0 for seat 1 and 0 for seat 2. "
        "The totals are +1 for seat 0, -5 for seat 1 and 0 for seat 2.",
        "Deal 2 scores -2 for Aki, 0 for Ben and 0 for Cho. "
        "The totals are +1 for Aki, -5 for Ben and 0 for Cho.",
        "第2ゲームの得点は、Akiが-2点・Benが0点・Choが0点です。"
        "合計は、Akiが+1点・Benが-5点・Choが0点です。",
    ),
    jt.MatchEnded((-9, 3, -3), (1,)): (
        "The match is over. Seat 1 wins with +3.",
        "The match is over. Ben wins with +3.",
        "全ゲームが終わりました。合計+3点でBenの勝ちです。",
    ),
    jt.MatchEnded((0, -9, 0), (0, 2)): (
        "The match is over. The win is shared by seat 0 and seat 2, with 0 each.",
        "The match is over. The win is shared by Aki and Cho, with 0 each.",
        "全ゲームが終わりました。合計0点で並んだAkiとChoの勝ちです。",
    ),
}


@pytest.mark.parametrize("event", TOLD, ids=lambda event: type(event).__name__)
def test_an_event_tells_itself(event):
    told = event.message(), event.message(names=NAMES), event.message("ja", names=NAMES)
    assert told == TOLD[event]


def test_a_refusal_and_its_error_name_the_seat():
    with pytest.raises(jt.IllegalMove) as caught:
        jt.apply(position("R1", "R2", "R4", leader=2), jt.Play(0, card("R1")))
    for reason in caught.value, caught.value.refusal:
        assert reason.message() == "It is seat 2's turn."
        assert reason.message("ja", names=NAMES) == "いまはChoの番です。"


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize(
    ("name", "shown"),
    [
        *[(each, each) for each in ("{seat}", "{0!r:>9}{", "[bold]<b>%s", "de la　Cruz", "")],
        ("\x1b[2J\u202e\nAki", r"\u001b[2J\u202e\u000aAki"),
    ],
)
def test_a_name_stays_text(name, shown, lang):
    for told in (*TOLD, jt.Refusal(jt.Clause.LEAD_FIRST, seat=0)):
        plain = told.message(lang, names=NAMES)
        assert told.message(lang, names=[name, *NAMES[1:]]) == plain.replace("Aki", shown)


def test_names_that_fit_no_table_are_refused():
    event = jt.Played(3, card("S8"))
    for names, kind, words in [
        ("Aki", TypeError, "names must be a list with a name for each seat, not str"),
        ([1, 2, 3], TypeError, "each of the names must be a str, not int"),
        (NAMES[:2], jt.InvalidValue, "names must have one for each seat, but has 2"),
        (NAMES, jt.InvalidValue, "names must have one for each seat, but has too few"),
    ]:
        with pytest.raises(kind, match=f"^{words}$"):
            event.message(names=names)


def test_a_typed_move_is_the_seats_own():
    passing, playing = jt.view(dealt(), 1), jt.view(position("R1", "R2", "R4"), 2)
    for typed in "R2 S3", " Pass  r2, (s3*)", "グーの２、チョキ3", "2 of rock scissors 3":
        assert jt.parse_move(typed, passing) == jt.Pass(1, *cards("R2 S3"))
    for typed in "P9", "play paper 9\n", "Ｐｌａｙ　（パー９＊）":  # `apply` judges the rules
        assert jt.parse_move(typed, playing) == jt.Play(2, card("P9"))


@pytest.mark.parametrize(
    "typed", ["グー2・チョキ3", "グー2とチョキ3。", "「グー2 チョキ3」", "ｸﾞｰ2･ﾁｮｷ3", "R2 and S3."]
)
def test_cards_may_be_typed_back_as_a_message_lists_them(typed):
    assert jt.parse_move(typed, jt.view(dealt(), 1)) == jt.Pass(1, *cards("R2 S3"))


@pytest.mark.parametrize(
    ("typed", "state", "seat", "english", "japanese"),
    [
        ("R2", dealt(), 1, "Type two cards, as in R1 P3.", "カードを2枚"),
        ("", position("R1", "R2", "R4"), 0, "Type one card, as in S8.", "カードを1枚"),
        ("R1 R2", position("R1", "R2", "R4"), 0, "Type one card, as in S8.", "カードを1枚"),
        ("R1 {x}", dealt(), 0, "'{x}' is not a card", "'{x}'はカードとして読めません"),
        ("R1", dealt(), None, "That move isn't yours to make.", "あなたではありません"),
        ("R1", after(dealt(), *PASSES), 0, "has yet to be chosen", "親がまだ決まっていない"),
    ],
)
def test_what_is_no_move_is_explained_in_both_languages(typed, state, seat, english, japanese):
    with pytest.raises(jt.InvalidValue) as caught:
        jt.parse_move(typed, jt.view(state, seat))
    error = pickle.loads(pickle.dumps(caught.value))
    assert english in error.message() == str(error)
    assert japanese in error.message("ja")


def test_an_error_for_programmers_is_in_english():
    assert jt.InvalidValue("no").message("ja") == "no"
    with pytest.raises(TypeError, match="view must be a View"):
        jt.parse_move("S8", dealt())


@pytest.mark.parametrize("rule", ["draw", "rotate", "last-trick"])
def test_the_first_leader_is_known_as_soon_as_it_is_settled(rule):
    states = list(walk(jt.new_match(jt.Rules(3, first_leader=rule), seed=2)))
    for state in states[:-1]:
        leader = states[-1].results[len(state.results)].tricks[0].leader
        settled = isinstance(state, jt.Playing | jt.Scoring) or (state.results and rule != "draw")
        assert jt.view(state, None).first_leader == (leader if settled else None)
    assert jt.view(states[-1], 0).first_leader is None


@pytest.mark.parametrize("name", STARTS)
def test_the_scores_of_a_deal_grow_into_its_result(name):
    scoring = first(jt.Scoring, STARTS[name])
    assert jt.view(scoring, 0).deal_scores == scoring.result.scores
    assert set(jt.view(match(name)[0], 0).deal_scores) == {0}
    state = play(position("S5 R1", "S9 R2", "S1 R4"), "S5 S9 S1 R2")
    assert jt.view(state, None).deal_scores == (0, -2, 0)
