"""Every way to play out the deck, legal or not, as a circuit. Of the rules, it knows only the size.

The unknowns are the rule for a tie, the first leader, and the card that each seat plays to each
trick. A seat's hand is the cards that it has yet to play. All that is required is one first leader,
one card at each turn and one turn for each card.
"""

from collections.abc import Sequence
from typing import Any

from ... import CardSet
from ..._support import CARDS
from .circuit import TRUE, Bit, Circuit, Cnf, Number, constant, exactly_one
from .points import BOMBS
from .symbols import KNOWN_CARDS, SUITS, Cards, Thing, either, known, pick


class Table:
    """The play of one deal.

    Attributes:
        required: The clauses that the unknowns must meet.
        last_wins_tie: Whether the last of the equal lowest cards wins, and not the first.
        first_leader: By seat, whether it leads the first trick.
        cards: By trick and seat, the card played.
        hands: By trick and seat, the cards held before it; and last, the empty hands.
        turns: By trick, place and seat, whether the seat plays at that place.
        tricks: The facts of each trick, but for `broken` and `points`.
        tricks_won: By seat.
        bombs: By seat, how many it takes.
    """

    def __init__(self, players: int) -> None:
        self.players, self.circuit = players, Circuit()
        self.required: Cnf = []
        seats, length = range(players), len(CARDS) // players
        self.last_wins_tie = self.circuit.variable()
        self.first_leader = self._one_of(players)
        self.cards: list[list[Thing]] = [
            [pick(self.circuit, self._one_of(len(CARDS)), KNOWN_CARDS) for _ in seats]
            for _ in range(length)
        ]
        self.hands: list[list[Cards]] = [[known(CardSet())] * players]
        for cards in reversed(self.cards):
            self.hands.insert(0, list(map(self._hand_before, cards, self.hands[0])))
        for holders in zip(*[hand.has for hand in self.hands[0]], strict=True):
            self.required += exactly_one(holders)

        self.turns: list[list[list[Bit]]] = []
        self.tricks: list[dict[str, Any]] = []
        leaders = [self.first_leader]
        for cards in self.cards:
            leaders.append(self._play_trick(leaders[-1], cards))
        wins_by_seat = list(zip(*leaders[1:], strict=True))
        self.tricks_won = list(map(self.circuit.count, wins_by_seat))
        self.bombs = list(map(self._bombs_taken, wins_by_seat))

    def _one_of(self, count: int) -> list[Bit]:
        bits = [self.circuit.variable() for _ in range(count)]
        self.required += exactly_one(bits)
        return bits

    def _hand_before(self, card: Thing, after: Cards) -> Cards:
        pairs = list(zip(card.which, after.has, strict=True))
        self.required += [(-now, -later) for now, later in pairs]
        return Cards(tuple(map(self.circuit.any, pairs)), after.fewest + 1, after.most + 1)

    def _play_trick(self, leader: list[Bit], by_seat: list[Thing]) -> list[Bit]:
        """Adds the next trick, and gives for each seat whether it wins."""
        circuit, seats = self.circuit, range(self.players)
        turns = [[leader[seat - place] for seat in seats] for place in seats]
        cards = [pick(circuit, turn, by_seat) for turn in turns]
        wins, suits, clause = _judge(circuit, cards, self.last_wins_tie)
        winner = [circuit.pick([turn[seat] for turn in turns], wins) for seat in seats]
        bombs = circuit.sum(card.facts["is_bomb"] for card in cards)
        self.turns.append(turns)
        self.tricks.append(
            {
                "number": constant(len(self.tricks) + 1),
                "leader": seat_number(circuit, leader),
                "winner": seat_number(circuit, winner),
                "cards": cards,
                "suits": suits,
                "bombs": bombs,
                "clause": clause,
            }
        )
        return winner

    def _bombs_taken(self, wins: Sequence[Bit]) -> Number:
        bombs = [
            either(self.circuit, won, trick["bombs"], constant(0))
            for trick, won in zip(self.tricks, wins, strict=True)
        ]
        return self.circuit.sum(bombs, most=BOMBS)


def seat_number(circuit: Circuit, which: list[Bit]) -> Number:
    return circuit.pick_number(which, [constant(seat) for seat in range(len(which))])


def suit_bits(circuit: Circuit, card: Thing) -> list[Bit]:
    return [circuit.equal(card.facts["suit"], known(suit)) for suit in SUITS]


def _judge(
    circuit: Circuit, cards: list[Thing], last_wins_tie: Bit
) -> tuple[list[Bit], Number, Number]:
    """Whether each card wins the trick, how many suits it has, and the clause that decides it."""
    places, ranks = range(len(cards)), [card.facts["rank"] for card in cards]
    suits = [suit_bits(circuit, card) for card in cards]
    rock, scissors, paper = (circuit.any(column) for column in zip(*suits, strict=True))
    count = circuit.count([rock, scissors, paper])
    two, three = count.at_least(2), count.at_least(3)
    unbeaten = [circuit.pick(suit, [-paper, -rock, -scissors]) for suit in suits]

    def at_most(a: int, b: int) -> Bit:
        return TRUE if a == b else circuit.at_most(ranks[a], ranks[b])

    lowest = [circuit.all(at_most(place, other) for other in places) for place in places]
    wins = []
    for place in places:
        earlier, later = circuit.any(lowest[:place]), circuit.any(lowest[place + 1 :])
        loses_tie = circuit.pick([last_wins_tie, -last_wins_tie], [later, earlier])
        best_lowest = circuit.all([lowest[place], -loses_tie])
        outranks = [circuit.any([-unbeaten[other], at_most(other, place)]) for other in places]
        highest = circuit.all([unbeaten[place], *outranks])
        wins.append(circuit.pick([three, -three], [best_lowest, highest]))
    tie = circuit.all([three, circuit.count(lowest).at_least(2)])
    clause = Number((0, 1, 2, 3), (TRUE, two, three, tie))
    return wins, Number((1, 2, 3), (TRUE, two, three)), clause
