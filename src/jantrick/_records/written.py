"""What a record says, in notes or a spreadsheet. Whether the rules allow it is not asked here."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from attrs import Factory, define

from .. import DECK, Card, FormatError, Rules
from .._support import MAX_DEALS
from .faults import Word

# The lines of a deal, by when they may come.
DEAL_KEYS = {"broken": 1, "hand": 1, "pass": 2, "leader": 3, "trick": 4, "score": 5, "total": 6}


class AsRead(NamedTuple):
    """What the reader made of the file, where it had a choice."""

    row_per_player: bool = False
    running_totals: bool = False
    passed_over: tuple[str, ...] = ()  # columns, by head or else by number
    guessed_encoding: str | None = None


@define
class Entry:
    """One line of a deal, or one row."""

    head: Word  # its key, with the seat of a hand or a pass
    value: Word  # its seat, or its scores
    numbers: list[int] = Factory(list)
    cards: list[tuple[Word, Card]] = Factory(list)
    # A row has these too, to be checked: who leads or wins, and each seat's own cell.
    claims: dict[str, tuple[Word, int]] = Factory(dict)
    cells: list[Word] = Factory(list)

    def first_off(self, written: Sequence[int], right: Sequence[int]) -> Word:
        """Its scores, or in a spreadsheet the first cell that is wrong."""
        cells = zip(self.cells, written, right, strict=False)
        return next((cell for cell, one, other in cells if one != other), self.value)


@define
class WrittenDeal:
    start: Word
    entries: dict[str, list[Entry]] = Factory(lambda: {key: [] for key in DEAL_KEYS})

    @property
    def hands(self) -> dict[int, list[Card]]:
        """The hands that are written, by seat."""
        return {each.numbers[0]: [card for _, card in each.cards] for each in self.entries["hand"]}

    @property
    def tricks(self) -> list[Entry]:
        return self.entries["trick"]

    @property
    def only_scored(self) -> bool:
        return bool(self.entries["score"]) and not (self.entries["hand"] or self.entries["trick"])


@define
class Record:
    rules: Rules = Factory(Rules)
    names: tuple[str, ...] | None = None
    names_stand_for_seats: bool = False
    by_seat: bool | None = None  # whether tricks are written in seat order, if the record says
    running: bool | None = None  # whether scores are running totals, if it says or shows
    stated: dict[str, Word] = Factory(dict)  # the line of each setting that it gives
    opening: bool | None = None  # for a position, whether it starts broken
    deals: list[WrittenDeal] = Factory(list)
    fault: FormatError | None = None  # the first bad line; the deals hold all above it
    as_read: AsRead = Factory(AsRead)

    @contextmanager
    def keeping_a_fault(self) -> Iterator[None]:
        """Raises a fault above the first deal, and keeps a later one for after the good lines."""
        try:
            yield
        except FormatError as fault:
            if not self.deals:
                raise
            self.fault = fault

    def trick_count(self, players: int) -> int:
        """How many tricks a deal has. A position's first hand says."""
        if self.opening is not None and (hands := self.deals[0].entries["hand"]):
            return len(hands[0].cards)
        return len(DECK) // players

    def start_deal(self, start: Word, number: int | None = None) -> None:
        """Adds the next deal. `number` is the one that it was given."""
        expected = len(self.deals) + 1
        if number not in (None, expected):
            raise start.fault("second-match" if number == 1 else "deal-number", number=expected)
        if expected > MAX_DEALS:
            raise start.fault("too-many-deals", deals=MAX_DEALS)
        self.deals.append(WrittenDeal(start))

    def add(self, key: str, entry: Entry) -> None:
        """Adds to the last deal, which takes each line but a trick once, or once for each seat."""
        entries = self.deals[-1].entries[key]
        for earlier in [] if key == "trick" else entries:
            if key not in ("hand", "pass") or earlier.numbers == entry.numbers:
                raise entry.head.fault("repeated", line=earlier.head.line)
        entries.append(entry)
