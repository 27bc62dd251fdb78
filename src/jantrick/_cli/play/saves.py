"""The file that keeps a match of `jantrick play`: always whole, and never another's."""

import os
import tempfile
from contextlib import suppress
from itertools import count
from pathlib import Path

import jantrick as jt

_READ_LIMIT = 2**21  # past what `loads` takes, so that it refuses a larger file


def _contents(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_READ_LIMIT)


class SaveFile:
    """A file that is replaced only while it holds what this object last read or wrote."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._known: bytes | None = None

    def read(self) -> jt.State:
        self._known = _contents(self.path)
        return jt.loads(self._known, jt.State)

    def write(self, state: jt.State) -> None:
        """Raises `FileExistsError` rather than lose what somebody else put there."""
        target, data = Path(os.path.realpath(self.path)), f"{jt.dumps(state)}\n".encode()
        if target.exists() and not self._is_ours():
            raise FileExistsError(self.path)
        # The draft is private to this user, as the file holds every hand.
        handle, draft = tempfile.mkstemp(dir=target.parent, prefix=".jantrick-")
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(handle)
            if not self._is_ours():
                target.touch(exist_ok=False)  # claims the name against another match starting
            Path(draft).replace(target)
        finally:
            # Judged by the file, because Ctrl-C can come between any two lines above.
            with suppress(OSError):
                if _contents(target) == data:
                    self._known = data
            Path(draft).unlink(missing_ok=True)

    def remove(self) -> None:
        if self._is_ours():
            self.path.unlink()

    def _is_ours(self) -> bool:
        return (
            self._known is not None and self.path.is_file() and _contents(self.path) == self._known
        )


def save_anew(state: jt.State) -> SaveFile:
    """Saves under a free name in this folder or, if it can't be written to, the temporary one."""
    try:
        return _save_in(Path(), state)
    except OSError:
        return _save_in(Path(tempfile.gettempdir()), state)


def _save_in(folder: Path, state: jt.State) -> SaveFile:
    numbers = count(1)
    while True:
        file = SaveFile(folder / f"jantrick-{next(numbers)}.json")
        with suppress(FileExistsError):
            file.write(state)
            return file
