"""Workers in other processes on this machine."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from multiprocessing.queues import SimpleQueue

from dafne_geo.errors import DafneError
from dafne_geo.jobs.workers import REMOTE_CHUNK_SIZE, Executor, Result, Task, Worker, WorkerConfig
from dafne_geo.runtimes.devices import usable_cores
from dafne_geo.zoo.folder import Model

# In a worker process: its worker, or the reason why that could not start.
_worker: Worker | DafneError


@contextmanager
def in_processes(config: WorkerConfig, model: Model, count: int) -> Iterator[Executor]:
    """Run windows in `count` processes, which share the cores and take the GPUs in turn."""
    context = multiprocessing.get_context("spawn")
    numbers = context.SimpleQueue()
    for number in range(count):
        numbers.put(number)
    arguments = (config, model, numbers, max(usable_cores() // count, 1))
    pool = ProcessPoolExecutor(count, context, _start, arguments)
    try:
        devices = [future.result() for future in [pool.submit(_device) for _ in range(count)]]
        yield Executor(
            f"{count} x {devices[0]}",
            lambda chunk: pool.submit(_run_chunk, chunk),
            REMOTE_CHUNK_SIZE,
            capacity=lambda: 3 * count,
        )
    except BrokenProcessPool as error:
        raise DafneError(
            "A worker process died, perhaps because memory ran out. Run again with fewer --workers.",
            "workers_failed",
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start(config: WorkerConfig, model: Model, numbers: "SimpleQueue[int]", cores: int) -> None:
    global _worker
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    try:
        _worker = Worker(config.load(model, numbers.get(), cores), config.open_pool())
    except DafneError as error:
        _worker = error  # An initializer that raises would break the pool and lose the message.


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _started_worker() -> Worker:
    if isinstance(_worker, DafneError):
        raise _worker
    return _worker


def _device() -> str:
    return _started_worker().runtime.device


def _run_chunk(chunk: list[Task]) -> list[Result]:
    return _started_worker().run_chunk(chunk)
