"""The time that a question has left."""

from math import inf
from time import monotonic


class Clock:
    """Every loop that can run long reads it, so that `timeout=` holds."""

    def __init__(self, seconds: float = inf) -> None:
        self._deadline = monotonic() + seconds

    def check(self) -> None:
        if monotonic() >= self._deadline:
            raise TimeoutError


NO_LIMIT = Clock()
