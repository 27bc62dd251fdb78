"""Plays a deal out on masks, quickly enough to do so a thousand times a move."""

from collections.abc import Callable, Sequence
from functools import cache

from .._old import CARDS, Card, kernel_options, led_suit, mask_of, stage_within
from .._old.kernel import BROKEN, legal_cards, stage_after, suit_of, trick_winner
from .._perspective import View
from ._masks import points_of, wins

# A seat plays the first legal card of its own order, or of `habit`'s if it has none.
Order = Sequence[int] | None


def playout_from(view: View) -> Callable[[int, list[int], Sequence[Order]], int]:
    """A function that gives the points still to come for the seat that is to play.

    It takes that seat's next card, every seat's hand and every seat's order.
    """
    void_bomb, void_breaks, immediate = kernel_options(view.rules)
    players, [me] = view.rules.players, view.to_act
    so_far = view.current_trick
    start = tuple(each._bit for each in so_far), mask_of(so_far), led_suit(so_far)
    start_stage = stage_within(view.current_trick, view.broken, view.rules)

    def playout(card: int, hands: list[int], orders: Sequence[Order]) -> int:
        trick, table, led = start
        hands, seat, stage, score = hands.copy(), me, start_stage, 0
        waiting = players - len(trick)  # the seats yet to play to this trick
        while True:
            hands[seat] ^= card
            trick += (card,)
            table |= card
            led = led or suit_of(card)
            waiting -= 1
            if stage != BROKEN:
                stage = stage_after(stage, card, led, not waiting, void_breaks, immediate)
            if waiting:
                seat = (seat + 1) % players
            else:
                seat = (seat + 1 + trick_winner(*trick)) % players
                if seat == me:
                    score += points_of(table)
                if not hands[seat]:
                    return score
                trick, table, led, waiting = (), 0, 0, players
            card = legal = legal_cards(hands[seat], led, stage == BROKEN, void_bomb)
            if legal & (legal - 1):  # there is a choice
                for card in orders[seat] or habit(table, led, waiting - 1, stage == BROKEN):
                    if card & legal:
                        break

    return playout


@cache  # a few tens of thousands of situations in all
def habit(table: int, led: int, later: int, broken: bool) -> tuple[int, ...]:
    """The whole deck, best card first, for a seat that sees `table` with `later` seats to come.

    This is the careful bot's idea without its counting of cards, so that it can be cached.
    """

    def worth(card: Card) -> float:
        height = (card.rank - 1) / 11
        relief = 1.25 * card.is_bomb - height
        if not wins(card._bit, table):
            return relief
        follows = not led or card._bit & led
        survives_a_seat = 0.16 + 0.72 * height if follows else 0.9
        added_by_a_seat = -0.5 if broken or card.is_bomb else 0.6
        points = points_of(table | card._bit) + later * added_by_a_seat
        return relief + survives_a_seat**later * points

    return tuple([card._bit for card in sorted(CARDS, key=worth, reverse=True)])
