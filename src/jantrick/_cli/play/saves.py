"""The file that keeps a match of `jantrick play`: always whole, and never another's."""

import errno
import os
import shutil
import signal
import stat
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import jantrick as jt

_READ_LIMIT = 2**21  # past what `loads` takes, so that it refuses a larger file
_ENDING_SIGNALS = ("SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM", "SIGBREAK")


def _contents(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_READ_LIMIT)


def _is_read_only(path: Path) -> bool:
    """A file can be replaced or removed whatever its mode, so the system won't refuse for us."""
    return not (path.stat().st_mode & stat.S_IWUSR and os.access(path, os.W_OK))


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Holds back the signals that end a program until a save is whole and its draft is gone."""
    held: list[int] = []
    handlers = {
        number: signal.signal(number, lambda number, frame: held.append(number))
        for number in signal.Signals
        if number.name in _ENDING_SIGNALS
    }
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for each in held:
            signal.raise_signal(each)


class SaveFile:
    """A file that is replaced only while it holds what this object last read or wrote."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._known: bytes | None = None

    def read(self) -> jt.State:
        self._known = _contents(self.path)
        return jt.loads(self._known, jt.State)

    def write(self, state: jt.State) -> None:
        """Raises `OSError` rather than change a file that is read-only or somebody else's."""
        target, data = Path(os.path.realpath(self.path)), f"{jt.dumps(state)}\n".encode()
        if target.exists():
            if not self._is_ours():
                raise FileExistsError(self.path)
            if data == self._known:
                return
            if _is_read_only(target):
                raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(self.path))
        self._replace(target, data)
        self._known = data

    def remove(self) -> None:
        if self._is_ours() and not _is_read_only(self.path):
            self.path.unlink()

    def _replace(self, target: Path, data: bytes) -> None:
        # A new file is private to this user, as it holds every hand.
        handle, draft = tempfile.mkstemp(dir=target.parent, prefix=".jantrick-")
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(handle)
            if self._is_ours():
                shutil.copymode(target, draft)
            else:
                target.touch(exist_ok=False)  # claims the name against another match starting
            Path(draft).replace(target)
        finally:
            Path(draft).unlink(missing_ok=True)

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
