"""For subcommands that start other processes, and must leave none of them running."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, InvalidStateError
from contextlib import contextmanager

_MOST_ON_WINDOWS = 61  # a larger pool is refused there


class Signalled(SystemExit):
    """Tells this exit from one that a user's code asks for."""


@contextmanager
def exit_on_signals() -> Iterator[None]:
    """Unwinds as Ctrl-C does, where the signal would end this process with nothing cleaned up."""

    def leave(number: int, _: object) -> None:
        raise Signalled(128 + number)

    wanted = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP", "SIGQUIT")]
    fatal = [each for each in wanted if signal.getsignal(each) == signal.SIG_DFL]
    for each in fatal:
        signal.signal(each, leave)
    try:
        yield
    finally:
        for each in fatal:
            signal.signal(each, signal.SIG_DFL)


@contextmanager
def worker_pool(jobs: int) -> Iterator[Executor]:
    """A pool whose workers end at once, and without a traceback, however this process does."""
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import active_children, get_context

    if sys.platform == "win32":
        jobs = min(jobs, _MOST_ON_WINDOWS)
    # Python 3.11's pool trips over cancelled futures when its workers die.
    report, others = threading.excepthook, set(active_children())
    threading.excepthook = lambda fault: fault.exc_type is InvalidStateError or report(fault)
    try:
        with exit_on_signals(), ProcessPoolExecutor(jobs, get_context("spawn"), _start) as pool:
            try:
                yield pool
            except BaseException:
                for worker in set(active_children()) - others:
                    worker.kill()  # or the pool would wait for their chunks
                raise
    finally:
        threading.excepthook = report


def _start() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """For a parent that was killed outright, and so could end nobody."""
    from multiprocessing import parent_process

    parent = parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
