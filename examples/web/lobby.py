"""All the tables of one server, each saved as a file in one folder."""

import logging
import time
from pathlib import Path

import jantrick as jt

from .table import Player, Table, new_key

MAX_TABLES = 100
IDLE_DAYS = 7

log = logging.getLogger(__name__)


class LobbyFull(Exception):
    """There is no room for another table."""


class Lobby:
    def __init__(self, folder: Path) -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.folder = folder
        self.tables: list[Table] = []
        for path in sorted(folder.glob("*.json")):
            try:
                self.tables.append(Table.load(path))
            except (OSError, ValueError, TypeError, KeyError, RecursionError) as error:
                log.warning("Skipped %s, which can't be read: %s", path, error)

    def find(self, key: str) -> Table | None:
        return next((table for table in self.tables if key in table.seats), None)

    def create(self, rules: jt.Rules, players: list[Player]) -> Table:
        path = self.folder / f"{new_key()}.json"
        table = Table(path, players, jt.advance(jt.new_match(rules)), spectator=new_key())
        if len(self.tables) >= MAX_TABLES:
            self._make_room()
        table.save(table.state)
        self.tables.append(table)
        return table

    def _make_room(self) -> None:
        unwatched = (table for table in self.tables if not table.watchers)
        oldest = max(unwatched, key=_days_idle, default=None)
        if oldest is None or _days_idle(oldest) < IDLE_DAYS:
            raise LobbyFull(f"this server is full: it keeps at most {MAX_TABLES} tables")
        oldest.path.unlink(missing_ok=True)
        self.tables.remove(oldest)


def _days_idle(table: Table) -> float:
    """The time since the last move. Deleting a table's file gives up its place too."""
    saved = table.path.stat().st_mtime if table.path.exists() else 0
    return (time.time() - saved) / 86400
