"""Run a task over a stream of items, here, on this machine's cores or on a Dask cluster."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, islice
from typing import TypeVar

from penname.errors import InputError, MissingExtraError, PennameError
from penname.language.parser import keep_torch_out

Item = TypeVar("Item")
Result = TypeVar("Result")
_THREAD_LIMITS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")
_MOST_JOBS = 16  # by default: each holds its own copy of the models


@dataclass(frozen=True)
class Workers:
    jobs: int | None = None  # by default, one for each core
    scheduler: str | None = None

    def map(
        self, task: Callable[[Item], Result], items: Iterable[Item], chunk: int = 1
    ) -> Iterator[Result]:
        """Results in the order of the items. Only a few items are in memory at any time."""
        stream = iter(items)
        jobs = self.jobs or min(_cores(), _MOST_JOBS)
        first = list(islice(stream, jobs * chunk))
        jobs = min(jobs, -(-len(first) // chunk))
        if jobs <= 1 and not self.scheduler:
            yield from map(task, chain(first, stream))
            return
        stream = chain(first, stream)
        waiting: deque[Future[list[Result]]] = deque()
        with _cluster(self.scheduler) if self.scheduler else _pool(jobs) as (executor, width):
            while group := list(islice(stream, chunk)):
                waiting.append(executor.submit(_each, task, group))
                while waiting and (len(waiting) > 4 * width or waiting[0].done()):
                    yield from waiting.popleft().result()
            while waiting:
                yield from waiting.popleft().result()


def _each(task: Callable[[Item], Result], items: list[Item]) -> list[Result]:
    return [task(item) for item in items]


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _pool(jobs: int) -> Iterator[tuple[Executor, int]]:
    for name in _THREAD_LIMITS:
        os.environ.setdefault(name, "1")  # workers inherit it, and would otherwise fight for cores
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    try:
        yield pool, jobs
    except BrokenExecutor as error:
        raise PennameError(
            "A worker was killed, perhaps for lack of memory. "
            "Run the same command with fewer --jobs, and it resumes."
        ) from error
    except BaseException:
        for worker in multiprocessing.active_children():
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    keep_torch_out()
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def _cluster(address: str) -> Iterator[tuple[Executor, int]]:
    try:
        from distributed import Client, KilledWorker
    except ImportError as error:
        raise MissingExtraError("--scheduler", "cluster") from error
    try:
        client = Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise InputError(
            f"{address}: no Dask scheduler answers there ({error}). Check the address."
        ) from error
    with client:
        try:
            yield client.get_executor(pure=False), max(sum(client.nthreads().values()), 2)
        except (KilledWorker, CancelledError) as error:
            raise PennameError(
                f"{address}: the cluster lost its work. Run the same command, and it resumes."
            ) from error
