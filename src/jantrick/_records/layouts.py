"""Which columns of a table are the players, and how its scores are kept: the game decides."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import combinations, product

from attrs import frozen

from .. import DECK, Rules
from .._reading import Reading
from .._support import Phrase, echo
from .cells import Row, card_in, count_in, is_value, looks_like_a_value, meaning_of, number_in
from .faults import phrase
from .grid import Grid
from .names import TABLE_SIZES, seat_named
from .scores import deal_sums, differences, is_possible, slips
from .written import Record

_ROLES = "match", "deal", "trick", "leader", "winner"  # of the columns that are checked
_MOST_TRIED = 10  # columns that could be players'


@frozen
class Layout:
    """One way of taking a table."""

    grid: Grid
    roles: dict[str, int]  # the columns of the deal, the trick, the leader and so on
    players: tuple[int, ...]  # their columns, by seat
    has_cards: bool
    running: bool

    @cached_property
    def rows(self) -> list[Row]:
        return [row for row in self.grid.rows if not row.cells.keys().isdisjoint(self.players)]

    @cached_property
    def plays(self) -> list[Row]:
        """The rows of tricks, or of deals' scores. The last row may hold their sums unlabelled."""
        rows = [row for row in self.rows if not self.label(row)]
        sums = [sum(each) for each in zip(*map(self.numbers, rows[:-1]), strict=False)]
        is_bare = sums and not self.running and self.roles.get("deal") not in rows[-1].cells
        return rows[:-1] if is_bare and self.numbers(rows[-1]) == sums else rows

    def label(self, row: Row) -> str | None:
        """It stands before the players, or in place of a number or a name."""
        columns = [min(row.start, *self.players), *self.roles.values()]
        found = {meaning_of(row.cells[at]) for at in columns if at in row.cells}
        labels = ["total", "score"] if self.has_cards else ["total"]
        return next((label for label in labels if label in found), None)

    def numbers(self, row: Row) -> list[int]:
        """Those under the players, or none if any is missing."""
        numbers = [number_in(row.cells.get(column, "")) for column in self.players]
        return [] if None in numbers else [each or 0 for each in numbers]

    @cached_property
    def scores(self) -> list[list[int]]:
        """Each deal's, where they can be read."""
        written = [numbers for row in self.plays if (numbers := self.numbers(row))]
        return differences(written) if self.running else written

    def misfits(self, reading: Reading) -> int:
        """How many rows go against the game."""
        if not self.has_cards:
            return len(self.plays) - len(self.scores) + slips(self.scores, reading, self.running)
        count, seen = 0, set[object]()
        for row in self.plays[: len(DECK) // len(self.players)]:  # one deal shows it
            cards = [card_in(row.cells[at]) for at in self.players if at in row.cells]
            is_short = len(cards) < len(self.players) and row is not self.plays[-1]
            count += is_short or len(set(cards) - seen - {None}) < len(cards)
            seen |= set(cards)
        return count

    def told(self) -> Phrase:
        names = [echo(self.grid.head(column).typed) for column in self.players]
        return phrase("record.layout/running" if self.running else "record.layout", found=names)


def layout_of(grid: Grid, record: Record, reading: Reading) -> Layout:
    """The one layout that fits, or else the nearest, which then fails at the row to blame."""
    grids = [grid] if _has_cards(grid) else [grid, *_turned(grid, reading.rules)]
    layouts = [layout for each in grids for layout in _layouts(each, record) if layout.plays]
    misfits = [each.misfits(reading) for each in layouts]
    near = [each for each, count in zip(layouts, misfits, strict=True) if count == min(misfits)]
    if 0 in misfits and (near[0].has_cards or not reading.score):
        return _only_one(near, reading.rules)
    near = [each for each in near if not _counts(each.grid, min(each.players))] or near
    most = max((len(each.players) for each in near), default=0)
    fullest = [each for each in near if len(each.players) == most]
    if len({each.players for each in fullest}) == 1:
        return fullest[0]
    found = [echo(grid.head(column).typed) for column in _candidates(grid)[:6]]
    if found and (word := record.stated.get("names") or record.stated.get("players")):
        raise word.fault("stated-columns", found=found, players=record.rules.players)
    raise grid.head(grid.heads.start).fault("columns" if found else "no-rows", found=found)


def _only_one(fitting: list[Layout], rules: Rules) -> Layout:
    if 0 in deal_sums(rules):  # then running totals add up just as well
        fitting = [each for each in fitting if not each.running] or fitting
    possible = [each for each in fitting if all(is_possible(s, rules) for s in each.scores)]
    first, *others = possible or fitting
    for other in others:
        if other.scores != first.scores or other.running == first.running:  # not just their totals
            column = min({*first.players} ^ {*other.players} or first.players)
            grid = first.grid if column in first.players else other.grid
            raise grid.head(column).fault("two-layouts", one=first.told(), other=other.told())
    return first


def _layouts(grid: Grid, record: Record) -> Iterator[Layout]:
    has_cards, columns = _has_cards(grid), _candidates(grid)
    seats = {at: seat_named(head, record.names or ()) for at, head in grid.heads.cells.items()}
    if record.names:
        columns = [at for seat in range(len(record.names)) for at in seats if seats[at] == seat]
    sizes = [record.rules.players] if record.stated.keys() & {"names", "players"} else TABLE_SIZES
    kept = [False] if has_cards else [False, True] if record.running is None else [record.running]
    for size, running in product(sizes, kept if len(columns) <= _MOST_TRIED else []):
        for players in combinations(columns, size):
            is_named = not record.names or len({seats[at] for at in players}) == size
            if is_named and not (has_cards and _strands_cards(grid, players, record)):
                yield Layout(grid, _roles(grid, players, has_cards), players, has_cards, running)


def _candidates(grid: Grid) -> list[int]:
    """The columns that could be players'. In a first trick some may be blank as yet."""
    has_cards, columns = _has_cards(grid), []
    for column, meaning in grid.meanings().items():
        texts = grid.column(column)
        if has_cards:
            is_waiting = texts == [""] and not meaning
            if is_waiting or (meaning not in _ROLES and any(map(_is_card_like, texts))):
                columns.append(column)
        elif not meaning and any(map(looks_like_a_value, texts)) and column >= grid.heads.start:
            columns.append(column)
    return columns


def _is_card_like(text: str) -> bool:
    return bool(card_in(text)) or bool(re.fullmatch(r"[^\W\d]\S?\d[*!✓]?", text))


def _strands_cards(grid: Grid, players: tuple[int, ...], record: Record) -> bool:
    """Whether another column has a card that these lack, or an unnamed one is mostly blank."""
    others = [at for at, meaning in grid.meanings().items() if not meaning and at not in players]
    for row, column in product(grid.rows, others):
        played = {card_in(row.cells.get(at, "")) for at in players} - {None}
        if _is_card_like(text := row.cells.get(column, "")) and card_in(text) not in played:
            return True
    blanks = max(grid.column(column)[:-1].count("") for column in players)
    return blanks > len(grid.rows) / 2 and not record.names


def _roles(grid: Grid, players: tuple[int, ...], has_cards: bool) -> dict[str, int]:
    """In a sheet of scores with no head "Deal", a column that counts numbers the deals."""
    roles: dict[str, int] = {}
    counting: dict[str, int] = {}
    for column, meaning in grid.meanings().items():
        if meaning in roles:
            raise grid.head(column).fault("same-head")
        if meaning in _ROLES:
            roles[meaning] = column
        elif meaning == "count" or (column < min(players) and _counts(grid, column)):
            counting.setdefault("deal", column)
    return roles if has_cards else counting | roles


def _counts(grid: Grid, column: int) -> bool:
    """Whether it starts 1, 2, or has a number in the margin, before the first head."""
    counts = [count_in(text) for text in grid.column(column)[:2] if not card_in(text)]
    return counts == [1, 2] or (column < grid.heads.start and any(counts[:1]))


def _has_cards(grid: Grid) -> bool:
    meanings = grid.meanings()
    texts = [text for row in grid.rows for at, text in row.cells.items() if not meanings[at]]
    return "trick" in meanings.values() or 3 * sum(bool(card_in(t)) for t in texts) > len(texts)


def _turned(grid: Grid, rules: Rules) -> Iterator[Grid]:
    """The table with a row for each player, for each column that could hold their names."""

    def is_deal(column: int) -> bool:
        head = grid.head(column).typed
        total = sum(number_in(text) or 0 for text in grid.column(column))
        is_labelled = not head or count_in(head) is not None or meaning_of(head) == "total"
        return is_labelled or (total != 0 and total in deal_sums(rules))

    for names in grid.meanings():
        if all(text and not is_value(text) for text in grid.column(names)[: min(TABLE_SIZES)]):
            yield grid.turned(names, [at for at in grid.meanings() if at > names and is_deal(at)])
