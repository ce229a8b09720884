"""Running windows. Threads, worker processes and Dask workers all use the same `Worker`."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Protocol

from dafne_geo.detection.config import SceneConfig
from dafne_geo.detection.parallel import in_order, threads_for
from dafne_geo.detection.window import WindowResult, detect_window
from dafne_geo.errors import DafneError
from dafne_geo.jobs.scenes import ScenePool
from dafne_geo.raster.scene import Reading
from dafne_geo.raster.windows import Window
from dafne_geo.runtimes.base import Runtime
from dafne_geo.runtimes.devices import load_runtime, resolve_device
from dafne_geo.sources.source import Source
from dafne_geo.zoo.folder import Model

# Neighbouring windows go to another process together, where they share decoded blocks and a batch.
REMOTE_CHUNK_SIZE = 4
# Enough that the threads stay busy while the job finishes one small scene and plans the next.
_MIN_PENDING_WINDOWS = 18


@dataclass(frozen=True)
class Task:
    """One window of one scene."""

    source: Source
    config: SceneConfig
    window: Window


# A failure is returned and not raised, because it concerns only its own scene.
Result = WindowResult | DafneError


@dataclass(frozen=True)
class Worker:
    """A loaded network, and the scenes that it is working on."""

    runtime: Runtime
    scenes: ScenePool

    @property
    def threads(self) -> int:
        """How many windows it works on at once."""
        return threads_for(self.runtime)

    def run(self, task: Task) -> Result:
        """Read one window and find its objects."""
        try:
            pixels = self.scenes.read(task.source, task.window)
            return detect_window(self.runtime, task.config, task.window, pixels)
        except DafneError as error:
            return DafneError(error.message, error.code)  # Its causes may quote a signed URL.

    def run_chunk(self, chunk: list[Task]) -> list[Result]:
        """Run several windows in parallel."""
        return list(in_order(self.run, chunk, self.threads))


@dataclass(frozen=True)
class WorkerConfig:
    """What a worker in another process needs to know about a job, apart from the model."""

    reading: Reading
    window_px: int
    device: str
    precision: str

    def load(self, model: Model, number: int = 0, cores: int | None = None) -> Runtime:
        """Load the network for worker `number` of its machine."""
        return load_runtime(model, resolve_device(self.device, number), self.precision, cores)

    def open_pool(self) -> ScenePool:
        """A new pool for the job's scenes."""
        return ScenePool(self.reading, self.window_px)


class Pending(Protocol):
    """A chunk's future, of `concurrent.futures` or of Dask."""

    def result(self) -> list[Result]:
        """Wait for the results."""
        ...


@dataclass(frozen=True)
class Executor:
    """Where a job's windows run.

    Attributes:
        device: What the workers run on, in words.
        submit: Starts a chunk of tasks, and returns the future of their results.
        chunk_size: The number of tasks that a chunk should have.
        capacity: Returns how many chunks should be pending to keep all workers busy.
    """

    device: str
    submit: Callable[[list[Task]], Pending]
    chunk_size: int
    capacity: Callable[[], int]


@contextmanager
def in_this_process(worker: Worker) -> Iterator[Executor]:
    """Run windows on threads."""
    pool = ThreadPoolExecutor(worker.threads)
    try:
        yield Executor(
            worker.runtime.device,
            lambda chunk: pool.submit(list, map(worker.run, chunk)),
            chunk_size=1,
            capacity=lambda: max(2 * worker.threads, _MIN_PENDING_WINDOWS),
        )
    finally:
        pool.shutdown(cancel_futures=True)
