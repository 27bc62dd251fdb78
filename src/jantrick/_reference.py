"""The rules of Jantrick stated a second time, with lists and loops, to check the engine.

This file imports nothing from the engine and is slow on purpose: each function should be
plainly the clause that it names. A card is a string such as "S8", a clause is its ID, and a
move is one of these tuples:

    ("deal", hands)    ("pass", seat, to_next, to_previous)    ("leader", seat)
    ("play", seat, card)    ("score",)
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any, Self

Cards = Sequence[str]
Move = tuple[Any, ...]

DECK = tuple(f"{suit}{rank}" for suit in "RSP" for rank in range(1, 13))
BEATS = {"R": "S", "S": "P", "P": "R"}


@dataclass(frozen=True)
class Rules:
    players: int = 4
    break_on: str = "bomb"
    void_bomb: str = "optional"
    break_timing: str = "immediate"
    first_leader: str = "draw"
    deals: int | None = None
    passing: bool = True
    bomb_points: int = -4
    all_bombs: int = 0
    tie: str = "first"
    breaking: bool = True

    @classmethod
    def like(cls, other: object) -> Self:
        """Copy the fields of anything that has them, such as the engine's rules."""
        return cls(**{field.name: getattr(other, field.name) for field in fields(cls)})


STANDARD = Rules()


def suit(card: str) -> str:
    return card[0]


def rank(card: str) -> int:
    return int(card[1:])


def is_bomb(card: str) -> bool:
    return rank(card) in (3, 6, 9)


def points(cards: Cards, rules: Rules = STANDARD) -> int:
    """What the cards score by themselves, without any bonus."""
    return sum(rules.bomb_points if is_bomb(card) else 1 for card in cards)


def score(taken: Cards, rules: Rules = STANDARD) -> int:
    """A seat's score for all that it has taken in a deal."""
    has_all_bombs = all(card in taken for card in DECK if is_bomb(card))
    return points(taken, rules) + (rules.all_bombs if has_all_bombs else 0)


def card_refusal(card: str, hand: Cards, trick: Cards, broken: bool, rules: Rules) -> str | None:
    """The clause that forbids the card, if any. `broken`: bombs are free for this card."""
    if card not in hand:
        return "play.from-hand"
    broken = broken or not rules.breaking
    only_bombs = all(is_bomb(held) for held in hand)

    if not trick:
        if not broken and is_bomb(card) and not only_bombs:
            return "play.no-bomb-lead"
        return None

    following = [held for held in hand if suit(held) == suit(trick[0])]
    if following:
        if card not in following:
            return "play.follow-suit"
        if not broken and is_bomb(card) and not all(is_bomb(held) for held in following):
            return "play.no-bomb-follow"
        return None

    if broken:
        return None
    if rules.void_bomb == "last-resort" and is_bomb(card) and not only_bombs:
        return "play.void-bomb"
    if rules.void_bomb == "forced" and not is_bomb(card) and any(is_bomb(held) for held in hand):
        return "play.void-bomb"
    return None


def legal_cards(hand: Cards, trick: Cards, broken: bool, rules: Rules) -> list[str]:
    return [card for card in hand if card_refusal(card, hand, trick, broken, rules) is None]


def has_break(trick: Cards, rules: Rules) -> bool:
    """Whether some card of the trick, whole or not, is of the kind that breaks."""
    if not rules.breaking:
        return False
    for card in trick:
        if is_bomb(card):
            return True
        # Only a seat without the led suit may play another.
        if rules.break_on == "void" and suit(card) != suit(trick[0]):
            return True
    return False


def is_broken(tricks: Sequence[Cards], trick: Cards, rules: Rules) -> bool:
    """Whether bombs are free after a deal's finished tricks and the one under way."""
    if not rules.breaking or any(has_break(finished, rules) for finished in tricks):
        return True
    return rules.break_timing == "immediate" and has_break(trick, rules)


def judge(trick: Cards, rules: Rules = STANDARD) -> tuple[int, str]:
    """The index of the winning card, and the clause by which it wins."""
    suits = {suit(card) for card in trick}
    if len(suits) == 3:
        lowest = min(rank(card) for card in trick)
        places = [index for index, card in enumerate(trick) if rank(card) == lowest]
        if len(places) == 1:
            return places[0], "trick.three-suits"
        return places[0] if rules.tie == "first" else places[-1], "trick.tie"
    if len(suits) == 2:
        strong = [card for card in trick if BEATS[suit(card)] in suits]
        return trick.index(max(strong, key=rank)), "trick.two-suits"
    return trick.index(max(trick, key=rank)), "trick.one-suit"


def fixed_leader(rules: Rules, last_first_leader: int, last_trick_winner: int) -> int | None:
    """The first leader of a deal after the first, or None if it is drawn."""
    if rules.first_leader == "rotate":
        return (last_first_leader + 1) % rules.players
    if rules.first_leader == "last-trick":
        return last_trick_winner
    return None


def winners(totals: Sequence[int]) -> list[int]:
    return [seat for seat, total in enumerate(totals) if total == max(totals)]


class Model:
    """A match that changes in place. Its phase is the name of the move it awaits, or "over"."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.seats = list(range(rules.players))
        self.phase = "deal"
        self.scores: list[list[int]] = []
        self.first_leader = 0
        self.leader = 0
        self._take_up([[] for _ in self.seats])

    @classmethod
    def position(cls, hands: Sequence[Cards], leader: int, broken: bool, rules: Rules) -> Self:
        """A match at the start of a trick, with hands that may be short."""
        match = cls(rules)
        match._take_up(hands)
        match.apply(("leader", leader))
        match.began_broken = broken
        return match

    def _take_up(self, hands: Sequence[Cards]) -> None:
        self.hands = [list(hand) for hand in hands]
        self.passes: dict[int, tuple[str, str]] = {}
        self.trick: list[str] = []
        self.tricks: list[list[str]] = []
        self.taken: list[list[str]] = [[] for _ in self.seats]
        self.began_broken = False

    def broken(self) -> bool:
        return self.began_broken or is_broken(self.tricks, self.trick, self.rules)

    def totals(self) -> list[int]:
        return [sum(deal[seat] for deal in self.scores) for seat in self.seats]

    def to_act(self) -> list[int]:
        if self.phase == "pass":
            return [seat for seat in self.seats if seat not in self.passes]
        if self.phase == "play":
            return [(self.leader + len(self.trick)) % len(self.seats)]
        return []

    def fixed_leader(self) -> int | None:
        """The seat that must lead this deal first, or None if it is drawn."""
        if not self.scores:
            return None
        # The last trick's winner is still down to lead.
        return fixed_leader(self.rules, self.first_leader, self.leader)

    def legal_moves(self) -> list[Move]:
        """Every move open to a seat. The table's moves are not listed."""
        moves: list[Move] = []
        for seat in self.to_act():
            hand = self.hands[seat]
            if self.phase == "pass":
                moves += [("pass", seat, a, b) for a in hand for b in hand if a != b]
            else:
                legal = legal_cards(hand, self.trick, self.broken(), self.rules)
                moves += [("play", seat, card) for card in legal]
        return moves

    def refusal_by(self, move: Move, sender: int | None) -> str | None:
        """As `refusal`, for a move sent by a seat or, if None, by a spectator."""
        if move[0] not in ("pass", "play") or move[1] != sender:
            return "turn.own-move"
        return self.refusal(move)

    def refusal(self, move: Move) -> str | None:
        """The first clause that the move breaks, if any."""
        if move[0] != self.phase:
            return "turn.phase"
        if move[0] in ("pass", "leader", "play") and move[1] not in self.seats:
            return "deal.players"
        match move:
            case ("deal", hands):
                dealt = [card for hand in hands for card in hand]
                sizes = [len(hand) for hand in hands]
                even = [len(DECK) // len(self.seats) for _ in self.seats]
                if sorted(dealt) != sorted(DECK) or sizes != even:
                    return "deal.hands"
            case ("leader", seat):
                if self.fixed_leader() not in (None, seat):
                    return "lead.first"
            case ("pass", seat, to_next, to_previous):
                if seat in self.passes or to_next == to_previous:
                    return "pass.exchange"
                if to_next not in self.hands[seat] or to_previous not in self.hands[seat]:
                    return "play.from-hand"
            case ("play", seat, card):
                if seat not in self.to_act():
                    return "turn.order"
                return card_refusal(card, self.hands[seat], self.trick, self.broken(), self.rules)
        return None

    def apply(self, move: Move) -> None:
        """Make a move that `refusal` allows."""
        match move:
            case ("deal", hands):
                self._take_up(hands)
                self.phase = "pass" if self.rules.passing else "leader"
            case ("pass", seat, to_next, to_previous):
                self.passes[seat] = (to_next, to_previous)
                if len(self.passes) == len(self.seats):
                    self._exchange()
            case ("leader", seat):
                self.first_leader = self.leader = seat
                self.phase = "play"
            case ("play", seat, card):
                self.hands[seat].remove(card)
                self.trick.append(card)
                if len(self.trick) == len(self.seats):
                    self._take_trick()
            case ("score",):
                self.scores.append([score(cards, self.rules) for cards in self.taken])
                length = self.rules.deals or len(self.seats)
                self.phase = "over" if len(self.scores) == length else "deal"

    def _exchange(self) -> None:
        for seat, (to_next, to_previous) in self.passes.items():
            self.hands[seat].remove(to_next)
            self.hands[seat].remove(to_previous)
            self.hands[(seat + 1) % len(self.seats)].append(to_next)
            self.hands[(seat - 1) % len(self.seats)].append(to_previous)
        self.phase = "leader"

    def _take_trick(self) -> None:
        index, _ = judge(self.trick, self.rules)
        self.leader = (self.leader + index) % len(self.seats)
        self.taken[self.leader] += self.trick
        self.tricks.append(self.trick)
        self.trick = []
        if not any(self.hands):
            self.phase = "score"
