"""A small neural network that says what a card is worth to the seat that holds it.

Each feature of the card picks a row of `weights.txt`, and the rows add up to a layer of rectified
units. Two more rows read from that layer how many safe cards and bombs the seat will take, so the
same weights serve whatever a bomb scores. `benchmarks/fit_weights.py` fits them.

To be quick in pure Python, a whole row is one big int with a lane of bits for each unit.
"""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial
from importlib.resources import files
from operator import call

from .._support import kernel
from . import _features as features
from ._features import ranks_in

_LANE = 24  # bits for each unit
_FULL, _SIGN = (1 << _LANE) - 1, 1 << _LANE - 1
_POINT = 1024  # what one point comes to in a lane
_STORED = 100**3  # the file has a row in hundredths, and `safe` and `bombs` in ten-thousandths
_HUNTED = 10  # what a bomb seems worth to a seat that needs them all
_REMEMBERED = 4096  # results, in each cache
_LARGEST_GROUP = 7  # features


class Network:
    """The network for a seat to which a safe card and a bomb are worth these points."""

    def __init__(self, per_safe: int, per_bomb: int) -> None:
        safe, bombs = _weights()["safe"], _weights()["bombs"]
        outputs = [per_safe * s + per_bomb * b for s, b in zip(safe, bombs, strict=True)]
        # A unit's output weight is multiplied into its lane, which leaves only a sign to apply.
        self._scales = [abs(output) * _POINT / _STORED for output in outputs]
        self._gains = _packed([_FULL * (output > 0) for output in outputs])
        self._signs = _packed([_SIGN] * len(outputs))
        suit_features = lru_cache(_REMEMBERED)(features.suit_features)
        self._kept = self._group("kept", suit_features)
        self._next = self._group("next", suit_features)
        self._previous = self._group("previous", suit_features)
        self._card = self._group("card", features.card_features)
        self._trick = self._group("trick", features.trick_features)
        self._table = self._group("table", features.table_features)
        self._passing = self._group("passing", features.pass_features)
        self._rivals = lru_cache(_REMEMBERED)(features.rivals_of)
        self.best_play = lru_cache(_REMEMBERED)(lambda *facts: max(self._plays(*facts)))

    def _plays(
        self, options: kernel.Options, turn: kernel.Turn, hand: int, unseen: int, voids: int
    ) -> Iterator[tuple[float, int]]:
        """The points to come, from this trick on, after each legal card; and that card."""
        seat, stage, led, second, third = turn
        trick, choice = led | second | third, kernel.playable(options, turn, hand)
        later = options.players - 1 - trick.bit_count()
        for suit in range(features.SUITS):
            if cards := ranks_in(choice, suit):
                led_suit = features.suit_number(led) if led else suit
                shared = self._other_suits(hand, unseen, suit)
                shared += self._table(options, seat, stage, later, suit, led_suit, voids)
                held, out = ranks_in(hand, suit), ranks_in(unseen, suit)
                for rank in bits_of(cards):
                    card = rank << suit * features.RANKS
                    units = shared + self._kept(held ^ rank, out)
                    units += self._card(rank, out, self._rivals(options, trick, led, card))
                    yield self._output(units + self._trick(options, trick, led, card)), card

    def passes(
        self, options: kernel.Options, hand: int, picked: int
    ) -> Iterator[tuple[float, int]]:
        """The points to come after passing each card, with `picked` cards gone from the hand."""
        unseen = kernel.DECK ^ hand
        for card in bits_of(hand):
            suit = features.suit_number(card)
            rank, held, out = (ranks_in(cards, suit) for cards in (card, hand, unseen))
            units = self._other_suits(hand, unseen, suit) + self._kept(held ^ rank, out)
            units += self._card(rank, out, 0) + self._passing(options, picked)
            yield self._output(units), card

    def _other_suits(self, hand: int, unseen: int, suit: int) -> int:
        following = self._next(ranks_in(hand, suit + 1), ranks_in(unseen, suit + 1))
        return following + self._previous(ranks_in(hand, suit + 2), ranks_in(unseen, suit + 2))

    def _output(self, units: int) -> float:
        """Zeroes the negative units, and adds up the rest with their signs."""
        units += self._signs  # now no lane is negative, and its top bit says if its unit was
        positive = units & self._signs
        units &= positive - (positive >> _LANE - 1)
        signed = 2 * (units & self._gains) - units
        # Modulo a full lane a number equals the sum of its lanes, as in casting out nines.
        return ((signed + _SIGN) % _FULL - _SIGN) / _POINT

    def _group(self, name: str, describe: Callable[..., tuple[int, ...]]) -> Callable[..., int]:
        """A function that adds up the rows that one group of features picks."""
        rows = [cache(partial(self._row, name, feature)) for feature in range(_LARGEST_GROUP)]
        return lru_cache(_REMEMBERED)(lambda *facts: sum(map(call, rows, describe(*facts))))

    def _row(self, group: str, feature: int, value: int) -> int:
        row = _weights().get(f"{group} {feature} {value}", [])  # rare cases have none
        return _packed([round(each * by) for each, by in zip(row, self._scales, strict=False)])


_network = lru_cache(4)(Network)


def network_for(options: kernel.Options, *, hunting: bool = False) -> Network:
    """A seat that is `hunting` is after the bonus, and wants every bomb."""
    per_bomb = _HUNTED if hunting else points_for_one(options, kernel.BOMBS)
    return _network(points_for_one(options, kernel.SAFE), per_bomb)


def points_for_one(options: kernel.Options, cards: int) -> int:
    return kernel.points_of(options, cards & -cards)


def bits_of(cards: int) -> Iterator[int]:
    while cards:
        yield cards & -cards
        cards &= cards - 1


def _packed(lanes: list[int]) -> int:
    return sum([value << unit * _LANE for unit, value in enumerate(lanes)])


@cache
def _weights() -> dict[str, list[int]]:
    lines = files(__package__).joinpath("weights.txt").read_text("ascii").splitlines()
    rows = (line.split(":") for line in lines)
    return {name: list(map(int, row.split())) for name, row in rows}
