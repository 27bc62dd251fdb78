"""Every legal deal at once, as a circuit.

The unknowns are the first leader, and the card that each seat plays to each trick. A seat's hand
is the cards that it has yet to play. Only `Model._require` rules anything out, and it asks for one
first leader, one card at each turn, one turn for each card, and that each card is legal.

The rules are restated here in a form that a solver can reason with. The tests prove that form
equal to the kernel at every turn of the deal, under every reading.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import Any

from ..._rules import CARDS, NO_CARDS, Rules
from .circuit import FALSE, TRUE, Bit, Circuit, Cnf, Number, constant, flag
from .symbols import KNOWN_CARDS, SUITS, Cards, Thing, either, known, only, pick


class Model:
    """A deal under one reading.

    Attributes:
        required: The clauses that make the unknowns a legal deal.
        first_leader: By seat, whether it leads the first trick.
        cards: By trick and seat, the card played.
        hands: By trick and seat, the cards held before it, and at the end the empty hands.
        facts: What a claim sees.
    """

    def __init__(self, rules: Rules) -> None:
        self.rules, self.circuit = rules, Circuit()
        self.required: Cnf = []
        self.seats, self.length = range(rules.players), len(CARDS) // rules.players
        self.first_leader = self._one_of(rules.players)
        self.cards: list[list[Thing]] = [
            [pick(self.circuit, self._one_of(len(CARDS)), KNOWN_CARDS) for _ in self.seats]
            for _ in range(self.length)
        ]
        self.hands: list[list[Cards]] = [[known(NO_CARDS) for _ in self.seats]]
        for cards in reversed(self.cards):
            self.hands.insert(0, list(map(self._hand_before, cards, self.hands[0])))
        for holders in zip(*[hand.has for hand in self.hands[0]], strict=True):
            self._require_one(holders)
        self.facts = self._play()

    def _require(self, *any_of: Bit) -> None:
        self.required.append(any_of)

    def _require_one(self, bits: Sequence[Bit]) -> None:
        self._require(*bits)
        for a, b in combinations(bits, 2):
            self._require(-a, -b)

    def _one_of(self, count: int) -> list[Bit]:
        bits = [self.circuit.variable() for _ in range(count)]
        self._require_one(bits)
        return bits

    def _hand_before(self, card: Thing, after: Cards) -> Cards:
        pairs = list(zip(card.which, after.has, strict=True))
        for now, later in pairs:
            self._require(-now, -later)
        return Cards(tuple(map(self.circuit.any, pairs)), after.fewest + 1, after.most + 1)

    def _play(self) -> dict[str, Any]:
        circuit, leader, begun = self.circuit, self.first_leader, FALSE
        tricks, plays, winners, unbroken = [], [], [], []
        for index in range(self.length):
            unbroken.append(-begun)
            # By place in the trick and then by seat, whether the seat has that place.
            turns = [[leader[seat - place] for seat in self.seats] for place in self.seats]
            cards = [pick(circuit, turn, self.cards[index]) for turn in turns]
            broken, begun = self._break(cards, begun)
            for place, turn in enumerate(turns):
                plays.append(self._turn(index, place, turn, cards, broken[place]))
            wins, suits, clause = judge(circuit, cards)
            leader = [circuit.pick([turn[seat] for turn in turns], wins) for seat in self.seats]
            winners.append(leader)
            bombs = circuit.sum(card.facts["is_bomb"] for card in cards)
            facts = {
                "number": constant(index + 1),
                "leader": self._seat(turns[0]),
                "winner": self._seat(leader),
                "cards": cards,
                "suits": suits,
                "bombs": bombs,
                "points": self._points(constant(1), bombs),
                "broken": flag(broken[0]),
                "clause": clause,
            }
            tricks.append(Thing(only(index, self.length), facts))
        by_seat = list(zip(*winners, strict=True))
        tricks_won = [circuit.count(won) for won in by_seat]
        bombs_taken = [self._bombs_in(tricks, won) for won in by_seat]
        return {
            "players": constant(self.rules.players),
            "seats": list(map(constant, self.seats)),
            "tricks": tricks,
            "plays": plays,
            "break_trick": Number(tuple(range(1, self.length + 1)), tuple(unbroken)),
            "hands": self.hands[0],
            "scores": list(map(self._points, tricks_won, bombs_taken)),
            "bombs": bombs_taken,
            "tricks_won": tricks_won,
        }

    def _break(self, cards: list[Thing], begun: Bit) -> tuple[list[Bit], Bit]:
        """Whether bombs are free at each card of a trick, and whether they are after it."""
        free = [begun]
        for card in cards:
            causes = [free[-1], card.facts["is_bomb"].at_least(1)]
            if self.rules.break_on == "void" and card is not cards[0]:
                causes.append(-self.circuit.equal(card.facts["suit"], cards[0].facts["suit"]))
            free.append(self.circuit.any(causes))
        immediate = self.rules.break_timing == "immediate"
        return free[:-1] if immediate else [begun] * len(cards), free[-1]

    def _turn(
        self, index: int, place: int, turn: list[Bit], cards: list[Thing], free: Bit
    ) -> Thing:
        circuit, hand = self.circuit, pick(self.circuit, turn, self.hands[index])
        led = suit_bits(circuit, cards[0]) if place else [FALSE] * len(SUITS)
        legal = legal_cards(circuit, hand, led, free, self.rules.void_bomb)
        for played, allowed in zip(cards[place].which, legal.has, strict=True):
            self._require(-played, allowed)
        facts = {
            "seat": self._seat(turn),
            "card": cards[place],
            "trick": constant(index + 1),
            "place": constant(place),
            "led": cards[0].facts["suit"],
            "hand": hand,
            "legal": legal,
            "broken": flag(free),
        }
        return Thing(only(index * len(cards) + place, len(CARDS)), facts)

    def _seat(self, which: list[Bit]) -> Number:
        return self.circuit.pick_number(which, list(map(constant, self.seats)))

    def _bombs_in(self, tricks: list[Thing], won: Sequence[Bit]) -> Number:
        bombs = [
            either(self.circuit, taken, trick.facts["bombs"], constant(0))
            for trick, taken in zip(tricks, won, strict=True)
        ]
        return self.circuit.sum(bombs, most=9)

    def _points(self, tricks: Number, bombs: Number) -> Number:
        """A point for each card, and five fewer for each bomb."""
        return self.circuit.add(tricks.times(self.rules.players), bombs.times(-5))


def suit_bits(circuit: Circuit, card: Thing) -> list[Bit]:
    return [circuit.equal(card.facts["suit"], constant(suit)) for suit in range(len(SUITS))]


def legal_cards(circuit: Circuit, hand: Cards, led: list[Bit], free: Bit, void_bomb: str) -> Cards:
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


def judge(circuit: Circuit, cards: list[Thing]) -> tuple[list[Bit], Number, Number]:
    """Whether each card wins the trick, how many suits it has, and the clause that decides it."""
    places, ranks = range(len(cards)), [card.facts["rank"] for card in cards]
    suits = [suit_bits(circuit, card) for card in cards]
    present = [circuit.any(column) for column in zip(*suits, strict=True)]
    count = circuit.count(present)
    two, three = count.at_least(2), count.at_least(3)
    # Each suit is beaten by the one before it.
    unbeaten = [circuit.pick(suit, [-present[each - 1] for each in range(3)]) for suit in suits]

    def at_most(a: int, b: int) -> Bit:
        return TRUE if a == b else circuit.at_most(ranks[a], ranks[b])

    lowest = [circuit.all(at_most(place, other) for other in places) for place in places]
    wins = []
    for place in places:
        first_lowest = circuit.all([lowest[place], *[-bit for bit in lowest[:place]]])
        outranks = [circuit.any([-unbeaten[other], at_most(other, place)]) for other in places]
        highest = circuit.all([unbeaten[place], *outranks])
        wins.append(circuit.pick([three, -three], [first_lowest, highest]))
    tie = circuit.all([three, circuit.count(lowest).at_least(2)])
    return (
        wins,
        Number((1, 2, 3), (TRUE, two, three)),
        Number((0, 1, 2, 3), (TRUE, two, three, tie)),
    )
