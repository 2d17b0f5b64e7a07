"""Who does parallel work: this process, a pool of them, or a Dask cluster."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager

from crobarium.core.errors import InputError, quoted
from crobarium.core.work import Workers

PATIENCE = 10
"""Seconds to wait for a scheduler."""


@contextmanager
def open_workers(jobs: int | None = None, scheduler: str | None = None) -> Iterator[Workers]:
    """Workers for `core.work.spread`, for the length of a `with` block.

    Args:
        jobs: How many processes. None is one for each core, and 1 is this process alone.
        scheduler: The address of a Dask scheduler, to use in place of processes.
    """
    if scheduler:
        with _cluster(scheduler) as workers:
            yield workers
    elif jobs == 1:
        yield None
    else:
        # Forked workers would hold open the pipes of any browser that is running, which could then never close.
        pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _follow_the_parent)
        try:
            yield pool
        finally:
            pool.shutdown(cancel_futures=True)


@contextmanager
def _cluster(address: str) -> Iterator[Workers]:
    try:
        from distributed import Client
    except ImportError:
        raise InputError("--scheduler needs Dask: pip install 'crobarium[cluster]'") from None
    try:
        client = Client(address, timeout=PATIENCE)
    except (OSError, ValueError):
        raise InputError(f"No Dask scheduler answers at {quoted(address)}.") from None
    with client:
        yield client.get_executor(pure=False)


def _follow_the_parent() -> None:
    """Sets up a worker to ignore Ctrl-C, which its parent handles, and to exit if the parent is killed."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
