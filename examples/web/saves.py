"""A table's file: one JSON object, whose `state` is the library's data of the match."""

import json
import os
from pathlib import Path
from typing import Any

import jantrick as jt


class SaveFile:
    """Keeps its moves as text: writing all out afresh would make each slower than the last."""

    def __init__(self, path: Path, seating: dict[str, Any], state: jt.State) -> None:
        self.path, self._seating = path, seating
        self._match = jt.to_data(state)
        self._moves = [json.dumps(move) for move in self._match.pop("moves")]

    @property
    def written_at(self) -> float:
        """In seconds since 1970, or 0 if the file has been deleted."""
        return self.path.stat().st_mtime if self.path.exists() else 0

    def write(self, state: jt.State) -> None:
        """Replaces the file in one step, so that a crash leaves the old save or the new one."""
        # A history has the passes in seat order, so a new one may come before the last few moves.
        settled = self._moves[: -state.rules.players]
        moves = [*settled, *map(jt.dumps, jt.history(state)[len(settled) :])]
        match = self._match | {"type": type(state).__name__, "moves": []}
        before, _, after = json.dumps(self._seating | {"state": match}).rpartition("[]")
        draft = self.path.with_suffix(".tmp")
        draft.touch(mode=0o600)  # it holds the seed and every key
        with draft.open("w", encoding="utf-8") as file:
            file.write(f"{before}[{','.join(moves)}]{after}")
            file.flush()
            os.fsync(file.fileno())
        draft.replace(self.path)
        self._moves = moves
