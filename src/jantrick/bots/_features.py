"""What the network is shown of a card, the hand and the table.

A feature is a number below 1000 whose digits are a few small counts, and it picks a row of weights.
Suits are counted from the card's own, so that what is learnt of one serves all three. Numba
compiles this source to fit the weights, so any change here needs a new fit.
"""

from .._support import kernel

RANKS = kernel.ROCK.bit_count()
SUITS = kernel.DECK.bit_count() // RANKS


def suit_number(card: int) -> int:
    return (card.bit_length() - 1) // RANKS


def ranks_in(cards: int, suit: int) -> int:
    """The cards of that suit, moved to the lowest bits. Suits count round."""
    return cards >> suit % SUITS * RANKS & kernel.ROCK


def voids_after(voids: int, seat: int, card: int, led: int) -> int:
    """`voids` has a bit for each seat and each suit that it has failed to follow."""
    if not led or card & kernel.suit_of(led):
        return voids
    return voids | 1 << seat * SUITS + suit_number(led)


def suit_features(held: int, unseen: int) -> tuple[int, ...]:
    """One suit, as it would be after the card: its length, and how its ends stand."""
    lowest, highest = _lowest(held), _highest(held)
    next_lowest, next_highest = _lowest(held ^ lowest), _highest(held ^ highest)
    return (
        _lengths(held),
        _lengths(unseen),
        held & kernel.BOMBS,
        _standing(lowest, _below(lowest, unseen), unseen),
        _standing(highest, _above(highest, unseen), unseen),
        _standing(next_lowest, _below(next_lowest, unseen), unseen),
        _standing(next_highest, _above(next_highest, unseen), unseen),
    )


def card_features(card: int, unseen: int, rivals: int) -> tuple[int, ...]:
    """The card among the unseen ones of its suit, with `rivals` seats still to try to beat it."""
    above, below = _above(card, unseen), _below(card, unseen)
    return (
        card.bit_length(),
        100 * rivals + 10 * min(above.bit_count(), 5) + min(below.bit_count(), 5),
        100 * rivals + 10 * _bombs(above) + _bombs(below),
    )


def trick_features(options: kernel.Options, trick: int, led: int, card: int) -> tuple[int, ...]:
    """The trick with the card in it. `led` is its first card, or 0."""
    suit, later = suit_number(card), options.players - 1 - trick.bit_count()
    outlook = 100 * later + 10 * wins(options, card, trick)
    others = bool(ranks_in(trick, suit + 1)) + 2 * bool(ranks_in(trick, suit + 2))
    return (
        outlook + (1 + (suit_number(led) - suit) % SUITS if led else 0),
        outlook + _bombs(trick | card),
        outlook + others,
    )


def table_features(
    options: kernel.Options, seat: int, stage: int, later: int, suit: int, led: int, voids: int
) -> tuple[int, ...]:
    """The break and the known voids. `suit` is the number of the card's, and `led` the trick's."""
    anywhere = to_come = 0
    for step in range(SUITS):
        lacking = lacking_with_led = 0
        for places in range(1, options.players):
            lacks = voids >> kernel.seat_after(options, seat, places) * SUITS
            lacking += lacks >> (suit + step) % SUITS & 1
            if places <= later and lacks >> led & 1:
                lacking_with_led += lacks >> (led + step) % SUITS & 1
        anywhere = 10 * anywhere + min(lacking, 2)
        to_come = 10 * to_come + lacking_with_led
    return 100 * options.players + 10 * later + stage, anywhere, to_come


def pass_features(options: kernel.Options, picked: int) -> tuple[int, ...]:
    """Stands for the trick and the table in the pass, where `picked` cards are chosen already."""
    return (100 * options.players + 10 * picked + options.breaking,)


def rivals_of(options: kernel.Options, trick: int, led: int, card: int) -> int:
    """How many seats are still to play, if the card is of the led suit and wins so far."""
    contends = card & kernel.suit_of(led or card) and wins(options, card, trick)
    return options.players - 1 - trick.bit_count() if contends else 0


def wins(options: kernel.Options, card: int, before: int, after: int = 0) -> bool:
    """Whether the card beats all those played before it and after it."""
    return kernel.trick_winner(options, before, card, after) == 1


def _lengths(cards: int) -> int:
    return 10 * (cards & kernel.SAFE).bit_count() + _bombs(cards)


def _standing(card: int, beyond: int, unseen: int) -> int:
    """Whether the card is a bomb, how many cards lie beyond it, and how many bombs it beats."""
    if not card:
        return 0
    beaten = min(_bombs(_below(card, unseen)), 2)
    return 100 * (1 + _bombs(card)) + 10 * min(beyond.bit_count(), 4) + beaten


def _bombs(cards: int) -> int:
    return (cards & kernel.BOMBS).bit_count()


def _lowest(cards: int) -> int:
    return cards & -cards


def _highest(cards: int) -> int:
    return 1 << cards.bit_length() >> 1


def _below(card: int, cards: int) -> int:
    return cards & card - 1


def _above(card: int, cards: int) -> int:
    return cards & -card
