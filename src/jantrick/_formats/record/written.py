"""What a record says, in notes or a spreadsheet. Whether the rules allow it is not asked here."""

from attrs import Factory, define

from ..._old import CARDS, DEFAULT_RULES, Card, Rules
from ..errors import FormatError
from .faults import Word

# The lines of a deal, by when they may come.
DEAL_KEYS = {"broken": 1, "hand": 1, "pass": 2, "leader": 3, "trick": 4, "score": 5}


@define
class Entry:
    """One line of a deal, or one row."""

    head: Word  # its key, with the seat of a hand or a pass
    value: Word  # its seat, or its scores
    numbers: list[int] = Factory(list)
    cards: list[tuple[Word, Card]] = Factory(list)
    # A row has these too, to be checked: its "leader" and "winner", and each seat's own cell.
    claims: dict[str, tuple[Word, int]] = Factory(dict)
    cells: list[Word] = Factory(list)


@define
class WrittenDeal:
    start: Word
    entries: dict[str, list[Entry]] = Factory(lambda: {key: [] for key in DEAL_KEYS})

    @property
    def hands(self) -> dict[int, list[Card]]:
        """The hands that are written, by seat."""
        return {each.numbers[0]: [card for _, card in each.cards] for each in self.entries["hand"]}

    @property
    def only_scored(self) -> bool:
        return bool(self.entries["score"]) and not (self.entries["hand"] or self.entries["trick"])


@define
class Record:
    rules: Rules = DEFAULT_RULES
    names: tuple[str, ...] | None = None
    by_seat: bool | None = None  # whether tricks are written in seat order, if the record says
    stated: dict[str, Word] = Factory(dict)  # the line of each key that the header gives
    opening: bool | None = None  # for a position, whether it starts broken
    deals: list[WrittenDeal] = Factory(list)
    total: Entry | None = None
    fault: FormatError | None = None  # the first bad line; the other fields hold all above it

    @property
    def checks_order(self) -> bool:
        """Whether each deal's tricks have a score or every hand to bear out their order."""
        return all(
            deal.entries["score"] or len(deal.hands) == self.rules.players
            for deal in self.deals
            if deal.entries["trick"]
        )

    def trick_count(self, players: int) -> int:
        """How many tricks a deal has. A position's first hand says."""
        if self.opening is not None and (hands := self.deals[0].entries["hand"]):
            return len(hands[0].cards)
        return len(CARDS) // players
