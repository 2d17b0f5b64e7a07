"""Who does parallel work: this process, a pool of them, or a Dask cluster."""

import logging
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

from crobarium.cli.io.outputs import tell
from crobarium.core.errors import InputError, quoted
from crobarium.core.work import Workers

T = TypeVar("T")
PATIENCE = 10
"""Seconds to wait for a scheduler."""


@contextmanager
def open_workers(jobs: int | None = None, scheduler: str | None = None) -> Iterator[Workers]:
    """Workers for `core.work.spread`, for the length of a `with` block.

    Args:
        jobs: How many processes. None is one for each core, and 1 is this process alone.
        scheduler: The address of a Dask scheduler, to use in place of processes.

    Raises:
        OSError: The workers or their scheduler were lost, and the work with them. The message is one line.
    """
    if scheduler:
        with _cluster(scheduler) as workers:
            yield workers
    elif jobs == 1:
        yield None
    else:
        # Forked workers would hold open the pipes of any browser that is running, which could then never close.
        pool = _Pool(jobs, multiprocessing.get_context("spawn"), _follow_the_parent)
        try:
            yield pool
        except BrokenExecutor:
            raise ChildProcessError("A worker died, perhaps for lack of memory. Try again with fewer --jobs.") from None
        finally:
            pool.shutdown(cancel_futures=True)


class _Pool(ProcessPoolExecutor):
    def map(self, fn: Callable[..., T], *iterables: Iterable[Any], **_: Any) -> Iterator[T]:
        """Leaves any cancelling to `shutdown`. In Python 3.11, to cancel as a worker dies can hang the pool."""
        futures = deque(self.submit(fn, *arguments) for arguments in zip(*iterables, strict=False))
        return (futures.popleft().result() for _ in range(len(futures)))


@contextmanager
def _cluster(address: str) -> Iterator[Workers]:
    try:
        from distributed import Client, KilledWorker
        from distributed.comm.core import CommClosedError
    except ImportError:
        raise InputError("--scheduler needs Dask: pip install 'crobarium[cluster]'") from None
    # It would log a traceback for each connection that is lost.
    logging.getLogger("distributed").setLevel(logging.CRITICAL + 1)
    try:
        client = Client(address, timeout=PATIENCE)
    except (OSError, ValueError):
        raise InputError(f"No Dask scheduler answers at {quoted(address)}.") from None
    with client:
        try:
            if not client.nthreads():
                tell(f"The scheduler at {address} has no workers yet. The work will start when one joins.")
            yield client.get_executor(pure=False)
        except KilledWorker:
            raise ChildProcessError("Each Dask worker that took a job died, perhaps for lack of memory.") from None
        except Exception as error:
            # What Dask raises depends on what it was doing at the time.
            if client.status == "running" and not isinstance(error, CancelledError | CommClosedError):
                raise
            raise ConnectionError(f"The Dask scheduler at {address} stopped answering.") from None


def _follow_the_parent() -> None:
    """Sets up a worker to ignore Ctrl-C, which its parent handles, and to exit if the parent is killed."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
