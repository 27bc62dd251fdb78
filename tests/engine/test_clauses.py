"""An example of each clause, and the order in which refusals cite them."""

import pytest

import jantrick as jt
from tests.helpers import card, cards, first, play, position, walk

clause = pytest.mark.clause
THREE = jt.Rules(3)


def legal(hand, trick="", broken=False, **reading):
    return str(jt.legal_cards(cards(hand), cards(trick), broken=broken, rules=jt.Rules(**reading)))


def why_not(played, hand, trick="", **reading):
    refusal = jt.check_card(card(played), cards(hand), cards(trick), rules=jt.Rules(**reading))
    assert refusal.card == card(played)
    return refusal.clause, str(refusal.allowed)


def verdict(trick):
    judged = jt.judge_trick(cards(trick))
    assert judged.card == cards(trick)[judged.index]
    return judged.index, judged.clause


def dealt_by_suit(**options):
    """Seat 0 holds all of rock, seat 1 scissors and seat 2 paper."""
    hands = [[each for each in jt.DECK if each.suit is suit] for suit in jt.Suit]
    return jt.apply(jt.new_match(jt.Rules(3, **options), seed=0), jt.Deal(hands))


@clause("cards.deck")
def test_the_deck_is_twelve_ranks_in_three_suits():
    assert [str(each) for each in jt.DECK] == [f"{s}{n}" for s in "RSP" for n in range(1, 13)]
    winners = [verdict(trick)[0] for trick in ("S2 S3 R1", "P2 P3 S1", "R2 R3 P1")]
    assert winners == [2, 2, 2]


@clause("cards.bombs")
def test_bombs_are_the_threes_sixes_and_nines():
    assert tuple(each for each in jt.DECK if each.is_bomb) == cards("R3 R6 R9 S3 S6 S9 P3 P6 P9")


@clause("deal.players")
@pytest.mark.parametrize("players", [3, 4])
def test_there_is_no_seat_past_the_last(players):
    start = jt.new_match(jt.Rules(players), seed=1)
    for kind, move in (
        (jt.Passing, jt.Pass(players, *cards("R1 R2"))),
        (jt.ChoosingLeader, jt.ChooseLeader(players)),
        (jt.Playing, jt.Play(players, card("R1"))),
    ):
        refusal = jt.check(first(kind, start), move)
        assert refusal == jt.Refusal(
            jt.Clause.DEAL_PLAYERS, getattr(move, "card", None), seat=players
        )


@clause("deal.hands")
@pytest.mark.parametrize(("players", "size"), [(3, 12), (4, 9)])
def test_every_card_is_dealt_evenly(players, size):
    start = jt.new_match(jt.Rules(players), seed=1)
    hands = [list(hand) for hand in jt.advance(start).hands]
    assert [len(hand) for hand in hands] == [size] * players
    assert sorted(each for hand in hands for each in hand) == list(jt.DECK)
    assert jt.check(start, jt.Deal(hands[::-1])) is None
    uneven = [hands[0][1:], hands[1] + hands[0][:1], *hands[2:]]
    for wrong in (uneven, hands[1:], [*hands, []], [hand[1:] for hand in hands], []):
        assert jt.check(start, jt.Deal(wrong)) == jt.Refusal(jt.Clause.DEAL_HANDS)


@clause("pass.exchange")
def test_cards_change_hands_when_all_have_picked():
    start = dealt_by_suit()
    state = jt.apply(start, jt.Pass(2, *cards("P1 P3")))
    state = jt.apply(state, jt.Pass(0, *cards("R1 R2")))
    assert (state.hands, jt.to_act(state)) == (start.hands, (1,))
    state = jt.apply(state, jt.Pass(1, *cards("S1 S2")))
    assert isinstance(state, jt.ChoosingLeader)
    changed = [str(new ^ old) for new, old in zip(state.hands, start.hands, strict=True)]
    assert changed == ["R1 R2 S2 P1", "R1 S1 S2 P3", "R2 S1 P1 P3"]


@clause("pass.exchange")
def test_a_seat_picks_two_different_cards_once():
    state, exchange = dealt_by_suit(), jt.Clause.PASS_EXCHANGE
    twice = jt.check(state, jt.Pass(0, *cards("R1 R1")), by=0)
    assert twice == jt.Refusal(exchange, card("R1"), state.hands[0])
    state = jt.apply(state, jt.Pass(0, *cards("R1 R2")))
    assert jt.check(state, jt.Pass(0, *cards("R4 R5"))) == jt.Refusal(exchange)


@clause("lead.first")
@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("reading", ["draw", "rotate", "last-trick"])
def test_who_may_lead_first(players, reading):
    start = jt.new_match(jt.Rules(players, first_leader=reading, deals=6), seed=3)
    for state in (each for each in walk(start) if isinstance(each, jt.ChoosingLeader)):
        refusals = [jt.check(state, jt.ChooseLeader(seat)) for seat in range(players)]
        if reading == "draw" or not state.results:
            assert refusals == [None] * players
            continue
        tricks = state.results[-1].tricks
        leader = (tricks[0].leader + 1) % players if reading == "rotate" else tricks[-1].winner
        refused = jt.Refusal(jt.Clause.LEAD_FIRST, seat=leader)
        assert refusals == [None if seat == leader else refused for seat in range(players)]
        assert jt.legal_moves(state) == (jt.ChooseLeader(leader),)


@clause("turn.own-move")
def test_a_seat_makes_only_its_own_moves():
    state, move = position("R1", "R2", "R4"), jt.Play(0, card("R1"))
    assert jt.apply(state, move, by=0) == jt.apply(state, move)
    for by in (1, None):
        assert jt.check(state, move, by=by) == jt.Refusal(jt.Clause.TURN_OWN_MOVE, move.card)
        with pytest.raises(jt.IllegalMove, match=r"turn\.own-move"):
            jt.apply(state, move, by=by)
    for kind in (jt.Dealing, jt.ChoosingLeader, jt.Scoring):
        state = first(kind, jt.new_match(THREE, seed=1))
        for by in (0, 1, 2, None):
            assert jt.check(state, jt.legal_moves(state)[0], by=by).clause == "turn.own-move"


@clause("turn.phase")
def test_a_move_belongs_to_its_phase():
    states = {type(each): each for each in walk(jt.new_match(THREE, seed=1))}
    moves = {kind: jt.legal_moves(each)[:1] for kind, each in states.items()}
    for kind, state in states.items():
        for move in (move for other in moves if other is not kind for move in moves[other]):
            phase, played = jt.view(state, None).phase, getattr(move, "card", None)
            assert jt.check(state, move) == jt.Refusal(jt.Clause.TURN_PHASE, played, phase=phase)
    assert (len(states), moves[jt.Finished]) == (6, ())


@clause("turn.stale")
def test_a_second_click_does_not_lead_the_next_trick():
    state = play(position("R1 R2", "R4 R5", "R7 R8"), "R1 R4")
    turn = jt.view(state, 2).turn
    state = jt.apply(state, jt.Play(2, card("R7")), turn=turn)
    again = jt.Play(2, card("R8"))
    assert jt.check(state, again, turn=turn) == jt.Refusal(jt.Clause.TURN_STALE, again.card)
    with pytest.raises(jt.IllegalMove, match=r"turn\.stale"):
        jt.apply(state, again, turn=turn)
    assert jt.check(state, again, turn=jt.view(state, 2).turn) is None


@clause("turn.stale")
def test_the_tables_moves_take_the_spectators_token():
    state = jt.new_match(seed=1)
    [deal] = jt.legal_moves(state)
    assert jt.check(state, deal, turn=jt.view(state, None).turn) is None
    assert jt.check(state, deal, turn=jt.view(state, 0).turn).clause == "turn.stale"


@clause("turn.order", "deal.players")
def test_seats_play_in_order_from_the_leader():
    state = position("R1", "R2", "R4", "R5", leader=2)
    for seat, held in (2, "R4"), (3, "R5"), (0, "R1"), (1, "R2"):
        early = jt.Play((seat + 1) % 4, card(held))
        assert jt.check(state, early) == jt.Refusal(jt.Clause.TURN_ORDER, early.card, seat=seat)
        with pytest.raises(jt.IllegalMove, match=r"turn\.order"):
            jt.apply(state, early)
        state = jt.apply(state, jt.Play(seat, card(held)))


@clause("play.from-hand")
def test_only_held_cards_are_played_or_passed():
    assert why_not("P1", "R1 R3") == ("play.from-hand", "R1")
    state = play(position("R5 R7", "R1 R2", "R4 S4"), "R5 R1 R4")
    assert jt.check(state, jt.Play(0, card("R5"))).clause == "play.from-hand"
    state = dealt_by_suit()
    for picked in ("S1 R1", "R1 S1", "S1 P1"):
        refusal = jt.check(state, jt.Pass(0, *cards(picked)), by=0)
        assert refusal == jt.Refusal(jt.Clause.PLAY_FROM_HAND, card("S1"), state.hands[0])


@clause("play.follow-suit")
@pytest.mark.parametrize("broken", [False, True])
def test_the_led_suit_must_be_followed_even_with_a_bomb(broken):
    assert legal("R1 S3 P2", "S5 R2", broken) == "S3"
    assert legal("R1 R3 P2", "S5 R2", broken) == "R1 R3 P2"
    assert why_not("R3", "R3 S4 S6", "S5") == ("play.follow-suit", "S4")


@clause("play.no-bomb-lead")
def test_a_bomb_is_led_only_from_nothing_but_bombs():
    assert why_not("R3", "R3 S1") == ("play.no-bomb-lead", "S1")
    assert jt.legal_cards(cards("R3 S1")) == {card("S1")}
    assert jt.check_card(card("R3"), cards("R3 S1")).clause == "play.no-bomb-lead"
    assert legal("R3 S6") == "R3 S6"
    assert legal("R3 S1", broken=True) == "R3 S1"


@clause("play.no-bomb-follow")
def test_a_bomb_follows_only_if_the_suit_has_nothing_else():
    assert why_not("S6", "S6 S8 R1", "S7") == ("play.no-bomb-follow", "S8")
    assert legal("S3 S6 R1", "S7") == "S3 S6"
    assert legal("S6 S8 R1", "S7", broken=True) == "S6 S8"


@clause("play.void-bomb")
@pytest.mark.parametrize(
    ("reading", "allowed", "refused"),
    [("optional", "R1 P3", None), ("last-resort", "R1", "P3"), ("forced", "P3", "R1")],
)
def test_bombs_of_a_seat_that_cannot_follow(reading, allowed, refused):
    assert legal("R1 P3", "S5", void_bomb=reading) == allowed
    assert legal("R1 P3", "S5", broken=True, void_bomb=reading) == "R1 P3"
    assert legal("R1 P1", "S5", void_bomb=reading) == "R1 P1"
    assert legal("R3 P3", "S5", void_bomb=reading) == "R3 P3"
    state = play(position("S5 S7", "R1 P3", "S1 S2", rules=jt.Rules(3, void_bomb=reading)), "S5")
    assert tuple(move.card for move in jt.legal_moves(state)) == cards(allowed)
    if refused:
        assert why_not(refused, "R1 P3", "S5", void_bomb=reading) == ("play.void-bomb", allowed)


@clause("break.trigger")
@pytest.mark.parametrize(
    ("second", "reading", "at_once", "next_trick"),
    [
        ("R3", {}, True, True),
        ("R1", {}, False, False),
        ("R1", {"break_on": "void"}, True, True),
        ("R3", {"break_timing": "next-trick"}, False, True),
        ("R1", {"break_on": "void", "break_timing": "next-trick"}, False, True),
    ],
)
def test_when_bombs_become_free(second, reading, at_once, next_trick):
    start = position("S5 S7", "R1 R3", "S6 S8", rules=jt.Rules(3, **reading))
    assert not play(start, "S5").broken
    state, choice = play(start, f"S5 {second}"), "S6 S8" if at_once else "S8"
    assert state.broken == at_once
    assert tuple(move.card for move in jt.legal_moves(state)) == cards(choice)
    assert legal("S6 S8", f"S5 {second}", **reading) == choice
    assert play(state, "S8").broken == next_trick


@clause("break.trigger")
def test_each_deal_starts_unbroken():
    state = first(jt.Playing, jt.new_match(seed=1), deal=2)
    assert not state.broken
    assert not any(move.card.is_bomb for move in jt.legal_moves(state))


@clause("trick.one-suit")
def test_one_suit_goes_to_the_highest():
    for trick, index in ("R9 R1 R2", 0), ("S1 S12 S11", 1), ("P1 P2 P4 P5", 3):
        assert verdict(trick) == (index, "trick.one-suit")


@clause("trick.two-suits")
def test_two_suits_go_to_the_highest_of_the_stronger():
    for trick, index in ("R1 S12 S11", 0), ("P12 S1 S2 P2", 2), ("R12 P2 P1", 1):
        assert verdict(trick) == (index, "trick.two-suits")


@clause("trick.three-suits")
def test_three_suits_go_to_the_lowest():
    for trick, index in ("R1 S5 P5", 0), ("R2 S5 P5", 0), ("R7 S4 P5", 1), ("R7 S4 P5 P3", 3):
        assert verdict(trick) == (index, "trick.three-suits")


@clause("trick.tie")
def test_a_tie_for_lowest_goes_to_the_earliest():
    for trick, index in ("P4 S4 R5", 0), ("R5 P4 S4", 1), ("R5 R7 S4 P4", 2):
        assert verdict(trick) == (index, "trick.tie")


@clause("trick.winner-leads")
def test_the_winner_leads_until_the_hands_are_empty():
    state = play(position("R1 S1", "R2 S2", "R7 S4", "R5 S5", leader=3), "R5 R1 R2 R7")
    assert state.tricks == (jt.Trick(3, cards("R5 R1 R2 R7")),)
    assert (state.tricks[0].winner, state.leader, state.current_trick) == (2, 2, ())
    assert isinstance(play(state, "S4 S5 S1"), jt.Playing)
    assert isinstance(play(state, "S4 S5 S1 S2"), jt.Scoring)


@clause("score.cards")
def test_a_card_scores_one_and_a_bomb_minus_four():
    assert [each.points for each in cards("R1 S3 P12 P9")] == [1, -4, 1, -4]
    state = play(position("R1 S3", "R2 S6", "R4 S1"), "R1 R2 R4 S1 S3 S6")
    result = state.result
    assert (result.safe, result.bombs, result.scores) == ((0, 1, 3), (0, 2, 0), (0, -7, 3))
    assert [trick.points for trick in result.tricks] == [3, -7]
    assert (state.results, state.totals) == ((), (0, 0, 0))
    state = jt.apply(state, jt.Score())
    assert (state.results, state.totals) == ((result,), (0, -7, 3))


@clause("match.length")
@pytest.mark.parametrize(
    ("rules", "deals"),
    [(THREE, 3), (jt.Rules(4), 4), (jt.Rules(deals=1), 1), (jt.Rules(deals=5), 5)],
)
def test_a_match_has_a_deal_for_each_seat(rules, deals):
    *_, end = walk(jt.new_match(rules, seed=1))
    assert (type(end), len(end.results)) == (jt.Finished, deals)
    assert end.totals == tuple(map(sum, zip(*(each.scores for each in end.results), strict=True)))


@clause("match.winner")
def test_equal_totals_share_the_win():
    assert jt.advance(play(position("R1", "R5", "R2"), "R1 R5 R2")).winners == (1,)
    assert jt.advance(play(position("R1", "R3", "R2"), "R1 R3 R2")).winners == (0, 2)


def test_a_move_that_breaks_several_clauses_is_refused_under_the_first():
    state = play(position("S5 S7", "R3 S8", "S1 S2"), "S5")
    passing, turn = dealt_by_suit(), jt.view(state, 2).turn
    cases = [
        (jt.check(state, jt.Score(), by=1, turn="old"), "turn.own-move"),
        (jt.check(state, jt.ChooseLeader(3), turn="old"), "turn.phase"),
        (jt.check(state, jt.Play(3, card("P1")), turn=turn), "turn.stale"),
        (jt.check(state, jt.Play(3, card("P1"))), "deal.players"),
        (jt.check(passing, jt.Pass(3, *cards("P1 P1"))), "deal.players"),
        (jt.check(passing, jt.Pass(0, *cards("P1 P1"))), "pass.exchange"),
        (jt.check(state, jt.Play(2, card("P1")), by=2, turn=turn), "turn.order"),
        (jt.check(state, jt.Play(1, card("P3"))), "play.from-hand"),
        (jt.check(state, jt.Play(1, card("R3"))), "play.follow-suit"),
    ]
    assert [refusal.clause for refusal, _ in cases] == [expected for _, expected in cases]
