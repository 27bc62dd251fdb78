"""Which of a spreadsheet's columns are players, and what the others hold."""

import re

from attrs import frozen

from ..._old import echo, fold
from .grid import Grid, Row, card_in, is_value, meaning_of, number_in
from .names import TABLE_SIZES

_CHECKED = "deal", "trick", "leader", "winner"
_A_DEAL = re.compile(r"(deal|game|round|ゲーム) ?\d+|第?\d+(ゲーム|回戦?)目?")


@frozen
class Columns:
    players: list[int]  # by seat
    named: dict[str, int]  # those of the deal, the trick, the leader and the winner that it has
    has_cards: bool  # a row per trick, and not per deal


def columns_of(grid: Grid) -> Columns:
    heads = grid.heads[1]
    meanings = {column: meaning_of(head) for column, head in heads.items()}
    named = _named(grid, meanings)
    used = sorted({column for _, cells in [grid.heads, *grid.rows] for column in cells})
    others = [column for column in used if not meanings.get(column)]
    rows = [row for row in grid.rows if any(is_value(row[1].get(each, "")) for each in others)]
    if not rows:
        raise grid.cell(grid.heads, min(heads)).fault("no-rows")
    texts = [cells[column] for _, cells in rows for column in others if column in cells]
    has_cards = "trick" in named or 3 * sum(bool(card_in(each)) for each in texts) > len(texts)
    if not has_cards and "deal" not in named:
        counts = [column for column in used if meanings.get(column) == "count"]
        for column in counts[:1] or [each for each in used[:1] if each not in heads]:
            named["deal"] = column
    unnamed = [column for column in others if column not in named.values()]
    players = [column for column in unnamed if _is_player(grid, rows, column, has_cards)]
    columns = Columns(players, named, has_cards)
    _check_players(grid, rows, columns, [each for each in unnamed if each not in players])
    return columns


def _named(grid: Grid, meanings: dict[int, str | None]) -> dict[str, int]:
    named: dict[str, int] = {}
    for column, meaning in meanings.items():
        if meaning in named:
            raise grid.cell(grid.heads, column).fault("same-head")
        if meaning in _CHECKED:
            named[meaning] = column
    return named


def _is_player(grid: Grid, rows: list[Row], column: int, has_cards: bool) -> bool:
    """A player has a card or a score in at least half the rows, and a column of notes in none."""
    value_in = card_in if has_cards else number_in
    count = sum(value_in(cells.get(column, "")) is not None for _, cells in rows)
    head = grid.cell(grid.heads, column)
    if count and not head.typed:
        raise head.fault("no-head")
    if 0 < 2 * count < len(rows):
        raise head.fault("player-or-notes")
    return bool(count)


def _check_players(grid: Grid, rows: list[Row], columns: Columns, ignored: list[int]) -> None:
    """Refuses the layouts that could be taken in two ways."""
    players = [grid.cell(grid.heads, column) for column in columns.players]
    for head in players:
        if _A_DEAL.fullmatch(fold(head.typed)):
            raise head.fault("sideways")
        if (number_in(head.typed) or 0) < 0:  # as one of a deal's scores always is
            raise head.fault("no-names")
    if len(players) > 3 and not columns.has_cards and "deal" not in columns.named:
        first = [number_in(cells.get(players[0].column, "")) for _, cells in rows]
        if all(number in (at, None) for at, number in enumerate(first, 1)):
            raise players[0].fault("player-or-deals")
    if len(players) < 4 and len(rows) == 1:  # one slip, or a card yet to come, would hide a player
        for column in ignored:
            if column in grid.heads[1]:
                raise grid.cell(grid.heads, column).fault("player-or-notes")
    if len(players) not in TABLE_SIZES:
        found = [echo(head.typed) for head in players[:6]]
        first_head = grid.cell(grid.heads, min(grid.heads[1]))
        raise first_head.fault("player-columns" if found else "no-rows", found=found)
