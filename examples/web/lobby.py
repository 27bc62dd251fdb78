"""All the tables of one server, each saved as a file in one folder.

No file is ever deleted. A table that is over or long idle leaves memory, until a link asks for it.
"""

import hashlib
import json
import logging
import tempfile
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

from attrs import evolve
from filelock import FileLock

import jantrick as jt

from .table import KEY_LENGTH, Player, Table, rematch_key
from .words import Refused

MAX_TABLES = 100  # in play
IDLE_DAYS = 7

log = logging.getLogger(__name__)


class Lobby:
    def __init__(self, folder: Path) -> None:
        """Raises `OSError` if it can't write there: `filelock.Timeout` if another server does."""
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        # The system lets go of it when the process ends, however it ends.
        self._lock = FileLock(folder / "lock")
        self._lock.acquire(blocking=False)
        self.folder = folder
        self.tables = _still_wanted(_load(sorted(folder.glob("*.json"))))

    def find(self, key: str) -> Table:
        """The table that a link is for. Raises `Refused`, with the cause, if none opens."""
        if len(key) != KEY_LENGTH:
            raise Refused(404, "trouble.cut-link")
        if table := _table_of(key, self.tables):
            return table
        files = [path for path in self.folder.glob("*.json") if _mentions(path, key)]
        readable = list(_load(files))
        if table := _table_of(key, readable):
            self.tables = [*_still_wanted(self.tables), table]
            return table
        raise Refused(404, "trouble.damaged" if len(readable) < len(files) else "trouble.no-table")

    def create(self, rules: jt.Rules, players: list[Player], spectator: str) -> Table:
        table = Table(self._path(spectator), players, jt.advance(jt.new_match(rules)), spectator)
        self.tables = _still_wanted(self.tables)
        if sum(not each.finished for each in self.tables) >= MAX_TABLES:
            raise Refused(503, "setup.full", limit=MAX_TABLES)
        try:
            table.file.write(table.state)
        except OSError as error:
            log.error("Can't save a new table: %s", error)
            raise Refused(503, "setup.unsaved") from error
        self.tables.append(table)
        return table

    def has_rematch(self, table: Table) -> bool:
        return self._path(rematch_key(table.spectator)).exists()

    def rematch(self, table: Table) -> None:
        """Seats the same players at a new table with the same rules, however many ask for it."""
        if not self.has_rematch(table):
            players = [evolve(player, key=rematch_key(player.key)) for player in table.players]
            self.create(table.state.rules, players, rematch_key(table.spectator))
        table.rematched.set()

    def _path(self, spectator: str) -> Path:
        """Logs name the file, so its name must give no key away."""
        digest = hashlib.sha256(f"file of {spectator}".encode()).hexdigest()
        return self.folder / f"{digest[:KEY_LENGTH]}.json"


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
        except (OSError, ValueError, TypeError, KeyError, RecursionError, Refused) as error:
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
    return (time.time() - table.file.written_at) / 86400
