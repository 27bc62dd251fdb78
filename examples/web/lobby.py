"""All the tables of one server, each saved as a file in one folder."""

import logging
import tempfile
import time
from pathlib import Path

import jantrick as jt

from .table import Player, Table, new_key
from .words import SetupError

MAX_TABLES = 100  # in play
MAX_FINISHED = 500  # kept for their scores and records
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
        self._make_room()
        table.file.write(table.state)
        self.tables.append(table)
        return table

    def _make_room(self) -> None:
        finished = [table for table in self.tables if isinstance(table.state, jt.Finished)]
        in_play = [table for table in self.tables if not isinstance(table.state, jt.Finished)]
        if len(in_play) >= MAX_TABLES:
            unused = _longest_unused(in_play)
            if not unused or _days_idle(unused[0]) < IDLE_DAYS:
                raise LobbyFull("setup.full", limit=MAX_TABLES)
            self._remove(unused[0])
        if len(finished) > MAX_FINISHED:
            for table in _longest_unused(finished)[: len(finished) - MAX_FINISHED]:
                self._remove(table)

    def _remove(self, table: Table) -> None:
        table.path.unlink(missing_ok=True)
        self.tables.remove(table)


def _longest_unused(tables: list[Table]) -> list[Table]:
    """Those that nobody has open, the longest idle first."""
    return sorted((table for table in tables if not table.watchers), key=_days_idle, reverse=True)


def _days_idle(table: Table) -> float:
    """The time since the last move. Deleting a table's file gives up its place too."""
    saved = table.path.stat().st_mtime if table.path.exists() else 0
    return (time.time() - saved) / 86400
