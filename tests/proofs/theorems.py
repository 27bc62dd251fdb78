"""What is proved of each function of the kernel.

A theorem takes the kernel as its argument, so that it can also be tried on one with a fault.
"""

from itertools import product
from unittest.mock import patch

import z3

from tests.proofs import spec
from tests.proofs.counting import Counted
from tests.proofs.encoding import (
    BOMBS,
    DECK,
    FIELDS,
    STAGES,
    Proof,
    bit_of,
    cards_in,
    mask_where,
    suit_mask,
    union,
)
from tests.proofs.source import load_on_words
from tests.proofs.standins import any_function, calls_on_words, require
from tests.proofs.symbolic import Word, term

PLACES = [(players, played) for players in (3, 4) for played in range(players)]


def _values(*fields):
    return product(*[FIELDS[field][1] for field in fields])


def _equal(found, expected):
    return z3.And([a == term(b) for a, b in zip(found, expected, strict=True)])


def size_of(kernel):
    for count in range(len(spec.DECK) + 1):
        require(f"{count} cards have that size", kernel.size_of(Counted(count)) == count)


def suit_of(kernel):
    proof = Proof()
    card = proof.card("card")
    suit = proof.show_cards("kernel", proof.run(kernel.suit_of, bit_of(card)))
    proof.prove("the suit is the card's", suit == suit_mask(card.suit))
    proof.prove("no card has no suit", proof.run(kernel.suit_of, 0) == 0)


def seat_after(kernel):
    for players in (3, 4):
        proof = Proof()
        seat, places = proof.between("seat", 0, players - 1), proof.between("places", 0, players)
        found = proof.run(kernel.seat_after, proof.options(players=players), seat, places)
        proof.prove("the seats go round", found == spec.seat_after(seat, places, players))


def legal_cards(kernel):
    for [void_bomb], led in product(_values("void_bomb"), (None, *spec.SUITS)):
        proof = Proof()
        options, hand = proof.options(void_bomb=void_bomb), proof.cards("hand")
        stage, led_mask = (
            proof.one_of("stage", STAGES),
            proof.show_cards("led suit", suit_mask(led)),
        )
        legal = proof.run(kernel.legal_cards, options, hand, led_mask, stage)
        may_play = spec.may_play(cards_in(hand), led, stage == kernel.BROKEN, void_bomb)
        allowed = mask_where(may_play.get)
        proof.show_cards("kernel", legal)
        proof.show_cards("specification", allowed)
        proof.prove("the legal cards lie within the hand", legal & ~hand == 0)
        proof.prove("a hand has a legal card", z3.Implies(hand != 0, legal != 0))
        proof.prove("the legal cards are the specification's", legal == allowed)


def first_stage(kernel):
    for [breaking] in _values("breaking"):
        proof = Proof()
        broken = proof.flag("broken")
        stage = proof.run(kernel.first_stage, proof.options(breaking=breaking), broken)
        expected = z3.If(z3.Or(broken, not breaking), term(kernel.BROKEN), kernel.UNBROKEN)
        proof.prove("bombs are free at a lead after the break, or with none", stage == expected)


def stage_after(kernel):
    """Through a whole trick. It ends BROKEN or UNBROKEN, which is how any trick may start."""
    for reading in _values("players", "break_on", "break_timing"):
        _break_in_a_trick(kernel, *reading)


def _break_in_a_trick(kernel, players, break_on, break_timing):
    proof = Proof()
    options = proof.options(players=players, break_on=break_on, break_timing=break_timing)
    free_at_start, trick = proof.flag("broken before the trick"), proof.trick(players)
    stage = z3.If(free_at_start, term(kernel.BROKEN), term(kernel.UNBROKEN))
    led_mask, breaks = suit_mask(trick[0].suit), []
    for place, card in enumerate(trick):
        last, led = place == players - 1, trick[0].suit if place else None
        hand = proof.cards(f"hand {place}")
        proof.assume(hand & bit_of(card) != 0)
        proof.assume(z3.Implies(hand & led_mask != 0, card.suit == trick[0].suit))
        stage = proof.run(kernel.stage_after, options, stage, bit_of(card), led_mask, last)
        breaks.append(spec.causes_break(card, cards_in(hand), led, break_on))
        free = spec.bombs_free(free_at_start, z3.Or(breaks), last, break_timing)
        proof.prove(
            f"bombs are free after card {place} just when the specification says",
            (stage == kernel.BROKEN) == free,
        )
    proof.prove("no break is left pending", z3.Or(stage == kernel.BROKEN, stage == kernel.UNBROKEN))


def _strongest(trick):
    """The cards that would win if played first. It doesn't depend on the order of the trick."""
    return union(
        z3.If(spec.would_win_if_first(trick, place), bit_of(card), 0)
        for place, card in enumerate(trick)
    )


def strongest_cards(kernel):
    for players in (3, 4):
        proof = Proof()
        trick = proof.unordered_trick(players)
        strongest = proof.run(kernel.strongest_cards, union(map(bit_of, trick)))
        proof.prove(
            "the strongest cards are those that would win if played first",
            proof.show_cards("kernel", strongest) == _strongest(trick),
        )


def trick_winner(kernel):
    for players, tie in _values("players", "tie"):
        _winner_of_a_trick(kernel, players, tie)


def _winner_of_a_trick(kernel, players, tie):
    """With what `strongest_cards` is proved to give in its place, which spares its paths."""
    proof = Proof()
    options, trick = proof.options(players=players, tie=tie), proof.trick(players)
    bits = list(map(bit_of, trick))

    def strongest_cards(cards):
        proof.prove("the whole trick is judged", term(cards) == union(bits))
        return Word(proof, _strongest(trick))

    with patch.object(kernel, "strongest_cards", strongest_cards):
        winner = proof.show("kernel", proof.run(kernel.trick_winner, options, *bits))
    proof.prove("a card of the trick wins", z3.ULT(winner, players))
    proof.prove(
        "the winner is the specification's only winner",
        z3.And([(winner == place) == spec.wins(trick, place, tie) for place in range(players)]),
    )


def _rotated(trick):
    return [spec.Card(z3.If(suit == spec.PAPER, spec.ROCK, suit + 1), rank) for suit, rank in trick]


def suit_rotation(players, tie, wins=spec.wins):
    """Of the specification, and so of the kernel, which `trick_winner` proves equal to it."""
    proof = Proof()
    trick = proof.trick(players)
    alike = [wins(trick, at, tie) == wins(_rotated(trick), at, tie) for at in range(players)]
    proof.prove("the winner is the same when the suits are rotated", z3.And(alike))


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


def _any_size(proof, kernel):
    """`size_of` is proved to count, so what holds of any function with its range holds of it."""
    return any_function(proof, kernel.size_of, len(spec.DECK) + 1)


def _any_points(proof, kernel):
    """Likewise for `points_of`, whose values are from −180 to 27."""
    unsigned = any_function(proof, kernel.points_of, 400)
    return lambda *arguments: unsigned(*arguments) - 200


def points_of(kernel):
    proof = Proof()
    options, cards, size = proof.options(), proof.cards("cards"), _any_size(proof, kernel)
    with patch.object(kernel, "size_of", size):
        points = proof.run(kernel.points_of, options, cards)
    safe, bombs = (term(size(z3.simplify(cards & kind))) for kind in (DECK & ~BOMBS, BOMBS))
    proof.prove(
        "each card scores its points", points == spec.points(safe, bombs, options.bomb_points)
    )


def bonus_for(kernel):
    proof = Proof()
    options, pile, trick = proof.options(), proof.cards("pile"), proof.cards("trick")
    proof.assume(pile & trick == 0)
    bonus = proof.run(kernel.bonus_for, options, pile, trick)
    expected = spec.bonus(cards_in(pile), cards_in(pile | trick), options.all_bombs)
    proof.prove("the bonus comes with the ninth bomb", bonus == expected)


def gain(kernel):
    proof = Proof()
    options, pile, cards = proof.options(), proof.cards("pile"), proof.cards("cards")
    with patch.object(kernel, "points_of", _any_points(proof, kernel)):
        gained = proof.run(kernel.gain, options, pile, cards)
        points = proof.run(kernel.points_of, options, cards)
    bonus = proof.run(kernel.bonus_for, options, pile, cards)
    proof.prove("cards gain their points and any bonus", gained == points + bonus)


def turn_of(seat, stage, trick):
    return seat, stage, *[*trick, 0, 0, 0][:3]


def first_turn(kernel):
    proof = Proof()
    options, leader, broken = proof.options(), proof.between("leader", 0, 3), proof.flag("broken")
    turn = proof.run(kernel.first_turn, options, leader, broken)
    stage = proof.run(kernel.first_stage, options, broken)
    proof.prove("the leader plays to an empty trick", _equal(turn, turn_of(leader, stage, [])))


def _any_turn(proof, players, played):
    """The options, the leader, the trick with its next card, and the turn before that card."""
    options, trick = proof.options(players=players), proof.trick(played + 1)
    leader, stage = proof.between("leader", 0, players - 1), proof.one_of("stage", STAGES)
    seat = spec.seat_after(leader, played, players)
    return options, leader, trick, turn_of(seat, stage, map(bit_of, trick[:-1]))


def playable(kernel):
    for played in range(4):
        proof = Proof()
        (options, _, trick, turn), hand = _any_turn(proof, 4, played), proof.cards("hand")
        options = options._replace(players=proof.between("any table", 3, 4))
        led = suit_mask(trick[0].suit if played else None)
        with calls_on_words(proof, kernel, 4):
            found = proof.run(kernel.playable, options, turn, hand)
        legal = proof.run(kernel.legal_cards, options, hand, led, turn[1])
        proof.prove("the first card's suit is the led suit", found == legal)


def step(kernel):
    for players, played in PLACES:
        _step_of_a_trick(kernel, players, played)


def _step_of_a_trick(kernel, players, played):
    proof = Proof()
    options, leader, trick, turn = _any_turn(proof, players, played)
    bits, last = list(map(bit_of, trick)), played + 1 == players
    stage = proof.run(
        kernel.stage_after, options, turn[1], bits[-1], suit_mask(trick[0].suit), last
    )
    with calls_on_words(proof, kernel, players):
        *after, won = proof.run(kernel.step, options, turn, bits[-1])
        places = term(kernel.trick_winner(options, *bits)) if last else played + 1
    seat, _, *cards = turn_of(spec.seat_after(leader, places, players), stage, [] if last else bits)
    claims = {
        "the next seat plays, or the winner leads": after[0] == seat,
        "the break moves on by that card": after[1] == stage,
        "the card joins the trick, or ends it": _equal(after[2:], cards),
        "only a whole trick is taken": won == (union(bits) if last else 0),
    }
    proof.prove_in_turn("after any card", claims)


def no_overflow(source, name):
    """Over more inputs than a game has. A function that it calls may give anything in its range."""
    proof = Proof()
    kernel = load_on_words(source, proof)
    card, *others = map(bit_of, proof.trick(4))
    trick = [card, *others[:2], z3.If(proof.flag("four seats"), others[2], 0)]
    options, seat = proof.options(), proof.between("seat", 0, 3)
    hand, pile, flag = proof.cards("hand"), proof.cards("pile"), proof.flag("flag")
    led = proof.one_of("led", map(suit_mask, (None, *spec.SUITS)))
    stage = proof.one_of("stage", STAGES)
    turn = seat, stage, *[z3.If(proof.flag(f"has {at}"), others[at], 0) for at in range(3)]
    arguments = {
        "suit_of": [hand],
        "seat_after": [options, seat, proof.between("places", 0, 4)],
        "legal_cards": [options, hand, led, stage],
        "first_stage": [options, flag],
        "stage_after": [options, stage, card, led, flag],
        "strongest_cards": [union(trick)],
        "trick_winner": [options, *trick],
        "trick_rule": [union(trick)],
        "points_of": [options, hand],
        "bonus_for": [options, pile, hand],
        "gain": [options, pile, hand],
        "first_turn": [options, seat, flag],
        "playable": [options, turn, hand],
        "step": [options, turn, card],
    }
    if name == "size_of":  # whose loop is followed on the longest set
        proof.merge(name, lambda: [kernel.size_of(Counted(len(spec.DECK)))])
        return
    function, masks = getattr(kernel, name), 2 ** len(spec.DECK)
    ranges = {"size_of": len(spec.DECK) + 1, "trick_winner": 4, "stage_after": len(STAGES)}
    ranges |= dict.fromkeys(["suit_of", "legal_cards", "strongest_cards"], masks)
    for callee, limit in ranges.items():
        setattr(kernel, callee, any_function(proof, getattr(kernel, callee), limit))
    kernel.points_of = _any_points(proof, kernel)
    proof.run(function, *arguments[name])  # which proves that every value fits


# Each is named after the function that it specifies.
THEOREMS = {
    theorem.__name__: theorem
    for theorem in (
        size_of,
        suit_of,
        seat_after,
        legal_cards,
        first_stage,
        stage_after,
        strongest_cards,
        trick_winner,
        trick_rule,
        points_of,
        bonus_for,
        gain,
        first_turn,
        playable,
        step,
    )
}
