"""Runs the engine under audit, which may do anything, and leaves none of it running."""

import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, Queue
from threading import Thread
from typing import IO, Self

from .._support import Catalogue, Phrase, echo

words = Catalogue("jantrick._audit")
LONGEST_LINE = 262_144  # bytes: room for the answer about a match of 100 deals
_STDERR_KEPT = 2_000  # bytes, from the end
_GRACE = 1.0  # seconds for the engine to end by itself


class EngineFailure(Exception):
    """The engine couldn't be run, or broke the protocol.

    Attributes:
        question: The line that it was to answer, if any.
        stderr: The end of its standard error.
    """

    def __init__(self, cause: Phrase) -> None:
        super().__init__(cause.text("en"))
        self._cause = cause
        self.question = self.stderr = ""

    def message(self, lang: str = "en") -> str:
        lines = [self._cause.text(lang)]
        if self.question:
            lines += [words.say(lang, "audit.question"), f"  {self.question}"]
        if self.stderr:
            lines += [words.say(lang, "audit.stderr")]
            lines += [f"  {line[:200]}" for line in self.stderr.expandtabs().splitlines()[-20:]]
        return "\n".join(lines)


class Engine:
    """A running command that is being sent `lines`.

    They are sent without waiting for answers and then its input is closed, so an engine that
    buffers its output works too. A thread tends each pipe, so that none can block the audit.
    """

    def __init__(self, command: Sequence[str], lines: Sequence[str], timeout: float) -> None:
        self._process, self._timeout = _start(command), timeout
        self._output: Queue[bytes] = Queue()
        self._stderr = b""
        self._to_send = "".join(f"{line}\n" for line in lines).encode()
        self._lines_wanted = len(lines) + 1  # one more shows that it says too much

    def __enter__(self) -> Self:
        process = self._process
        self._threads = [
            _tend(process.stdin, lambda pipe: pipe.write(self._to_send)),
            _tend(process.stdout, self._read_output),
            _tend(process.stderr, self._read_stderr),
        ]
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        _kill_with_descendants(self._process)
        for thread in self._threads:
            thread.join(_GRACE)
        if isinstance(error, EngineFailure):
            error.stderr = self._stderr.decode(errors="replace").strip()

    def _read_output(self, pipe: IO[bytes]) -> None:
        wanted = self._lines_wanted
        while wanted and (line := pipe.readline(LONGEST_LINE + 1)):
            if line.strip() or len(line) > LONGEST_LINE:
                self._output.put(line)
                wanted = 0 if len(line) > LONGEST_LINE else wanted - 1
        self._output.put(b"")

    def _read_stderr(self, pipe: IO[bytes]) -> None:
        while chunk := os.read(pipe.fileno(), LONGEST_LINE):
            self._stderr = (self._stderr + chunk)[-_STDERR_KEPT:]

    def next_line(self) -> bytes:
        """The next line of its output that isn't blank."""
        line = self._wait_for_line()
        if not line:
            raise self._ended()
        if len(line) > LONGEST_LINE:
            raise EngineFailure(words.phrase("audit.long-line", limit=LONGEST_LINE))
        return line

    def _wait_for_line(self) -> bytes:
        """Empty if the engine is gone, even where a child of it still holds the pipe open."""
        deadline = time.monotonic() + self._timeout
        while (left := deadline - time.monotonic()) > 0:
            with suppress(Empty):
                return self._output.get(timeout=min(left, _GRACE))
            if self._process.poll():  # not for status 0: a launcher may have left it running
                return b""
        raise EngineFailure(words.phrase("audit.silent", seconds=self._timeout))

    def expect_no_more(self) -> None:
        with suppress(Empty):
            if line := self._output.get(timeout=_GRACE):
                raise EngineFailure(words.phrase("audit.extra-line", line=quoted(line)))

    def _ended(self) -> EngineFailure:
        try:
            status = self._process.wait(_GRACE)
        except subprocess.TimeoutExpired:
            return EngineFailure(words.phrase("audit.closed"))
        if status < 0:
            return EngineFailure(words.phrase("audit.killed", signal=-status))
        return EngineFailure(words.phrase("audit.exited", status=status))


def quoted(line: bytes) -> str:
    return echo(line.decode(errors="replace").strip())


def _start(command: Sequence[str]) -> "subprocess.Popen[bytes]":
    pipe = subprocess.PIPE
    try:
        return subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
        )
    except (OSError, ValueError) as error:
        name, cause = echo(command[0]), getattr(error, "strerror", None) or error
        key = "audit.cant-run"
        if not isinstance(error, FileNotFoundError):
            key = "audit.cant-run/script"
        elif " " in command[0]:
            key = "audit.cant-run/one-word"
        raise EngineFailure(words.phrase(key, name=name, cause=cause)) from None


def _tend(pipe: IO[bytes] | None, work: Callable[[IO[bytes]], object]) -> Thread:
    def run() -> None:
        assert pipe is not None
        with suppress(OSError), pipe:  # the engine may close its end at any time
            work(pipe)

    thread = Thread(target=run, daemon=True)
    thread.start()
    return thread


def _kill_with_descendants(process: "subprocess.Popen[bytes]") -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    else:
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
        # A wrapper such as `timeout` starts a process group of its own within the session.
        # Only where there is a /proc, as on Linux, can those be listed.
        for entry in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                if os.getsid(int(entry.name)) == process.pid:
                    os.killpg(os.getpgid(int(entry.name)), signal.SIGKILL)
    process.wait()
