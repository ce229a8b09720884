"""Workers in other processes: on this machine, or on a Dask cluster."""

import itertools
import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from dafne_geo.detection.detector import Detector
from dafne_geo.errors import DafneError
from dafne_geo.jobs.worker import Answer, ScenePool, Task, Worker
from dafne_geo.raster.scene import Reading
from dafne_geo.runtimes.devices import load_runtime, resolve_device, usable_cores
from dafne_geo.zoo.folder import Model

# Neighbouring windows go to one worker together, where they share decoded blocks and a batch.
_TASKS_IN_A_PARCEL = 4


@dataclass(frozen=True)
class Briefing:
    """All that a worker needs to know about a job, but for the model's files."""

    reading: Reading
    detector: Detector
    device: str
    precision: str

    def start(self, model: Model, number: int = 0, cores: int | None = None) -> Worker:
        """Load the model, as worker `number` of its machine."""
        runtime = load_runtime(model, resolve_device(self.device, number), self.precision, cores)
        return Worker(ScenePool(self.reading, self.detector), runtime)


@dataclass(frozen=True)
class Crew:
    """Workers elsewhere, of which there are `size()`. `submit` gives a future of a parcel's answers."""

    device: str
    submit: Callable[[list[Task | None]], Any]
    size: Callable[[], int]

    def run(self, tasks: Iterable[Task | None]) -> Iterator[Answer]:
        """Answer in order, with a few parcels on their way to each worker."""
        pending: deque[Any] = deque()
        stream = iter(tasks)
        while parcel := list(itertools.islice(stream, _TASKS_IN_A_PARCEL)):
            pending.append(self.submit(parcel))
            while len(pending) > 3 * self.size():
                yield from pending.popleft().result()
        while pending:
            yield from pending.popleft().result()


_workers: list[Worker | DafneError] = []


def _start_process(briefing: Briefing, model: Model, numbers: Any, cores: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        _workers.append(briefing.start(model, numbers.get(), cores))
    except DafneError as error:
        _workers.append(error)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _own_worker() -> Worker:
    if isinstance(_workers[0], DafneError):
        raise _workers[0]
    return _workers[0]


def _device() -> str:
    return _own_worker().device


def _run_parcel(parcel: list[Task | None]) -> list[Answer]:
    return list(_own_worker().run(parcel))


@contextmanager
def processes(briefing: Briefing, model: Model, count: int) -> Iterator[Crew]:
    """`count` workers on this machine, which share its cores and take its GPUs in turn."""
    context = multiprocessing.get_context("spawn")
    numbers = context.SimpleQueue()
    for number in range(count):
        numbers.put(number)
    arguments = (briefing, model, numbers, max(usable_cores() // count, 1))
    pool = ProcessPoolExecutor(count, context, _start_process, arguments)
    try:
        devices = [future.result() for future in [pool.submit(_device) for _ in range(count)]]
        yield Crew(
            f"{count} x {devices[0]}",
            lambda parcel: pool.submit(_run_parcel, parcel),
            lambda: count,
        )
    except BrokenProcessPool as error:
        raise DafneError(
            "A worker process died, perhaps for want of memory. Run again, with fewer --workers."
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)
