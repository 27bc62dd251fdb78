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

from .._rules import in_language
from .._words import echo

LONGEST_LINE = 65_536  # bytes
_STDERR_KEPT = 2_000  # bytes, from the end
_GRACE = 1.0  # seconds for the engine to end by itself


class EngineFailure(Exception):
    """The engine couldn't be run, or broke the protocol.

    Attributes:
        question: The line that it was to answer, if any.
        stderr: The end of its standard error.
    """

    def __init__(self, english: str, japanese: str) -> None:
        super().__init__(english, japanese)
        self.question = self.stderr = ""

    def message(self, lang: str = "en") -> str:
        lines = [in_language(lang, str(self.args[0]), str(self.args[1]))]
        if self.question:
            lines += [in_language(lang, "The question:", "質問:"), f"  {self.question}"]
        if self.stderr:
            lines += [in_language(lang, "The end of its standard error:", "標準エラー出力の末尾:")]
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
            raise EngineFailure(
                f"the engine wrote a line of more than {LONGEST_LINE:,} bytes.",
                f"エンジンが{LONGEST_LINE:,}バイトを超える行を出力しました。",
            )
        return line

    def _wait_for_line(self) -> bytes:
        """Empty if the engine is gone, even where a child of it still holds the pipe open."""
        deadline = time.monotonic() + self._timeout
        while (left := deadline - time.monotonic()) > 0:
            with suppress(Empty):
                return self._output.get(timeout=min(left, _GRACE))
            if self._process.poll():  # not for status 0: a launcher may have left it running
                return b""
        raise EngineFailure(
            f"the engine gave no answer within {self._timeout:g} s. It must end each "
            f"answer with a newline. If it is only slow, raise --timeout.",
            f"エンジンから{self._timeout:g}秒以内に回答がありませんでした。回答は1行ずつ、"
            f"改行で終えてください。遅いだけであれば --timeout を延ばしてください。",
        )

    def expect_no_more(self) -> None:
        with suppress(Empty):
            if line := self._output.get(timeout=_GRACE):
                raise EngineFailure(
                    f"the engine wrote more lines than there were questions: {quoted(line)}",
                    f"エンジンが質問の数より多くの行を出力しました: {quoted(line)}",
                )

    def _ended(self) -> EngineFailure:
        try:
            status = self._process.wait(_GRACE)
        except subprocess.TimeoutExpired:
            return EngineFailure(
                "the engine closed its output before it had answered.",
                "エンジンが回答の前に標準出力を閉じました。",
            )
        if status < 0:
            return EngineFailure(
                f"the engine was killed by signal {-status} before it had answered.",
                f"エンジンが回答の前にシグナル{-status}で終了しました。",
            )
        return EngineFailure(
            f"the engine exited with status {status} before it had answered.",
            f"エンジンが回答の前に終了しました（終了コード{status}）。",
        )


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
        english, japanese = f"can't run {name}: {cause}.", f"{name}を実行できません（{cause}）。"
        if not isinstance(error, FileNotFoundError):
            english += " If it is a script, name its interpreter first: -- node engine.js"
            japanese += "スクリプトなら、-- node engine.js のように処理系から指定してください。"
        elif " " in command[0]:
            english += " Give a program and its arguments as separate words: -- node engine.js"
            japanese += "プログラムと引数は、-- node engine.js のように分けて指定してください。"
        raise EngineFailure(english, japanese) from None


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
        for entry in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                if os.getsid(int(entry.name)) == process.pid:
                    os.killpg(os.getpgid(int(entry.name)), signal.SIGKILL)
    process.wait()
