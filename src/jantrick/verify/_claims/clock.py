"""The time that a question has left."""

from math import inf
from time import monotonic


class Clock:
    """Every loop that can run long reads it, so that `timeout=` holds."""

    def __init__(self, seconds: float = inf) -> None:
        self._deadline = monotonic() + seconds

    def left(self) -> float:
        return self._deadline - monotonic()

    def check(self) -> None:
        if self.left() <= 0:
            raise TimeoutError


NO_LIMIT = Clock()
