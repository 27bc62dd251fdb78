"""Deals and draws from a seed. Stored seeds rely on every byte hashed here: never change one."""

from hashlib import sha256

from .._rules import CARDS, Card, CardSet, card_set, mask_of


def shuffled_hands(seed: int, deal_number: int, players: int) -> tuple[CardSet, ...]:
    """The deck sorted by each card's hash, and cut into equal blocks from seat 0 on."""

    def place(card: Card) -> bytes:
        return sha256(f"jantrick:deal:{seed}:{deal_number}:{card}".encode()).digest()

    deck, size = sorted(CARDS, key=place), len(CARDS) // players
    return tuple(card_set(mask_of(deck[at : at + size])) for at in range(0, len(deck), size))


def drawn_leader(seed: int, deal_number: int, players: int) -> int:
    digest = sha256(f"jantrick:leader:{seed}:{deal_number}".encode()).digest()
    return int.from_bytes(digest) % players
