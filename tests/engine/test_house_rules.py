"""The four house rules, from `Rules` to the last score."""

import pytest

import jantrick as jt
from jantrick import Clause, _support
from tests.helpers import card, cards, play, position, sweep, walk

EVERY = {"bomb_points": -3, "all_bombs": 50, "tie": "last", "breaking": False}


@pytest.mark.parametrize(
    ("name", "good", "bad", "mistyped"),
    [
        ("bomb_points", (-20, -1), (-21, 0), -3.0),
        ("all_bombs", (0, 200), (-1, 201), True),
        ("tie", ("first", "last"), ("Last",), None),
        ("breaking", (True, False), (), "no"),
    ],
)
def test_a_house_rule_has_its_limits(name, good, bad, mistyped):
    assert [getattr(jt.Rules(**{name: value}), name) for value in good] == list(good)
    for value in bad:
        with pytest.raises(jt.InvalidValue, match=f"^{name} must be"):
            jt.Rules(**{name: value})
    with pytest.raises(TypeError, match=f"^{name} must be"):
        jt.Rules(**{name: mistyped})


def test_house_rules_are_no_readings():
    readings = jt.Rules(3, **EVERY).readings()
    assert len(set(readings)) == 36
    assert {(r.bomb_points, r.all_bombs, r.tie, r.breaking) for r in readings} == {
        tuple(EVERY.values())
    }


@pytest.mark.clause("score.cards")
@pytest.mark.parametrize(("points", "total"), [(-3, 0), (-20, -153), (-1, 18)])
def test_a_deal_sums_to_its_safe_cards_and_its_bombs(points, total):
    *_, end = walk(jt.new_match(jt.Rules(bomb_points=points, deals=2), seed=1))
    assert [sum(result.scores) for result in end.results] == [total, total]
    assert card("R3").points == -4


@pytest.mark.clause("score.cards")
def test_the_bonus_counts_from_the_trick_that_brings_the_ninth_bomb():
    end = sweep(jt.Rules(3, all_bombs=50, breaking=False))
    won = [event for event in jt.events(end, None) if isinstance(event, jt.TrickWon)]
    assert [event.bonus for event in won] == [0, 0, 0, 0, 0, 50]
    assert sum(event.trick.points for event in won) == -27
    assert end.totals == end.results[0].scores == (23, 0, 0)
    *_, before, scoring, _ = jt.timeline(end)
    assert jt.view(before, 1).deal_scores == (-25, 0, 0)
    assert jt.view(scoring, 1).deal_scores == (23, 0, 0)
    assert jt.screen(scoring, 1)["last_trick"]["bonus"] == 50


def test_the_bonus_comes_once_and_only_with_all_nine():
    rules = jt.Rules(3, all_bombs=50)
    bombs = [jt.Trick(0, cards(f"{s}9 {s}6 {s}3"), rules=rules) for s in "RSP"]
    safe = jt.Trick(0, cards("R12 R1 R2"), rules=rules)
    assert jt.DealResult([*bombs, safe]).scores == (-36 + 3 + 50, 0, 0)
    assert jt.DealResult([*bombs[:2], safe]).scores == (-24 + 3, 0, 0)
    shared = jt.Trick(0, cards("P3 P9 P6"), rules=rules)
    assert jt.DealResult([*bombs[:2], shared]).scores == (-24, -12, 0)


@pytest.mark.clause("trick.tie")
@pytest.mark.parametrize(
    ("trick", "first", "last"),
    [("R1 S1 P1", 0, 2), ("R1 S1 P2", 0, 1), ("R5 S2 P2 R2", 1, 3), ("R2 S1 P2 R7", 1, 1)],
)
def test_a_tie_may_go_to_the_last_card(trick, first, last):
    for tie, place in ("first", first), ("last", last):
        rules = jt.Rules(len(cards(trick)), tie=tie)
        assert jt.judge_trick(cards(trick), rules=rules).index == place
        end = jt.advance(play(position(*trick.split(), rules=rules), trick))
        assert end.results[0].tricks[0].winner == place


@pytest.mark.clause("break.trigger")
@pytest.mark.parametrize("reading", jt.Rules(3, breaking=False).readings()[::3])
def test_with_no_break_bombs_are_free_from_the_first_card(reading):
    for broken in False, True:
        state = position("R3 R1", "R6 R2", "S9 S1", rules=reading, broken=broken)
        for each in cards("R3 R6 S9"):
            [seat] = jt.to_act(state)
            assert jt.view(state, seat).playable == state.hands[seat]
            state = jt.apply(state, jt.Play(seat, each))
        story = jt.events(state, None)
        assert not [event for event in story if isinstance(event, jt.Broke)]
        assert jt.view(state, None).cursor == len(story)
    assert jt.legal_cards(cards("R3 R1"), rules=reading) == jt.CardSet(cards("R3 R1"))


def test_a_trick_and_a_verdict_keep_only_the_rules_that_concern_them():
    played, others = cards("R3 S3 P3"), jt.Rules(4, void_bomb="forced", deals=1, breaking=False)
    assert {jt.Trick(0, played, rules=others)} == {jt.Trick(0, played)}
    assert jt.judge_trick(played, rules=jt.Rules(bomb_points=-3)) == jt.judge_trick(played)
    assert jt.judge_trick(played, rules=jt.Rules(tie="last")) != jt.judge_trick(played)
    for name in "bomb_points", "all_bombs", "tie":
        house = jt.Trick(0, played, rules=jt.Rules(**{name: EVERY[name]}))
        assert house != jt.Trick(0, played)
        assert repr(house).endswith(f", rules=Rules(players=3, {name}={EVERY[name]!r}))")
        with pytest.raises(jt.InvalidValue, match="same house rules"):
            jt.DealResult([jt.Trick(0, cards("R12 R1 R2")), house])


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_each_house_rule_rewords_just_the_clauses_that_it_changes(lang):
    def changed(name):
        rules = jt.Rules(**{name: EVERY[name]})
        return {str(each) for each in Clause if each.text(lang, rules=rules) != each.text(lang)}

    assert changed("bomb_points") == changed("all_bombs") == {"score.cards"}
    assert changed("tie") == {"trick.tie"}
    assert changed("breaking") == {
        *("play.follow-suit", "play.no-bomb-lead", "play.no-bomb-follow", "play.void-bomb"),
        "break.trigger",
    }


def test_the_sentences_give_this_tables_numbers():
    rules = jt.Rules(3, **EVERY)
    assert Clause.SCORE_CARDS.text(rules=jt.Rules(bomb_points=-1, all_bombs=50)) == (
        "A bomb that you take costs 1 point. Any other card that you take earns 1. "
        "If you take all nine bombs in a deal, you also earn a bonus of 50 points."
    )
    assert jt.judge_trick(cards("R1 S1 P1"), rules=rules).message() == (
        "P1 wins: all three suits were played, and it ties for lowest with R1 and S1 but came last."
    )
    *_, won, scored, _ = jt.events(sweep(rules), None)
    assert won.message().endswith("Seat 0 now has all nine bombs, and earns a bonus of +50.")
    assert scored.message() == (
        "Deal 1 scores +32 for seat 0, 0 for seat 1 and 0 for seat 2. "
        "That includes a bonus of +50 for seat 0, who took all nine bombs."
    )
    assert "+50" in won.message("ja")
    assert "+50" in scored.message("ja")


def test_the_kernel_gives_tools_the_score_that_the_engine_gives():
    rules = jt.Rules(3, deals=1, passing=False, **EVERY)
    [result] = sweep(rules).results
    options, piles, scores = _support.options_of(rules), [0] * 3, [0] * 3
    for trick in result.tricks:
        taken = _support.mask_of(trick.cards)
        scores[trick.winner] += _support.kernel.gain(options, piles[trick.winner], taken)
        piles[trick.winner] |= taken
    assert tuple(scores) == result.scores
    assert scores[0] == sum(trick.points for trick in result.tricks) + EVERY["all_bombs"]
