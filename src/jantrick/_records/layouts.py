"""Which columns of a table are the players, and how its scores are kept: the game decides."""

from collections.abc import Iterator
from functools import cached_property
from itertools import combinations, product

from attrs import frozen

from .. import DECK, FormatError
from .._reading import Reading
from .._support import Phrase, echo
from .cells import Row, card_in, count_in, is_value, looks_like_a_value, meaning_of, number_in
from .faults import phrase
from .grid import ROLES, Grid
from .names import TABLE_SIZES, seat_named
from .scores import deal_sums, differences, is_possible, slips
from .written import Record

_MOST_TRIED = 10  # columns that could be players'


@frozen
class Layout:
    """One way of taking a table."""

    grid: Grid
    roles: dict[str, int]  # the columns of the deal, the trick, the leader and so on
    players: tuple[int, ...]  # their columns, by seat
    has_cards: bool
    running: bool

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(self.grid.head(column).typed for column in self.players)

    @property
    def passed_over(self) -> tuple[str, ...]:
        read = {*self.players, *self.roles.values()}
        heads = [(at, self.grid.head(at).typed) for at in self.grid.meanings() if at not in read]
        return self.grid.left_out + tuple(head or str(column) for column, head in heads)

    @cached_property
    def rows(self) -> list[Row]:
        return [row for row in self.grid.rows if not row.cells.keys().isdisjoint(self.players)]

    @cached_property
    def plays(self) -> list[Row]:
        """The rows of tricks, or of deals' scores."""
        rows = [row for row in self.rows if not self.label(row)]
        return rows[:-1] if rows and self._holds_the_sums(rows[-1], rows[:-1]) else rows

    def label(self, row: Row) -> str | None:
        """It stands before the players, or in place of a number or a name."""
        columns = [min(*row.cells, *self.players), *self.roles.values()]
        labels = {meaning_of(row.cells[at]) for at in columns if at in row.cells}
        return (
            "total"
            if "total" in labels
            else "score"
            if self.has_cards and "score" in labels
            else None
        )

    def numbers(self, row: Row) -> list[int]:
        """Those under the players, or none if any is missing."""
        numbers = [number_in(row.cells.get(column, "")) for column in self.players]
        return [] if None in numbers else [each or 0 for each in numbers]

    def _holds_the_sums(self, last: Row, above: list[Row]) -> bool:
        if self.has_cards or self.running or self.roles.get("deal") in last.cells:
            return False
        sums = [sum(each) for each in zip(*map(self.numbers, above), strict=False)]
        return bool(sums) and self.numbers(last) == sums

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


def layout_of(grid: Grid, record: Record, reading: Reading) -> Layout:
    """The one layout that fits, or else the nearest, which then fails at the row to blame."""
    upright = list(_layouts(grid, record))
    turned = [] if _has_cards(grid) else _turned(grid, reading)
    layouts = upright + [each for other in turned for each in _layouts(other, record)]
    misfits = [each.misfits(reading) for each in layouts]
    fitting = [each for each, count in zip(layouts, misfits, strict=True) if not count]
    if fitting and (fitting[0].has_cards or not reading.score):
        return _only_one(fitting, reading)
    near = fitting or [each for each, count in zip(layouts, misfits, strict=True) if count == 1]
    near = [each for each in near or layouts if not _seats_a_count(each)] or near
    most = max((len(each.players) for each in near), default=0)
    fullest = [each for each in near if len(each.players) == most]
    if len({each.players for each in fullest}) != 1:
        raise _no_players(grid, record)
    return fullest[0]


def _only_one(fitting: list[Layout], reading: Reading) -> Layout:
    if fitting[0].grid.heads_again and fitting[0].grid.sideways:
        return fitting[0]  # which is refused as a second match
    if 0 in deal_sums(reading.rules):  # then running totals add up just as well
        fitting = [each for each in fitting if not each.running] or fitting
    rules = reading.rules
    possible = [each for each in fitting if all(is_possible(s, rules) for s in each.scores)]
    first, *others = possible or fitting
    for other in others:
        if first.has_cards or (other.names, other.scores) != (first.names, first.scores):
            column = min({*first.players} ^ {*other.players} or first.players)
            grid = first.grid if column in first.players else other.grid
            raise grid.head(column).fault("two-layouts", one=_told(first), other=_told(other))
    return first


def _told(layout: Layout) -> Phrase:
    names = [echo(name) for name in layout.names]
    return phrase("record.layout/running" if layout.running else "record.layout", found=names)


def _no_players(grid: Grid, record: Record) -> FormatError:
    found = [echo(grid.head(column).typed) for column in _candidates(grid)[:6]]
    word = record.stated.get("names") or record.stated.get("players")
    if word and found:
        return word.fault("stated-columns", found=found, players=record.rules.players)
    return grid.head(min(grid.heads.cells)).fault("columns" if found else "no-rows", found=found)


def _layouts(grid: Grid, record: Record) -> Iterator[Layout]:
    roles, has_cards = _roles(grid), _has_cards(grid)
    columns, names = _candidates(grid), record.names
    if names:
        seats = {at: seat_named(head, names) for at, head in grid.heads.cells.items()}
        columns = sorted(
            (at for at in seats if seats[at] is not None), key=lambda at: seats[at] or 0
        )
    sizes = [record.rules.players] if record.stated.keys() & {"names", "players"} else TABLE_SIZES
    kept = [False] if has_cards else [False, True] if record.running is None else [record.running]
    for size, running in product(sizes, kept if len(columns) <= _MOST_TRIED else []):
        for players in combinations(columns, size):
            if names and len({seats[at] for at in players}) < size:
                continue
            if names or not has_cards or not any(_new_cards(grid, players)):
                yield Layout(
                    grid, roles | _counted(grid, roles, players), players, has_cards, running
                )


def _candidates(grid: Grid) -> list[int]:
    """The columns that could be players'. In a first trick some may be blank as yet."""
    has_cards, columns = _has_cards(grid), []
    for column, meaning in grid.meanings().items():
        texts = grid.column(column)
        if has_cards:
            is_waiting = len(texts) == 1 and not meaning and not texts[0]
            if is_waiting or (meaning not in ROLES and any(map(_is_card_like, texts))):
                columns.append(column)
        elif not meaning and any(map(looks_like_a_value, texts)) and not _is_margin(grid, column):
            columns.append(column)
    return columns


def _is_card_like(text: str) -> bool:
    return bool(card_in(text)) or (text[:1].isalpha() and len(text) < 4 and text[-1].isdigit())


def _is_margin(grid: Grid, column: int) -> bool:
    return column < min(grid.heads.cells)


def _new_cards(grid: Grid, players: tuple[int, ...]) -> Iterator[int]:
    """The other columns, notes aside, with a card that none of these played in its row."""
    for column in _candidates(grid):
        if column not in players and not meaning_of(grid.head(column).typed):
            for row in grid.rows:
                played = {card_in(row.cells.get(at, "")) for at in players} - {None}
                text = row.cells.get(column, "")
                if _is_card_like(text) and card_in(text) not in played:
                    yield column


def _roles(grid: Grid) -> dict[str, int]:
    roles: dict[str, int] = {}
    for column, meaning in grid.meanings().items():
        if meaning in roles:
            raise grid.head(column).fault("same-head")
        if meaning in ROLES:
            roles[meaning] = column
    return roles


def _counted(grid: Grid, roles: dict[str, int], players: tuple[int, ...]) -> dict[str, int]:
    """The column that numbers the deals of a sheet of scores, where none is headed "Deal"."""
    if "deal" not in roles and not _has_cards(grid):
        for column, meaning in grid.meanings().items():
            is_numbered = _is_margin(grid, column) and count_in(grid.column(column)[0]) is not None
            if (
                meaning == "count"
                or is_numbered
                or (column < min(players) and _counts(grid, column))
            ):
                return {"deal": column}
    return {}


def _counts(grid: Grid, column: int) -> bool:
    return [count_in(text) for text in grid.column(column)[:2]] == [1, 2]


def _seats_a_count(layout: Layout) -> bool:
    return not layout.has_cards and _counts(layout.grid, min(layout.players))


def _has_cards(grid: Grid) -> bool:
    meanings = grid.meanings()
    texts = [text for row in grid.rows for at, text in row.cells.items() if not meanings[at]]
    return "trick" in meanings.values() or 3 * sum(bool(card_in(t)) for t in texts) > len(texts)


def _turned(grid: Grid, reading: Reading) -> list[Grid]:
    """The table with a row for each player, if some column could hold their names."""
    columns = list(grid.meanings())
    for names in columns:
        if all(text and not is_value(text) for text in grid.column(names)[: min(TABLE_SIZES)]):
            deals = [at for at in columns if at > names and _is_deal(grid, at, reading)]
            return [grid.turned(names, deals)] if deals else []
    return []


def _is_deal(grid: Grid, column: int, reading: Reading) -> bool:
    """Whether it is headed as a deal or the totals, or adds up as a deal does."""
    head, texts = grid.heads.cells.get(column, ""), grid.column(column)
    total = sum(number_in(text) or 0 for text in texts)
    is_labelled = count_in(head) is not None or meaning_of(head) == "total"
    return is_labelled or (total != 0 and total in deal_sums(reading.rules))
