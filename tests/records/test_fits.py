"""`verify.fits`: typing errors, conflicts, and what the cards prove when the hands are unknown."""

import random
from collections import Counter
from itertools import combinations

import pytest

import jantrick as jt
from jantrick import _reference as reference
from jantrick import verify
from tests.helpers import card, cards, walk
from tests.records.records import edited, sample, without
from tests.records.test_faults import CASES

PLAY_READINGS = {
    players: [each for each in jt.Rules(players).readings() if each.first_leader == "draw"]
    for players in (3, 4)
}


def table(players, played, leader=0):
    """The record of a first deal without hands."""
    rows = [played[at : at + players] for at in range(0, len(played), players)]
    tricks = "".join(f"trick: {' '.join(map(str, row))}\n" for row in rows)
    return f"jantrick 1\nplayers: {players}\ndeal 1\nleader: {leader}\n{tricks}"


def conflict(text, reading):
    return verify.fits(text, [reading])[reading]


def copy_of(rules):
    """The same reading, as a user's own function."""

    def legal(hand, trick, broken):
        return jt.legal_cards(hand, trick, broken=broken, rules=rules)

    return verify.Reading(rules, legal=legal)


def summary(error):
    return error and (str(error), error.refusal, error.state)


@pytest.mark.parametrize(
    "name", ["match-3-players", "match-other-reading", "table-without-hands", "position"]
)
def test_with_known_hands_it_agrees_with_read_record(name):
    text = sample(name)
    found = verify.fits(text)
    assert len(found) == 36
    for rules, error in found.items():
        try:
            expected = None
            jt.read_record(text, rules=rules)
        except jt.FormatError as refused:
            expected = refused
        assert summary(error) == summary(expected)
    assert None in found.values()
    assert name == "position" or any(found.values())


def test_the_readings_are_the_headers_unless_given():
    text = sample("mid-deal")
    assert tuple(verify.fits(text.encode("utf-16"))) == jt.Rules(3).readings()
    assert verify.fits(text, iter([jt.Rules(3)])) == {jt.Rules(3): None}
    assert verify.fits(text, []) == {}
    assert "no hand for seat 3" in str(conflict(text, jt.Rules(4)))
    assert conflict(without("players", text), jt.Rules(3)) is None
    for wrong in (jt.Rules(3), "void", [3]):
        with pytest.raises(TypeError, match="Reading"):
            verify.fits(text, wrong)


CONFLICTS = {"revoke", "bomb led", "leader against the reading"}
GAPS = {"no hands, stopped", "no hands, no score"}


@pytest.mark.parametrize("name", [name for name in CASES if name not in CONFLICTS | GAPS])
def test_a_typing_error_is_raised(name):
    with pytest.raises(jt.FormatError) as read:
        jt.read_record(CASES[name])
    with pytest.raises(jt.FormatError) as fitted:
        verify.fits(CASES[name])
    if name in ("illegal play above a typo", "no hands, no score, later typo"):
        assert "oops" in str(fitted.value)
    else:
        assert (str(fitted.value), fitted.value.state) == (str(read.value), read.value.state)


@pytest.mark.clause("play.follow-suit")
def test_a_revoke_conflicts_with_every_reading():
    errors = verify.fits(without("trick: P1", CASES["revoke"])).values()
    assert {error.refusal.clause for error in errors} == {jt.Clause.PLAY_FOLLOW_SUIT}


@pytest.mark.clause("play.follow-suit")
def test_a_later_card_proves_a_revoke():
    text = table(3, cards("S5 S8 R1 P1 P2 P4 S1 S2 S4"))
    assert conflict(table(3, cards("S5 S8 R1 P1 P2 P4 S1")), jt.Rules(3)) is None
    error = conflict(text, jt.Rules(3))
    assert str(error) == (
        "line 5, column 14: deal 1, trick 1: seat 2 can't play 'R1' [play.follow-suit]: "
        "it still held S2, which it played later"
    )
    assert error.refusal == jt.Refusal(jt.Clause.PLAY_FOLLOW_SUIT, card("R1"), cards("S2"))
    assert error.state == jt.read_record("jantrick 1\nplayers: 3\npassing: false")


@pytest.mark.parametrize(
    ("played", "options", "clause"),
    [
        ("R3", {}, "play.no-bomb-lead"),  # twelve bombs in one hand, from a deck of nine
        ("S5 R1 R2", {}, None),  # the leader holds every scissors card
        ("S5 R1 R2 P1 P2", {}, "play.follow-suit"),  # it can't, now that it has shown paper
        ("S5 R3", {}, None),
        ("S5 R3", {"void_bomb": "last-resort"}, "play.void-bomb"),
    ],
)
def test_counting_proves_what_no_single_card_does(played, options, clause):
    rules = jt.Rules(3, **options)
    error = conflict(table(3, cards(played)), rules)
    assert (error and error.refusal.clause) == clause
    assert not error or "however the unseen cards lie" in str(error)


@pytest.mark.parametrize("players", [3, 4])
def test_every_prefix_of_a_real_game_fits_its_own_reading(players):
    for seed, rules in enumerate(PLAY_READINGS[players]):
        state = next(s for s in walk(jt.new_match(rules, seed=seed), seed) if type(s) is jt.Scoring)
        played = [each for trick in state.result.tricks for each in trick.cards]
        for count in range(seed % 3, 37, 3):
            text = table(players, played[:count], state.result.tricks[0].leader)
            assert conflict(text, rules) is None
            assert seed % 5 or 0 < count < 30 or conflict(text, copy_of(rules)) is None


@pytest.mark.clause("lead.first")
def test_a_last_deal_without_hands_follows_whole_ones():
    text = sample("table-without-hands").partition("trick: R12 R5 R1")[0]
    rotating = jt.Rules(3, first_leader="rotate")
    assert conflict(text, rotating) is None
    error = conflict(edited(text, "leader: 0", "leader: 1"), rotating)
    assert (error.refusal, error.state.totals) == (
        jt.Refusal(jt.Clause.LEAD_FIRST, seat=0),
        (-8, -8, 7),
    )


def loosely_played(players, count, rng):
    """Each seat and card of a deal played under a random reading, with slips near the end."""
    deck = rng.sample(sorted(jt.DECK), 36)
    if rng.random() < 0.7:  # long suits, for early voids
        deck.sort(key=lambda each: "RSP".index(str(each)[0]) + rng.gauss(0, 0.8))
    hands = [set(deck[seat * 36 // players :][: 36 // players]) for seat in range(players)]
    rules, seat, trick, plays = rng.choice(PLAY_READINGS[players]), 0, [], []
    for at in range(count):
        slips = rng.random() < (0.5 if at >= count - 4 else 0.01)
        broken = any(each.is_bomb for _, each in plays)
        legal = jt.legal_cards(hands[seat], trick, broken=broken, rules=rules)
        chosen = rng.choice(sorted(hands[seat] if slips else legal))
        hands[seat].remove(chosen)
        plays.append((seat, chosen))
        trick.append(chosen)
        seat = (seat + 1) % players
        if len(trick) == players:
            seat, trick = (seat + jt.judge_trick(trick).index) % players, []
    return plays


def layouts(unseen, rooms):
    if not rooms:
        yield []
        return
    for hand in combinations(unseen, rooms[0]):
        for rest in layouts([each for each in unseen if each not in hand], rooms[1:]):
            yield [hand, *rest]


def legal_at_best(plays, rules):
    """By the reference model, on every deal of the unseen cards: how many plays can be legal."""
    players, model = rules.players, reference.Rules.like(rules)
    played = [str(each) for _, each in plays]
    tricks = [played[at : at + players] for at in range(0, len(played), players)]
    own = [[str(each) for who, each in plays if who == seat] for seat in range(players)]

    def legal_count(layout):
        hands = [[*known, *extra] for known, extra in zip(own, layout, strict=True)]
        for at, (seat, _) in enumerate(plays):
            trick = tricks[at // players][: at % players]
            broken = reference.is_broken(tricks[: at // players], trick, model)
            if reference.card_refusal(played[at], hands[seat], trick, broken, model):
                return at
            hands[seat].remove(played[at])
        return len(plays)

    unseen = [str(each) for each in jt.DECK if str(each) not in played]
    return max(map(legal_count, layouts(unseen, [36 // players - len(each) for each in own])))


@pytest.mark.slow
@pytest.mark.parametrize("players", [3, 4])
def test_late_endings_agree_with_trying_every_deal(players):
    rng, outcomes = random.Random(players), Counter()
    for _ in range(300):
        plays = loosely_played(players, rng.randint(30, 35), rng)
        text, rules = table(players, [c for _, c in plays]), rng.choice(PLAY_READINGS[players])
        best = legal_at_best(plays, rules)
        error, own = conflict(text, rules), conflict(text, copy_of(rules))
        for each in (error, own):
            if best == len(plays):
                assert each is None, text
            else:
                typed = text.splitlines()[each.line - 1][each.column - 1 :].split()[0]
                assert typed == str(plays[best][1]), text
        outcomes[error and "however" in str(error)] += 1
    assert min(outcomes[None], outcomes[True], outcomes[False]) >= 10, outcomes


def test_a_users_own_legal():
    anything = verify.Reading(jt.Rules(3), legal=lambda hand, trick, broken: hand)
    lowest = verify.Reading(jt.Rules(3), legal=lambda hand, trick, broken: [min(hand)])
    found = verify.fits(without("trick: P1", CASES["revoke"]), [anything, lowest])
    assert found[anything] is None
    assert str(found[lowest]) == (
        "line 13, column 8: deal 1, trick 1: seat 0 can't play 'S5': "
        "the reading's own `legal` forbids it"
    )
    assert (found[lowest].refusal, found[lowest].state.current_trick) == (None, ())


def six_bombs_may_lead(hand, trick, broken):
    plenty = not trick and sum(each.is_bomb for each in hand) >= 6
    return jt.legal_cards(hand, trick, broken=broken or plenty, rules=jt.Rules(3))


def test_a_users_legal_judges_only_what_it_can_judge_exactly():
    reading = verify.Reading(jt.Rules(3), legal=six_bombs_may_lead)
    text = table(3, cards("R3 R1 R2 S1"))
    for judge in conflict, verify.judge_record:
        with pytest.raises(jt.FormatError, match=r"^line 3, .* write its hands, or all its tricks"):
            judge(text, reading)
    lead = table(3, cards("R3"))
    for bombs, is_legal in ("R3 R6 R9 S3 S6 S9", True), ("R3 R6 R9 S3 S6 P1", False):
        text = edited(lead, "leader", f"hand 0: {bombs} P2 P4 P5 P7 P8 P10\nleader")
        assert (conflict(text, reading) is None) == is_legal


def test_a_users_own_judge_decides_who_played_what():
    leader_wins = verify.Reading(jt.Rules(3), judge=lambda trick: 0)
    standard, theirs = sample("mid-deal"), edited(sample("mid-deal"), "P1 P2", "P12 P1")
    assert conflict(standard, leader_wins).refusal.clause is jt.Clause.PLAY_FROM_HAND
    found = verify.fits(theirs, [leader_wins, jt.Rules(3)])
    assert found[leader_wins] is None
    assert found[jt.Rules(3)].refusal.clause is jt.Clause.PLAY_FROM_HAND
    assert "the tricks score 0 0 -9" in str(conflict(sample("table-without-hands"), leader_wins))


def test_a_users_function_that_fails_is_reported_with_its_input():
    broken = verify.Reading(jt.Rules(3), judge=lambda trick: 1 // 0)
    with pytest.raises(jt.InvalidValue, match=r"judge\(trick=\(S5, S12, S10\)\) raised Zero"):
        verify.fits(sample("mid-deal"), [broken])
