"""Every legal deal under one `Rules`: the table, with the break, legality and the points added.

Here and in the table the rules are restated, in a form that a solver can reason with. The tests
prove that form equal to the kernel at every turn of the deal, under every reading and house rule.
"""

from ... import Rules, Suit
from ..._support import CARDS, bit_of, kernel, options_of
from .circuit import FALSE, TRUE, Bit, Circuit, Cnf, Number, constant, flag
from .exchange import Exchange
from .facts import Facts
from .points import points, to_a_seat, to_a_trick
from .symbols import SUITS, Cards, Thing, only, pick
from .table import Table, seat_number, suit_bits


class Model:
    """A deal.

    Attributes:
        required: The clauses that the table's unknowns must also meet: the tie is the rules',
            and each card and any pass is legal.
        facts: What a claim sees. Without `with_pass` the pass is left out, and `dealt` is `hands`.
    """

    def __init__(self, table: Table, rules: Rules, with_pass: bool) -> None:
        self.table, self.rules, self.circuit = table, rules, Circuit(table.circuit)
        self.required: Cnf = [
            (table.last_wins_tie if _last_wins_tie(rules) else -table.last_wins_tie,)
        ]
        tricks, plays, unbroken, broken = [], [], [], FALSE if rules.breaking else TRUE
        for index, trick in enumerate(table.tricks):
            unbroken.append(-broken)
            worth = points(self.circuit, to_a_trick(rules), constant(table.players), trick["bombs"])
            facts = {**trick, "broken": flag(broken), "points": worth}
            tricks.append(Thing(only(index, len(table.tricks)), facts))
            *free, broken = self._break(trick["cards"], broken)
            plays += [self._turn(index, place, bit) for place, bit in enumerate(free)]
        self.facts: Facts = {
            "players": constant(table.players),
            "seats": [constant(seat) for seat in range(table.players)],
            "tricks": tricks,
            "plays": plays,
            "dealt": table.hands[0],
            "hands": table.hands[0],
            "scores": [
                points(self.circuit, to_a_seat(rules), won.times(table.players), bombs)
                for won, bombs in zip(table.tricks_won, table.bombs, strict=True)
            ],
            "bombs": table.bombs,
            "tricks_won": table.tricks_won,
        }
        if rules.breaking:
            self.facts["break_trick"] = Number(tuple(range(1, len(tricks) + 1)), tuple(unbroken))
        if with_pass:
            exchange = Exchange(self.circuit, table.hands[0])
            self.required += exchange.required
            self.facts |= {"dealt": exchange.dealt, "passes": exchange.passes}

    def _break(self, cards: list[Thing], broken: Bit) -> list[Bit]:
        """Whether bombs are free at each card of a trick, and then after it."""
        free = [broken]
        for card in cards:
            causes = [free[-1], card.facts["is_bomb"].at_least(1)]
            if self.rules.break_on == "void" and card is not cards[0]:
                causes.append(-self.circuit.equal(card.facts["suit"], cards[0].facts["suit"]))
            free.append(self.circuit.any(causes))
        return free if self.rules.break_timing == "immediate" else [broken] * len(cards) + free[-1:]

    def _turn(self, index: int, place: int, free: Bit) -> Thing:
        circuit, table = self.circuit, self.table
        turn, cards = table.turns[index][place], table.tricks[index]["cards"]
        hand = pick(circuit, turn, table.hands[index])
        led = suit_bits(circuit, cards[0]) if place else [FALSE] * len(SUITS)
        legal = _legal_cards(circuit, hand, led, free, self.rules.void_bomb)
        pairs = zip(cards[place].which, legal.has, strict=True)
        self.required += [(-played, allowed) for played, allowed in pairs]
        facts = {
            "seat": seat_number(circuit, turn),
            "card": cards[place],
            "trick": constant(index + 1),
            "place": constant(place),
            "led": cards[0].facts["suit"],
            "hand": hand,
            "legal": legal,
            "broken": flag(free),
        }
        return Thing(only(index * len(cards) + place, len(CARDS)), facts)


def _last_wins_tie(rules: Rules) -> bool:
    """Asks the kernel about the lowest card of each suit."""
    tied = [bit_of(min(card for card in CARDS if card.suit is suit)) for suit in Suit]
    return kernel.trick_winner(options_of(rules), *tied) != 0


def _legal_cards(circuit: Circuit, hand: Cards, led: list[Bit], free: Bit, void_bomb: str) -> Cards:
    """The cards that may be played. `led` has a bit for each suit, and none is true for a lead."""
    kinds = [(SUITS.index(card.suit), card.is_bomb) for card in CARDS]
    holds = {
        kind: circuit.any(bit for bit, its in zip(hand.has, kinds, strict=True) if its == kind)
        for kind in dict.fromkeys(kinds)
    }
    must_follow = circuit.any(circuit.all([led[suit], held]) for (suit, _), held in holds.items())
    open_suits = [circuit.any([-must_follow, is_led]) for is_led in led]

    def could_play(is_bomb: bool) -> Bit:
        return circuit.any(
            circuit.all([is_open, holds[suit, is_bomb]]) for suit, is_open in enumerate(open_suits)
        )

    discarding = circuit.all([circuit.any(led), -must_follow])
    excused = FALSE if void_bomb == "last-resort" else discarding
    obliged = discarding if void_bomb == "forced" else FALSE
    allowed = {
        True: circuit.any([free, excused, -could_play(False)]),
        False: circuit.any([free, -obliged, -could_play(True)]),
    }
    legal = [
        circuit.all([held, open_suits[suit], allowed[is_bomb]])
        for held, (suit, is_bomb) in zip(hand.has, kinds, strict=True)
    ]
    return Cards(tuple(legal), 0, hand.most)
