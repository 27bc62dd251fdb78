"""An invariant of a deal, and proofs that the shipped `apply` sets it up and keeps it.

A `Table` is the engine's core as terms, and beside it a tally of what each seat has taken. The
engine keeps no tally. This one is made from the cards and the winners that the engine records, and
scored as the specification scores a trick, which `kernel.gain` is proved to do.
"""

from typing import Any, NamedTuple
from unittest.mock import patch

import z3

import jantrick as jt
from jantrick._engine import transitions
from jantrick._engine.core import Setup, before_play
from jantrick._engine.states import make
from jantrick._rules import kernel
from tests.proofs import spec
from tests.proofs.counting import COUNT, counting_facts, true_count
from tests.proofs.encoding import BOMBS, DECK, STAGES, Proof, bit_of, cards_in, index_of, union
from tests.proofs.standins import (
    Log,
    Sealed,
    any_match,
    calls_on_words,
    engine_card,
    engine_on_words,
    is_taken,
    require,
    unchecked,
    words,
)
from tests.proofs.symbolic import Word, term
from tests.proofs.theorems import turn_of

LATEST_BREAK = {3: 10, 4: 7}
SCORE_RANGE = {3: (-36, 27), 4: (-33, 24)}  # with the standard points


class Taken(NamedTuple):
    """What one seat has taken."""

    pile: Any
    tricks: Any
    bombs: Any
    points: Any
    bonus: Any


class Points(NamedTuple):
    """The options' two numbers again, as integers, with which Z3 adds far more quickly."""

    bomb: Any
    bonus: Any


class Table(NamedTuple):
    options: kernel.Options
    points: Points
    held: list  # by seat, at the first lead
    taken: list  # by seat
    trick: list  # a mask for each card so far
    left: Any
    leader: Any
    stage: Any
    led: Any = None
    seat: Any = None
    legal: Any = None

    @property
    def players(self):
        return len(self.held)

    @property
    def hand_to_play(self):
        seat = self.after(len(self.trick))
        return union([z3.If(seat == each, hand, 0) for each, hand in enumerate(self.hands)])

    @property
    def hands(self):
        return [held & self.left for held in self.held]

    def after(self, places):
        """The seat that many places after the leader."""
        seat = self.leader + places
        return z3.If(seat < self.players, seat, seat - self.players)


def any_rules(proof, players):
    points = Points(proof.number("a bomb's points"), proof.number("the bonus"))
    return proof.options(players=players), points


def any_hands(proof, players):
    return [proof.cards(f"hand {seat}") for seat in range(players)]


def any_table(proof, players, played):
    """Any table with that many cards in the trick, whose led suit and turn fit it.

    Any of the hand's cards may be the legal ones, as the kernel's are proved to be in the hand.
    """
    table = _at_its_turn(proof, _with_trick(proof, players, map(bit_of, proof.trick(played))))
    return table._replace(legal=proof.cards("legal cards") & table.hand_to_play)


def _with_trick(proof, players, trick):
    counts = Taken._fields[1:]
    return Table(
        *any_rules(proof, players),
        any_hands(proof, players),
        [
            Taken(proof.cards(f"pile {seat}"), *[proof.number(f"{each} {seat}") for each in counts])
            for seat in range(players)
        ],
        list(trick),
        proof.cards("cards left"),
        proof.one_of("leader", range(players)),
        proof.one_of("stage", STAGES),
    )


def _at_its_turn(proof, table):
    led = proof.run(kernel.suit_of, table.trick[0]) if table.trick else term(0)
    return table._replace(led=led, seat=table.after(len(table.trick)))


def _by_the_rules(proof, table):
    """With the three fields that the engine keeps ready worked out afresh from the others."""
    table = _at_its_turn(proof, table)
    legal = proof.run(kernel.legal_cards, table.options, table.hand_to_play, table.led, table.stage)
    return table._replace(legal=legal)


def partition(masks):
    apart = [a & b == 0 for index, a in enumerate(masks) for b in masks[:index]]
    return z3.And(*apart, union(masks) == DECK)


def _bombs_among(cards):
    return sum(z3.If(card & BOMBS != 0, 1, 0) for card in cards)


def _points(table, taken):
    """The product is written as a sum, which keeps the arithmetic linear."""
    for_bombs = sum(z3.If(taken.bombs > count, table.points.bomb, 0) for count in range(9))
    return table.players * taken.tricks - taken.bombs + for_bombs


def _bonus_if(swept, table):
    return z3.If(swept, table.points.bonus, 0)


def invariant(table):
    players, taken = table.players, table.taken
    finished, bombs_taken = sum(each.tricks for each in taken), sum(each.bombs for each in taken)
    has_played = [
        z3.Or([table.after(place) == seat for place in range(len(table.trick))])
        for seat in range(players)
    ]
    bombs_played = bombs_taken + _bombs_among(table.trick)
    safe_played = players * finished + len(table.trick) - bombs_played
    stages = [kernel.UNBROKEN, kernel.BROKEN] + [kernel.PENDING] * bool(table.trick)
    return {
        "the leader is at the table": z3.ULT(table.leader, players),
        "the cards left are those in the hands": table.left == union(table.hands),
        "each seat has played one card to each trick": z3.And(
            [
                COUNT(hand) == 36 // players - finished - z3.If(played, 1, 0)
                for hand, played in zip(table.hands, has_played, strict=True)
            ]
        ),
        "every bomb is counted": COUNT(table.left & BOMBS) + bombs_played == 9,
        "every safe card is counted": COUNT(table.left & ~BOMBS) + safe_played == 27,
        "a seat has taken bombs only in its tricks": z3.And(
            [z3.And(each.bombs >= 0, each.bombs <= players * each.tricks) for each in taken]
        ),
        "a seat has a bomb in its pile just when it has taken one": z3.And(
            [(each.bombs == 0) == (each.pile & BOMBS == 0) for each in taken]
        ),
        "a seat scores its cards' points": z3.And(
            [each.points == _points(table, each) for each in taken]
        ),
        "a seat has the bonus just when it has every bomb": z3.And(
            [each.bonus == _bonus_if(each.pile & BOMBS == BOMBS, table) for each in taken]
        ),
        "with no break, bombs are always free": z3.Implies(
            table.options.breaking == 0, table.stage == kernel.BROKEN
        ),
        "a break is pending only within a trick": z3.Or([table.stage == each for each in stages]),
        "no bomb is played without a break": z3.Implies(
            table.stage == kernel.UNBROKEN, bombs_played == 0
        ),
        "no bomb is taken before bombs are free": z3.Implies(
            table.stage != kernel.BROKEN, bombs_taken == 0
        ),
        "each card is in just one place": partition(
            [*table.hands, *[each.pile for each in taken], *table.trick]
        ),
    }


def _assume_invariant(proof, table, card):
    for mask in (*table.hands, table.left & BOMBS, table.left & ~BOMBS):
        proof.assume(*counting_facts(COUNT, mask, card))
    proof.assume(*invariant(table).values())


def _readiness(proof, table):
    """What `any_table` takes for granted of the turn, beside the invariant."""
    right = _at_its_turn(proof, table)
    return {
        "the led suit is the first card's": table.led == right.led,
        "the turn goes round from the leader": table.seat == right.seat,
    }


def _setup(proof, table):
    match = any_match(table.players, words(proof, table.options))
    return Setup(match, Sealed("the deal"), Sealed("the passes"), words(proof, table.held))


def _playing(proof, table):
    leaders, trick = Log(Word(proof, table.leader)), words(proof, table.trick)
    left, *rest = words(proof, [table.left, table.led, table.stage, table.seat, table.legal])
    return make(jt.Playing, (_setup(proof, table), Log(), leaders, left, trick, *rest))


def prove_first_lead(players, leader):
    """From any even split of the deck, choosing a leader sets up the invariant."""
    proof, nothing = Proof(), [Taken(term(0), *[z3.IntVal(0)] * 4)] * players
    start = Table(
        *any_rules(proof, players), any_hands(proof, players), nothing, [], None, None, None
    )
    proof.assume(partition(start.held))
    setup = _setup(proof, start)

    def lead():
        state = transitions._STEPS[jt.ChooseLeader](before_play(setup), jt.ChooseLeader(leader))
        kept, played, [first], left, trick, led, stage, seat, legal = state._core
        require("play starts afresh", type(state) is jt.Playing and not played and not trick)
        require("the hands stay", kept is setup)
        return left, first, stage, led, seat, legal

    with engine_on_words(proof, players):
        table = Table(*start[:5], *proof.merge("first_lead", lead))
    claims = {
        "the chosen seat leads": table.leader == leader,
        "the deal is unbroken, if it has a break": (table.stage == kernel.UNBROKEN)
        == (table.options.breaking != 0),
        "no card is played": table.left == DECK,
        **_readiness(proof, table),
        "the legal cards are the kernel's": table.legal == _by_the_rules(proof, table).legal,
    }
    proof.prove_in_turn("at the start", claims)
    proof.assume(*[COUNT(hand) == 36 // players for hand in table.held])
    proof.assume(*[COUNT(mask) == true_count(mask) for mask in (DECK & BOMBS, DECK & ~BOMBS)])
    proof.prove_in_turn("at the start", invariant(table))


def prove_plays_taken(players, played):
    """`apply` takes a card just when it is legal and in turn, on its short way and its long."""
    for seat in range(players + 1):
        proof = Proof()
        table, card = any_table(proof, players, played), proof.card("card played")
        state, move = (
            _playing(proof, table),
            unchecked(jt.Play, seat=seat, card=engine_card(proof, card)),
        )
        allowed = z3.And(table.seat == seat, table.legal & bit_of(card) != 0)
        for sender in [{}, {"by": seat}] if seat < players else [{}]:
            taken = is_taken(proof, state, move, **sender)
            proof.prove("a card is taken just when it is legal and in turn", taken == allowed)


def _after_card(proof, table, card):
    """The table after `apply`, and claims on what else it gave."""
    state, ends_trick = _playing(proof, table), len(table.trick) + 1 == table.players
    move = unchecked(jt.Play, seat=Word(proof, table.seat), card=engine_card(proof, card))

    def play():
        after = jt.apply(state, move)
        setup, played, leaders, left, trick, led, stage, seat, legal = after._core
        require(
            "the deal stays", setup is state._core[0] and type(after) in (jt.Playing, jt.Scoring)
        )
        require("one card is recorded", len(played.end) == 1)
        require("a winner is recorded once a trick", len(leaders.end) == 1 + ends_trick)
        require(
            "a trick has a card from each seat",
            len(trick) == (len(table.trick) + 1) % table.players,
        )
        options, *asked = legal
        require(
            "the legal cards are under the match's rules", options is setup.match.rules._options
        )
        over, recorded = type(after) is jt.Scoring, (played[-1], leaders.end[0])
        return over, *recorded, *asked, left, leaders[-1], stage, led, seat, *trick

    # In place of the legal cards, the core then holds what the kernel was asked.
    asking = patch.object(transitions, "legal_cards", lambda *arguments: arguments)
    with engine_on_words(proof, table.players), asking:
        over, recorded, last_leader, *found = proof.merge("apply", play)
    (hand, led, stage), fields, trick = found[:3], found[3:8], found[8:]
    after = Table(*table[:4], trick, *fields)
    return after, {
        "the legal cards are the kernel's for the seat to act": z3.And(
            hand == after.hand_to_play, led == after.led, stage == after.stage
        ),
        "the card is recorded": recorded == index_of(card),
        "the trick's leader stays on record": last_leader == table.leader,
        "play ends just when no card is left": (over != 0) == (after.left == 0),
    }


def prove_play(players, played):
    """The engine plays any legal card as `kernel.step` does, under any rules."""
    proof = Proof()
    table, card = any_table(proof, players, played), proof.card("card played")
    proof.assume(table.legal & bit_of(card) != 0)
    after, claims = _after_card(proof, table, card)
    before = turn_of(table.seat, table.stage, table.trick)
    with calls_on_words(proof, kernel, players):
        seat, stage, *trick, _ = proof.run(kernel.step, table.options, before, bit_of(card))
    _, _, *cards = turn_of(after.seat, after.stage, after.trick)
    claims |= {
        "the seat to play is the kernel's": after.seat == seat,
        "the break is the kernel's": after.stage == stage,
        "the trick is the kernel's": z3.And([a == b for a, b in zip(trick, cards, strict=True)]),
        "only that card leaves play": after.left == table.left & ~bit_of(card),
        "the card was in the hand": bit_of(card) & ~table.hand_to_play == 0,
        "the leader is at the table": z3.ULT(after.leader, players),
    }
    proof.prove_in_turn("after any card", claims | _readiness(proof, after))


def _with_trick_taken(table, trick):
    """By the seat that is now to lead."""
    points = sum(z3.If(card & BOMBS != 0, table.points.bomb, 1) for card in trick)

    def gain(won, taken):
        pile = taken.pile | union(trick)
        bonus = spec.bonus(cards_in(taken.pile), cards_in(pile), table.points.bonus)
        more = (
            pile,
            taken.tricks + 1,
            taken.bombs + _bombs_among(trick),
            taken.points + points,
            taken.bonus + bonus,
        )
        return Taken(*[z3.If(won, new, old) for new, old in zip(more, taken, strict=True)])

    taken = [gain(table.leader == seat, each) for seat, each in enumerate(table.taken)]
    return table._replace(taken=taken, trick=[])


def prove_invariant_kept(players, played):
    """By any card in the hand, in the table that `prove_play` shows the engine to make of it.

    A card is here any mask that is all bombs or all safe, which is far quicker and covers more.
    """
    proof = Proof()
    *trick, bit = cards = [proof.cards(f"card {place}") for place in range(played + 1)]
    for card in cards:
        proof.assume(card != 0, z3.Or(card & BOMBS == 0, card & ~BOMBS == 0))
    table = _with_trick(proof, players, trick)
    proof.assume(bit & ~table.hand_to_play == 0)
    before = turn_of(table.after(played), table.stage, trick)
    with calls_on_words(proof, kernel, players):
        seat, stage, *_ = proof.run(kernel.step, table.options, before, bit)
    after = table._replace(trick=cards, left=table.left & ~bit, stage=stage)
    if len(after.trick) == players:
        after = _with_trick_taken(after._replace(leader=seat), after.trick)
    _assume_invariant(proof, table, bit)
    proof.prove_in_turn("after any card", invariant(after))


def prove_consequences(players, played, latest_break=None, score_range=None):
    """What follows from the invariant. The bounds can be tightened, to see the proof fail."""
    proof = Proof()
    table = _by_the_rules(proof, any_table(proof, players, played))
    _assume_invariant(proof, table, term(1))
    finished, over = sum(each.tricks for each in table.taken), table.left == 0
    scores = [each.points + each.bonus for each in table.taken]
    latest_break = latest_break or LATEST_BREAK[players]
    lowest, highest = score_range or SCORE_RANGE[players]
    usual = jt.Rules()
    standard = z3.And(table.points.bomb == usual.bomb_points, table.points.bonus == usual.all_bombs)
    bonus = _bonus_if(z3.Or([each.bombs == 9 for each in table.taken]), table)
    claims = {
        "the deal ends with its last trick": over == (finished == 36 // players),
        "the seat to act has a legal card": z3.Or(over, table.legal != 0),
        "the bonus goes with nine bombs": z3.And(
            [each.bonus == _bonus_if(each.bombs == 9, table) for each in table.taken]
        ),
        "the scores sum to the deck's points and any bonus": z3.Implies(
            over, sum(scores) == 27 + 9 * table.points.bomb + bonus
        ),
        "the standard scores sum to −9": z3.Implies(z3.And(standard, over), sum(scores) == -9),
        f"standard scores are from {lowest} to {highest}": z3.Implies(
            standard, z3.And([z3.And(score >= lowest, score <= highest) for score in scores])
        ),
        f"the break comes by trick {latest_break}": z3.Implies(
            finished >= latest_break, table.stage == kernel.BROKEN
        ),
    }
    proof.prove_in_turn("in any deal", claims)
