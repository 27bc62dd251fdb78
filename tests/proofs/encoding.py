"""Where the specification's cards meet the kernel's masks: unknowns that can be read as either."""

from functools import cache
from itertools import pairwise

import z3

import jantrick as jt
from jantrick._rules import kernel
from jantrick._support import ALL_BOMBS, BOMB_POINTS, OPEN_POINTS, options_of
from tests.proofs import spec
from tests.proofs.symbolic import BITS, Prover, term


def name_of(card):
    return f"{'RSP'[card.suit]}{card.rank}"


def mask_where(wanted):
    """The mask of the cards for which a condition holds."""
    flags = [z3.If(wanted(card), z3.BitVecVal(1, 1), 0) for card in reversed(spec.DECK)]
    return z3.simplify(z3.ZeroExt(BITS - len(flags), z3.Concat(flags)))


def index_of(card):
    """The place in the deck of a card from `Proof.card`."""
    return z3.ZeroExt(BITS - 6, _place(card))


def bit_of(card):
    """The mask of a card from `Proof.card`."""
    return z3.ZeroExt(BITS - 36, 1 << z3.ZeroExt(30, _place(card)))


def _place(card):
    return 12 * card.suit + card.rank - 1


def suit_mask(suit):
    return mask_where(lambda card: card.suit == suit)


def cards_in(mask):
    """For each card, whether the mask has it."""
    return {card: z3.Extract(bit, bit, mask) == 1 for bit, card in enumerate(spec.DECK)}


def union(masks):
    first, *others = masks
    return first | union(others) if others else first


DECK, BOMBS = mask_where(lambda card: True), mask_where(spec.is_bomb)

STAGES = [kernel.UNBROKEN, kernel.PENDING, kernel.BROKEN]
# Each field of `Rules` that the kernel knows: its name there, and every value that it can have.
FIELDS = {
    "players": ("players", (3, 4)),
    "void_bomb": ("void_bomb", OPEN_POINTS["void_bomb"]),
    "break_on": ("void_breaks", OPEN_POINTS["break_on"]),
    "break_timing": ("immediate", OPEN_POINTS["break_timing"]),
    "breaking": ("breaking", (True, False)),
    "tie": ("last_wins_tie", ("first", "last")),
    "bomb_points": ("bomb_points", BOMB_POINTS),
    "all_bombs": ("all_bombs", ALL_BOMBS),
}


@cache
def option_for(field, value):
    """What the engine hands the kernel for that value of a field of `Rules`."""
    return getattr(options_of(jt.Rules(**{field: value})), FIELDS[field][0])


class Proof(Prover):
    """A prover whose counterexamples are printed as cards."""

    def show(self, name, value):
        self.shown[name] = lambda model: model.eval(value, model_completion=True)
        return value

    def show_cards(self, name, mask):
        def names(model):
            bits = model.eval(mask, model_completion=True).as_long()
            held = [name_of(card) for bit, card in enumerate(spec.DECK) if bits >> bit & 1]
            return " ".join(held + ["(and bits beyond the deck)"] * (bits >= 2**36)) or "none"

        self.shown[name] = names
        return mask

    def flag(self, name):
        return self.show(name, z3.Const(name, z3.BoolSort()))

    def number(self, name):
        return self.show(name, z3.Const(name, z3.IntSort()))

    def one_of(self, name, values):
        unknown = z3.Const(name, z3.BitVecSort(BITS))
        self.assume(z3.Or([unknown == term(value) for value in values]))
        return self.show(name, unknown)

    def between(self, name, least, most):
        """Any of up to 256 numbers. Z3 is quicker with a narrow unknown."""
        unknown = least + z3.ZeroExt(BITS - 8, z3.Const(name, z3.BitVecSort(8)))
        self.assume(unknown <= most)
        self.show(name, z3.BV2Int(unknown, is_signed=True))
        return unknown

    def options(self, **fixed):
        """The kernel's options under any rules at all that have these fields of `Rules`."""
        options = {}
        for field, (name, values) in FIELDS.items():
            if field in fixed:
                self.shown[field] = lambda _, value=fixed[field]: value
                options[name] = term(option_for(field, fixed[field]))
            else:
                possible = [int(option_for(field, each)) for each in values]
                options[name] = self.between(name, min(possible), max(possible))
        return kernel.Options(**options)

    def cards(self, name):
        """Any of the 2³⁶ sets of cards, as a mask."""
        return self.show_cards(name, z3.ZeroExt(BITS - 36, z3.Const(name, z3.BitVecSort(36))))

    def card(self, name):
        """Any card. Z3 is far quicker with a suit and a rank than with a 64-bit unknown."""
        suit = z3.Const(f"{name} suit", z3.BitVecSort(2))
        rank = z3.Const(f"{name} rank", z3.BitVecSort(4))
        card = spec.Card(z3.ZeroExt(4, suit), z3.ZeroExt(2, rank))
        self.assume(card.suit <= 2, card.rank >= 1, card.rank <= 12)
        self.show_cards(name, bit_of(card))
        return card

    def unordered_trick(self, size):
        """Any set of that many cards. Listing it in one order spares Z3 all the others."""
        trick = self.trick(size)
        self.assume(*[z3.Concat(*a) < z3.Concat(*b) for a, b in pairwise(trick)])
        return trick

    def trick(self, size):
        """Any different cards, in order."""
        trick = [self.card(f"card {place}") for place in range(size)]
        if size > 1:
            self.assume(z3.Distinct([z3.Concat(*card) for card in trick]))
        return trick
