"""The play of a deal as one step around the kernel, and an invariant that the step keeps.

The kernel's functions in `step` are the real ones. The bookkeeping between them is a model of
`apply`, and test_induction.py compares the two.

Counting bits is slow for Z3, so the induction counts with an unknown function, `COUNT`. All that
it may assume of that function is `counting_facts`, which are proved of the true count.
"""

from typing import Any, NamedTuple

import z3

from tests.proofs import spec
from tests.proofs.encoding import BOMBS, DECK, Proof, bit_of, cards_in, union
from tests.proofs.symbolic import BITS, term
from tests.proofs.theorems import DISCARDS

COUNT = z3.Function("count", z3.BitVecSort(BITS), z3.IntSort())
LATEST_BREAK = {3: 10, 4: 7}
SCORE_RANGE = {3: (-36, 27), 4: (-33, 24)}


def true_count(mask):
    return z3.Sum([z3.If(held, 1, 0) for held in cards_in(mask).values()])


def counting_facts(count, mask, card):
    return [
        count(mask) >= 0,
        (count(mask) == 0) == (mask == 0),
        count(mask & ~card) == count(mask) - z3.If(mask & card != 0, 1, 0),
    ]


class Table(NamedTuple):
    """A deal in play. The lists from `hands` on have an entry for each seat."""

    trick: list  # a mask for each card so far
    stage: Any
    leader: Any
    hands: list
    piles: list  # the cards taken
    tricks_won: list
    bombs_taken: list
    scores: list

    @property
    def players(self):
        return len(self.hands)

    @property
    def seat(self):
        return self.after(len(self.trick))

    def after(self, places):
        """The seat that many places after the leader."""
        seat = self.leader + places
        return z3.If(seat < self.players, seat, seat - self.players)

    @property
    def over(self):
        return union(self.hands) == 0


def any_table(proof, players, played):
    """Any table at all with that many cards in the trick."""

    def each_seat(make, name):
        return [make(f"{name} {seat}") for seat in range(players)]

    return Table(
        [bit_of(card) for card in proof.trick(played)],
        proof.show("stage", proof.unknown("stage", z3.BitVecSort(BITS))),
        proof.number("leader"),
        *[each_seat(proof.cards, name) for name in ("hands", "piles")],
        *[each_seat(proof.number, name) for name in ("tricks_won", "bombs_taken", "scores")],
    )


def any_options(proof):
    """Any reading, as the kernel takes it."""
    void_bomb = proof.one_of("void_bomb", [option for _, option in DISCARDS])
    return void_bomb, proof.flag("void_breaks"), proof.flag("immediate")


def _chosen(values, index):
    result = values[-1]
    for each, value in enumerate(values[:-1]):
        result = z3.If(index == each, value, result)
    return result


def _number(word, values):
    """A word as an integer, or a value that no invariant allows if it isn't one of `values`."""
    result = z3.IntVal(-1000)
    for value in values:
        result = z3.If(word == value, value, result)
    return result


def _bombs_among(cards):
    return sum(z3.If(card & BOMBS != 0, 1, 0) for card in cards)


def legal_cards(proof, kernel, table, options):
    led = proof.run(kernel.suit_of, table.trick[0]) if table.trick else 0
    hand = _chosen(table.hands, table.seat)
    return proof.run(kernel.legal_cards, hand, led, table.stage == kernel.BROKEN, options[0])


def step(proof, kernel, table, card, options):
    """The table after the seat to act has played the card."""
    trick = [*table.trick, card]
    last, led = len(trick) == table.players, proof.run(kernel.suit_of, trick[0])
    table = table._replace(
        trick=trick,
        stage=proof.run(kernel.stage_after, table.stage, card, led, last, *options[1:]),
        hands=[
            z3.If(table.seat == seat, hand & ~card, hand) for seat, hand in enumerate(table.hands)
        ],
    )
    if not last:
        return table
    winner = table.after(_number(proof.run(kernel.trick_winner, *trick), range(4)))
    points = sum(_number(proof.run(kernel.card_points, each), (1, -4)) for each in trick)

    def to_winner(values, gain):
        return [z3.If(winner == seat, gain(value), value) for seat, value in enumerate(values)]

    return table._replace(
        trick=[],
        leader=winner,
        piles=to_winner(table.piles, lambda pile: pile | union(trick)),
        tricks_won=to_winner(table.tricks_won, lambda count: count + 1),
        bombs_taken=to_winner(table.bombs_taken, lambda count: count + _bombs_among(trick)),
        scores=to_winner(table.scores, lambda score: score + points),
    )


def _partition(masks):
    apart = [a & b == 0 for index, a in enumerate(masks) for b in masks[:index]]
    return z3.And(*apart, union(masks) == DECK)


def invariant(kernel, table, count=COUNT):
    players, finished, held = table.players, sum(table.tricks_won), union(table.hands)
    has_played = [
        z3.Or([table.after(place) == seat for place in range(len(table.trick))])
        for seat in range(players)
    ]
    cards_played = players * finished + len(table.trick)
    bombs_played = sum(table.bombs_taken) + _bombs_among(table.trick)
    stages = [kernel.UNBROKEN, kernel.BROKEN] + [kernel.PENDING] * bool(table.trick)
    taken = list(zip(table.tricks_won, table.bombs_taken, table.scores, strict=True))
    return {
        "the leader is at the table": z3.And(table.leader >= 0, table.leader < players),
        "each seat has played one card to each trick": z3.And(
            [
                count(hand) == 36 // players - finished - z3.If(played, 1, 0)
                for hand, played in zip(table.hands, has_played, strict=True)
            ]
        ),
        "every bomb is counted": count(held & BOMBS) + bombs_played == 9,
        "every safe card is counted": count(held & ~BOMBS) + cards_played - bombs_played == 27,
        "a seat has taken bombs only in its tricks": z3.And(
            [z3.And(bombs >= 0, bombs <= players * won) for won, bombs, _ in taken]
        ),
        "a seat scores seats × tricks − 5 × bombs": z3.And(
            [score == players * won - 5 * bombs for won, bombs, score in taken]
        ),
        "a break is pending only within a trick": z3.Or([table.stage == each for each in stages]),
        "no bomb is played without a break": z3.Implies(
            table.stage == kernel.UNBROKEN, bombs_played == 0
        ),
        "no bomb is taken before bombs are free": z3.Implies(
            table.stage != kernel.BROKEN, sum(table.bombs_taken) == 0
        ),
        "each card is in just one place": _partition([*table.hands, *table.piles, *table.trick]),
    }


def _assume_invariant(proof, kernel, table, card):
    held = union(table.hands)
    for mask in (*table.hands, held & BOMBS, held & ~BOMBS):
        proof.assume(*counting_facts(COUNT, mask, card))
    proof.assume(*invariant(kernel, table).values())


def prove_counting():
    for card in range(len(spec.DECK)):
        proof = Proof()
        facts = counting_facts(true_count, proof.cards("cards"), term(1 << card))
        # Only the last fact depends on the card.
        for fact in facts[-1:] if card else facts:
            proof.prove("the true count is as the induction assumes", z3.simplify(fact))


def prove_start(kernel, players):
    """Any even split of the deck, with any leader, meets the invariant."""
    proof, zeros = Proof(), [0] * players
    table = any_table(proof, players, 0)._replace(
        stage=term(kernel.UNBROKEN),
        piles=[term(0)] * players,
        tricks_won=zeros,
        bombs_taken=zeros,
        scores=zeros,
    )
    proof.assume(_partition(table.hands), table.leader >= 0, table.leader < players)
    proof.assume(*[COUNT(hand) == 36 // players for hand in table.hands])
    proof.assume(*[COUNT(mask) == true_count(mask) for mask in (DECK & BOMBS, DECK & ~BOMBS)])
    for name, claim in invariant(kernel, table).items():
        proof.prove(f"at the start, {name}", claim)


def prove_step(kernel, players, played):
    """Any legal card keeps the invariant."""
    proof = Proof()
    table, options = any_table(proof, players, played), any_options(proof)
    card = bit_of(proof.card("card played"))
    legal = legal_cards(proof, kernel, table, options)
    after = step(proof, kernel, table, card, options)
    _assume_invariant(proof, kernel, table, card)
    proof.assume(legal & card != 0)
    for name, claim in invariant(kernel, after).items():
        proof.prove(f"after any card, {name}", claim)


def prove_consequences(kernel, players, played, latest_break=None, score_range=None):
    """What follows from the invariant. The bounds can be tightened, to see the proof fail."""
    proof = Proof()
    table, options = any_table(proof, players, played), any_options(proof)
    legal = legal_cards(proof, kernel, table, options)
    _assume_invariant(proof, kernel, table, term(1))
    finished, latest_break = sum(table.tricks_won), latest_break or LATEST_BREAK[players]
    lowest, highest = score_range or SCORE_RANGE[players]
    in_range = [z3.And(score >= lowest, score <= highest) for score in table.scores]
    claims = {
        "the deal ends with its last trick": table.over == (finished == 36 // players),
        "the seat to act has a legal card": z3.Or(table.over, legal != 0),
        "the scores sum to −9": z3.Implies(table.over, sum(table.scores) == -9),
        f"scores are from {lowest} to {highest}": z3.And(in_range),
        f"the break comes by trick {latest_break}": z3.Implies(
            finished >= latest_break, table.stage == kernel.BROKEN
        ),
    }
    for name, claim in claims.items():
        proof.prove(name, claim)
