"""That the model's facts are the kernel's, at every turn of the deal.

Each function gives steps for `prove_in_turn`, about the very circuit that `prove` solves.
"""

from itertools import combinations, product

import jantrick as jt
from jantrick._support import kernel, options_of
from jantrick.verify._claims.circuit import TRUE, constant
from jantrick.verify._claims.points import SAFE, pile
from tests.verify.claims.proofs.words import Machine


def exactly_one(bits):
    return [tuple(bits), *[(-a, -b) for a, b in combinations(bits, 2)]]


def same(these, those, when=TRUE):
    pairs = zip(these, those, strict=True)
    return [(-when, -sign * a, sign * b) for a, b in pairs for sign in (1, -1)]


def is_value(number, value, when):
    if value not in number.values:
        return [(-when,)]
    return [(-when, bit if each <= value else -bit) for each, bit in zip(*number, strict=True)]


def is_word(number, word):
    cases = {value: (word == value).truth for value in number.values}
    clauses = [clause for value, case in cases.items() for clause in is_value(number, value, case)]
    return [*clauses, tuple(cases.values())]


def each_card_once(table):
    """What it means to play out the deck: one card at each turn, and one turn for each card."""
    turns = [card.which for cards in table.cards for card in cards]
    lines = [table.first_leader, *turns, *zip(*turns, strict=True)]
    return [clause for line in lines for clause in exactly_one(line)]


def seating(table):
    """Seats play in turn from the leader, and a hand is what its seat has yet to play."""
    seats, options = range(table.players), options_of(jt.Rules(table.players))
    yield "the first leader", same(table.turns[0][0], table.first_leader)
    for index, (turns, trick) in enumerate(zip(table.turns, table.tricks, strict=True)):
        for seat in seats:
            later = zip(*[cards[seat].which for cards in table.cards[index:]], strict=True)
            yield "a hand", same(table.hands[index][seat].has, map(table.circuit.any, later))
            yield "the leader", is_value(trick["leader"], seat, turns[0][seat])
        yield "one leader", exactly_one(turns[0])
        for place, card in enumerate(trick["cards"]):
            movers = [turns[place][kernel.seat_after(options, seat, place)] for seat in seats]
            yield "the order", same(movers, turns[0])
            for seat in seats:
                yield "a card", same(card.which, table.cards[index][seat].which, turns[place][seat])
            yield "one card", exactly_one(card.which)
            yield from card_facts(card)
        for a, b in combinations(trick["cards"], 2):
            yield "different cards", [(-x, -y) for x, y in zip(a.which, b.which, strict=True)]
        for seat in seats if index + 1 < len(table.turns) else ():
            leads = table.turns[index + 1][0][seat]
            yield "the winner leads", is_value(trick["winner"], seat, leads)


def card_facts(thing):
    for card, bit in zip(jt.DECK, thing.which, strict=True):
        yield "a card's suit", is_value(thing.facts["suit"], list(jt.Suit).index(card.suit), bit)
        for name in ("rank", "is_bomb", "points"):
            yield f"a card's {name}", is_value(thing.facts[name], getattr(card, name), bit)


def judging(table, index):
    """The kernel decides the trick, under either rule for a tie."""
    machine, trick = Machine(table.circuit), table.tricks[index]
    cards = [machine.word(card.which) for card in trick["cards"]]
    together = machine.word(0)
    for card in cards:
        together |= card
    for name, count in {
        "suits": lambda: len(set(map(kernel.suit_of, cards))),
        "bombs": lambda: sum(bool(card & kernel.BOMBS) for card in cards),
    }.items():
        yield f"a trick's {name}", is_word(trick[name], machine.run(count))
    yield "the clause", is_word(trick["clause"], machine.run(kernel.trick_rule, together))
    for tie, in_force in ("first", -table.last_wins_tie), ("last", table.last_wins_tie):
        options = options_of(jt.Rules(table.players, tie=tie))
        place = machine.run(kernel.trick_winner, options, *cards)
        for leader, leads in enumerate(table.turns[index][0]):
            for steps in range(table.players):
                case = table.circuit.all([in_force, leads, (place == steps).truth])
                winner = kernel.seat_after(options, leader, steps)
                yield "the winner", is_value(trick["winner"], winner, case)
        yield "a winner", [tuple((place == steps).truth for steps in range(table.players))]


def playing(model):
    """The kernel decides the break and what is legal, and nothing else is required."""
    table, machine, legal_plays = model.table, Machine(model.circuit), []
    options = options_of(model.rules)
    stage = machine.word(kernel.first_stage(options, False))
    for turn, play in enumerate(model.facts["plays"]):
        (index, place), facts = divmod(turn, table.players), play.facts
        cards, broken = table.tricks[index]["cards"], stage == kernel.BROKEN
        card, hand = machine.word(cards[place].which), machine.word(facts["hand"].has)
        yield "the card played", same(facts["card"].which, cards[place].which)
        for seat, its_turn in enumerate(table.turns[index][place]):
            yield "the seat", is_value(facts["seat"], seat, its_turn)
            yield "its hand", same(facts["hand"].has, table.hands[index][seat].has, its_turn)
        if place == 0:
            led = machine.run(kernel.suit_of, card)
            yield "the break", is_word(model.facts["tricks"][index].facts["broken"], broken)
        if place == 0 and options.breaking:
            not_yet = model.facts["break_trick"].at_least(index + 1)
            yield "the break's trick", same([not_yet], [(stage == kernel.UNBROKEN).truth])
        for suit, mask in enumerate([kernel.ROCK, kernel.SCISSORS, kernel.PAPER]):
            yield "the led suit", is_value(facts["led"], suit, (led == mask).truth)
        yield "the break", is_word(facts["broken"], broken)
        legal = machine.run(kernel.legal_cards, options, hand, led if place else 0, stage)
        yield "the legal cards", same(machine.word(facts["legal"].has).bits, legal.bits)
        legal_plays.append((card & legal).truth)
        last = place == table.players - 1
        stage = machine.run(kernel.stage_after, options, stage, card, led, last)
    tie = table.last_wins_tie if options.last_wins_tie else -table.last_wins_tie
    legal_deal = model.circuit.all([tie, *legal_plays])
    yield "what is required", [(-legal_deal, *clause) for clause in model.required]


def scoring(model):
    """Tricks and seats score as the kernel scores one pile with their numbers of cards and bombs.

    That it scores all such piles alike is shown in `piles.py`.
    """
    circuit, table, options = model.circuit, model.table, options_of(model.rules)

    def has(number, value):
        return circuit.equal(number, constant(value))

    for trick in model.facts["tricks"]:
        for bombs in range(table.players + 1):
            points = kernel.points_of(options, pile(table.players - bombs, bombs))
            case = has(trick.facts["bombs"], bombs)
            yield "a trick's points", is_value(trick.facts["points"], points, case)
    for score, won, taken in zip(model.facts["scores"], table.tricks_won, table.bombs, strict=True):
        for tricks, bombs in product(won.values, taken.values):
            if 0 <= (safe := tricks * table.players - bombs) <= SAFE:
                case = circuit.all([has(won, tricks), has(taken, bombs)])
                yield "a score", is_value(score, kernel.gain(options, 0, pile(safe, bombs)), case)
