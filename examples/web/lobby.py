"""All the tables of one server, each saved as a file in one folder.

No file is ever deleted. A table that is over or long idle leaves memory, until a link asks for it.
"""

import json
import logging
import tempfile
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

import jantrick as jt

from .table import KEY_LENGTH, Player, Table, new_key
from .words import SetupError

MAX_TABLES = 100  # in play
IDLE_DAYS = 7

log = logging.getLogger(__name__)


class LobbyFull(SetupError):
    """There is no room for another table."""


class Lobby:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            tempfile.TemporaryFile(dir=folder).close()
        except OSError as error:
            log.warning("Can't write in %s, so nobody can play: %s", folder, error.strerror)
        self.folder = folder
        self.tables = _still_wanted(_load(sorted(folder.glob("*.json"))))

    def find(self, key: str) -> Table | None:
        table = _table_of(key, self.tables)
        if table is None and len(key) == KEY_LENGTH:  # a mere word could be in every file
            files = (path for path in self.folder.glob("*.json") if _mentions(path, key))
            if table := _table_of(key, _load(files)):
                self.tables = [*_still_wanted(self.tables), table]
        return table

    def create(self, rules: jt.Rules, players: list[Player]) -> Table:
        path = self.folder / f"{new_key()}.json"
        table = Table(path, players, jt.advance(jt.new_match(rules)), spectator=new_key())
        self.tables = _still_wanted(self.tables)
        if sum(not each.finished for each in self.tables) >= MAX_TABLES:
            raise LobbyFull("setup.full", limit=MAX_TABLES)
        table.file.write(table.state)
        self.tables.append(table)
        return table


def _table_of(key: str, tables: Iterable[Table]) -> Table | None:
    return next((table for table in tables if key in table.seats), None)


def _mentions(path: Path, key: str) -> bool:
    """Far quicker than parsing the file. Without its zero bytes, UTF-16 can be searched too."""
    try:
        return json.dumps(key).encode() in path.read_bytes().replace(b"\0", b"")
    except OSError:
        return False


def _load(paths: Iterable[Path]) -> Iterator[Table]:
    for path in paths:
        try:
            yield Table.load(path)
        except (OSError, ValueError, TypeError, KeyError, RecursionError) as error:
            log.warning("Skipped %s, which can't be read: %s", path, error)


def _still_wanted(tables: Iterable[Table]) -> list[Table]:
    """A busy one always stays: a second copy of it would write to the same file."""
    return [
        table
        for table in tables
        if table.busy or (not table.finished and _days_idle(table) < IDLE_DAYS)
    ]


def _days_idle(table: Table) -> float:
    """The time since the last move. Deleting a table's file gives up its place too."""
    saved = table.path.stat().st_mtime if table.path.exists() else 0
    return (time.time() - saved) / 86400
