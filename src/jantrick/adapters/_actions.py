"""A match in which one seat acts at a time, and every action is one card."""

from typing import Self, SupportsIndex

from attrs import frozen

from .. import (
    Card,
    CardSet,
    IllegalMove,
    Move,
    Pass,
    Passing,
    Play,
    Playing,
    Rules,
    State,
    advance,
    apply,
    check,
    legal_moves,
    to_act,
)
from .._support import CARDS, bit_of, int_between, wrong_type

NO_CARDS, STANDARD = CardSet(), Rules()


def actions_of(move: Move) -> tuple[int, ...]:
    """The actions that make a seat's move: one for a `Play`, and two for a `Pass`."""
    if isinstance(move, Pass):
        return action_of(move.to_next), action_of(move.to_previous)
    if isinstance(move, Play):
        return (action_of(move.card),)
    raise wrong_type("move", "a Pass or a Play", move)


def action_of(card: Card) -> int:
    return bit_of(card).bit_length() - 1


def card_of(action: SupportsIndex) -> Card:
    return CARDS[int_between(action, "action", 0, len(CARDS) - 1)]


@frozen
class CardByCard:
    """Seats pass in seat order: first the card for the next seat, then the other."""

    state: State
    picked: Card | None = None  # the first card of a pass that is half made

    @property
    def seat(self) -> int:
        """The seat to act, or 0 if there is none, for the match to refuse."""
        return min(to_act(self.state), default=0)

    def picked_by(self, seat: int | None) -> Card | None:
        return self.picked if self.picked and seat == self.seat else None

    def actions(self) -> list[int]:
        if isinstance(self.state, Passing):
            return [action_of(card) for card in self.state.hands[self.seat] if card != self.picked]
        return [action_of(move.card) for move in legal_moves(self.state) if isinstance(move, Play)]

    def after(self, action: SupportsIndex) -> "CardByCard":
        """Takes the action, then makes whatever moves of the table the match can supply."""
        card, seat = card_of(action), self.seat
        if not isinstance(self.state, Passing):
            return self.after_move(Play(seat, card))
        if self.picked:
            return self.after_move(Pass(seat, self.picked, card))
        # A bad first card is refused now, by asking about a pass whose second card is good.
        other = next(each for each in self.state.hands[seat] if each != card)
        if refusal := check(self.state, Pass(seat, card, other)):
            raise IllegalMove(refusal)
        return CardByCard(self.state, card)

    def after_move(self, move: Move) -> "CardByCard":
        state = apply(self.state, move)
        return CardByCard(state if isinstance(state, Playing) else advance(state))

    def __deepcopy__(self, memo: object) -> Self:
        return self  # OpenSpiel's `clone` deep-copies
