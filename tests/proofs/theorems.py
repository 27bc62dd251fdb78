"""What is proved of each function of the kernel.

A theorem takes the kernel as its argument, so that it can also be tried on one with a fault.
"""

import z3

import jantrick as jt
from jantrick._rules.rules import kernel_options
from tests.proofs import spec
from tests.proofs.encoding import Proof, bit_of, cards_in, mask_where, suit_mask, union
from tests.proofs.source import load_on_words
from tests.proofs.symbolic import term

# Each reading beside the options that the engine hands the kernel for it. A proof is run once
# for readings that differ only in what neither the kernel's function nor the specification takes.
_READINGS = [(rules, *kernel_options(rules)) for rules in jt.Rules().readings()]
DISCARDS = sorted({(rules.void_bomb, option) for rules, option, _, _ in _READINGS})
BREAKS = sorted({(rules.break_on, rules.break_timing, *rest) for rules, _, *rest in _READINGS})


def suit_of(kernel):
    proof = Proof()
    card = proof.card("card")
    suit = proof.show_cards("kernel", proof.run(kernel.suit_of, bit_of(card)))
    proof.prove("the suit is the card's", suit == suit_mask(card.suit))


def card_points(kernel):
    proof = Proof()
    card = proof.card("card")
    points = z3.BV2Int(proof.run(kernel.card_points, bit_of(card)), is_signed=True)
    proof.prove("the points are the card's", proof.show("kernel", points) == spec.points(card))


def legal_cards(kernel):
    for void_bomb, option in DISCARDS:
        for led in (None, *spec.SUITS):
            proof = Proof()
            proof.shown["void_bomb"] = lambda _, reading=void_bomb: reading
            hand, broken = proof.cards("hand"), proof.flag("broken")
            led_mask = proof.show_cards("led suit", suit_mask(led))
            legal = proof.run(kernel.legal_cards, hand, led_mask, broken, option)
            allowed = mask_where(spec.may_play(cards_in(hand), led, broken, void_bomb).get)
            proof.show_cards("kernel", legal)
            proof.show_cards("specification", allowed)
            proof.prove("the legal cards lie within the hand", legal & ~hand == 0)
            proof.prove("a hand has a legal card", z3.Implies(hand != 0, legal != 0))
            proof.prove("the legal cards are the specification's", legal == allowed)


def stage_after(kernel):
    """Through a whole trick. It ends BROKEN or UNBROKEN, which is how any trick may start."""
    for players in (3, 4):
        for reading in BREAKS:
            _break_in_a_trick(kernel, players, *reading)


def _break_in_a_trick(kernel, players, break_on, break_timing, void_breaks, immediate):
    proof = Proof()
    proof.shown["reading"] = lambda _: f"{break_on}, {break_timing}"
    free_at_start, trick = proof.flag("broken before the trick"), proof.trick(players)
    stage = z3.If(free_at_start, term(kernel.BROKEN), term(kernel.UNBROKEN))
    led_mask, breaks = suit_mask(trick[0].suit), []
    for place, card in enumerate(trick):
        last, led = place == players - 1, trick[0].suit if place else None
        hand = proof.cards(f"hand {place}")
        proof.assume(hand & bit_of(card) != 0)
        proof.assume(z3.Implies(hand & led_mask != 0, card.suit == trick[0].suit))
        stage = proof.run(
            kernel.stage_after, stage, bit_of(card), led_mask, last, void_breaks, immediate
        )
        breaks.append(spec.causes_break(card, cards_in(hand), led, break_on))
        free = spec.bombs_free(free_at_start, z3.Or(breaks), last, break_timing)
        proof.prove(
            f"bombs are free after card {place} just when the specification says",
            (stage == kernel.BROKEN) == free,
        )
    proof.prove("no break is left pending", z3.Or(stage == kernel.BROKEN, stage == kernel.UNBROKEN))


def strongest_cards(kernel):
    for players in (3, 4):
        proof = Proof()
        trick = proof.unordered_trick(players)
        strongest = proof.run(kernel.strongest_cards, union(map(bit_of, trick)))
        expected = [
            z3.If(spec.would_win_if_first(trick, place), bit_of(card), 0)
            for place, card in enumerate(trick)
        ]
        proof.prove(
            "the strongest cards are those that would win if played first",
            proof.show_cards("kernel", strongest) == union(expected),
        )


def trick_winner(kernel):
    for players in (3, 4):
        proof = Proof()
        trick = proof.trick(players)
        winner = proof.show("kernel", proof.run(kernel.trick_winner, *map(bit_of, trick)))
        proof.prove("a card of the trick wins", z3.ULT(winner, players))
        proof.prove(
            "the winner is the specification's only winner",
            z3.And([(winner == place) == spec.wins(trick, place) for place in range(players)]),
        )


def _rotated(trick):
    return [spec.Card(z3.If(suit == spec.PAPER, spec.ROCK, suit + 1), rank) for suit, rank in trick]


def suit_rotation(players, wins=spec.wins):
    """Of the specification, and so of the kernel, which `trick_winner` proves equal to it."""
    proof = Proof()
    trick = proof.trick(players)
    proof.prove(
        "the winner is the same when the suits are rotated",
        z3.And([wins(trick, place) == wins(_rotated(trick), place) for place in range(players)]),
    )


def trick_rule(kernel):
    for players in (3, 4):
        proof = Proof()
        trick = proof.unordered_trick(players)
        rule = proof.show("kernel", proof.run(kernel.trick_rule, union(map(bit_of, trick))))
        three, tied = spec.suits_in(trick, 3), spec.lowest_rank_is_shared(trick)
        cases = [
            (rule == kernel.ONE_SUIT) == spec.suits_in(trick, 1),
            (rule == kernel.TWO_SUITS) == spec.suits_in(trick, 2),
            (rule == kernel.THREE_SUITS) == z3.And(three, z3.Not(tied)),
            (rule == kernel.TIE) == z3.And(three, tied),
        ]
        proof.prove("the rule cited is the one that decides", z3.And(cases))


def no_overflow(source, name):
    """Over more inputs than a game has: any hand, and a trick that may lack its fourth card."""
    proof = Proof()
    kernel = load_on_words(source, proof)
    card, *others = map(bit_of, proof.trick(4))
    trick = [card, *others[:2], z3.If(proof.flag("four seats"), others[2], 0)]
    led = proof.one_of("led", map(suit_mask, (None, *spec.SUITS)))
    void_bomb = proof.one_of("void_bomb", [option for _, option in DISCARDS])
    stage = proof.one_of("stage", [kernel.UNBROKEN, kernel.PENDING, kernel.BROKEN])
    arguments = {
        "suit_of": [card],
        "card_points": [card],
        "legal_cards": [proof.cards("hand"), led, proof.flag("broken"), void_bomb],
        "stage_after": [stage, card, led, *map(proof.flag, ["last", "void_breaks", "immediate"])],
        "strongest_cards": [union(trick)],
        "trick_winner": trick,
        "trick_rule": [union(trick)],
    }
    proof.run(getattr(kernel, name), *arguments[name])  # which proves that every value fits


# Each is named after the function that it specifies.
THEOREMS = {
    theorem.__name__: theorem
    for theorem in (
        suit_of,
        card_points,
        legal_cards,
        stage_after,
        strongest_cards,
        trick_winner,
        trick_rule,
    )
}
