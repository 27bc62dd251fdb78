"""The small steps that lead a solver to the lemmas. A step is proved like a lemma."""

from itertools import accumulate

import jantrick as jt
from jantrick.verify._claims.circuit import FALSE, constant, flag
from jantrick.verify._claims.lemmas import add_up_to, cards_add_up, counts, held
from jantrick.verify._claims.symbols import Cards, either


def counting(table):
    """Steps for `prove_in_turn`."""
    by_suit = [bit for suit in (None, *jt.Suit) for bit in cards_add_up(table, suit)]
    for bit in [*card_steps(table), *by_suit, *trick_steps(table)]:
        yield "a count", [(part,) for part in table.circuit.parts(bit)]


def running(circuit, numbers, most=float("inf")):
    """Each total so far. These are the very gates of `Circuit.sum`."""
    return list(accumulate(numbers, lambda a, b: circuit.add(a, b).capped(most)))


def up_to(has, last):
    return Cards(tuple(bit if place <= last else FALSE for place, bit in enumerate(has)), 0, 0)


def card_steps(table):
    """What holds of the first few cards of the deck, for one card more each time."""
    circuit = table.circuit
    for suit in (None, *jt.Suit):
        places = [
            place
            for place, card in enumerate(jt.DECK)
            if (card.suit == suit if suit else card.is_bomb)
        ]
        for count, last in enumerate(places, 1):
            in_hand = [
                [held(circuit, up_to(hand.has, last), suit) for hand in hands]
                for hands in table.hands
            ]
            yield add_up_to(circuit, in_hand[0], count)
            for cards, before, after in zip(table.cards, in_hand, in_hand[1:], strict=False):
                for card, more, fewer in zip(cards, before, after, strict=True):
                    played = flag(circuit.any(card.which[place] for place in places[:count]))
                    yield circuit.equal(more, circuit.add(fewer, played))
        for cards, trick in zip(table.cards, table.tricks, strict=True):
            by_seat, by_place = (
                circuit.sum(counts(circuit, card, suit) for card in order)
                for order in (cards, trick["cards"])
            )
            yield circuit.equal(by_seat, by_place)


def trick_steps(table):
    """What holds of the first few tricks, for one trick more each time."""
    circuit, seats = table.circuit, range(table.players)
    wins = [[turns[0][seat] for turns in table.turns[1:]] for seat in seats]
    for seat in seats:
        wins[seat].append(circuit.equal(table.tricks[-1]["winner"], constant(seat)))
    in_trick = [trick["bombs"] for trick in table.tricks]
    taken = [
        [either(circuit, *pair, constant(0)) for pair in zip(row, in_trick, strict=True)]
        for row in wins
    ]
    won = [running(circuit, map(flag, row)) for row in wins]
    bombs = [running(circuit, row, 9) for row in taken]
    gone = running(circuit, in_trick, 10)
    for index in range(len(table.tricks)):
        yield add_up_to(circuit, [row[index] for row in won], index + 1)
        yield circuit.equal(circuit.sum([row[index] for row in bombs], 10), gone[index])
        for seat in seats:
            yield circuit.at_most(bombs[seat][index], won[seat][index].times(table.players))
