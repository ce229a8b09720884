"""Workers on a Dask cluster. They get the model from the client, and write nothing."""

import contextlib
import tempfile
import threading
import uuid
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import CancelledError
from pathlib import Path
from typing import Any

import distributed

from dafne_geo.errors import DafneError
from dafne_geo.jobs.workers import REMOTE_CHUNK_SIZE, Executor, Result, Task, Worker, WorkerConfig
from dafne_geo.raster.opening import public_name
from dafne_geo.zoo.folder import Model, open_model

_WAIT_FOR_WORKERS_S = 60
_loading = threading.Lock()


class _ModelPlugin(distributed.WorkerPlugin):
    """Sends the model to every worker, including those that join later."""

    def __init__(self, config: WorkerConfig, model: Model) -> None:
        self.name = f"dafne-geo-{uuid.uuid4().hex}"
        self._config = config
        self._files = {path.name: path.read_bytes() for path in model.files()}
        self._worker: Worker | None = None

    def worker(self, cores: int) -> Worker:
        with _loading:
            if self._worker is None:
                with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                    for name, content in self._files.items():
                        (Path(folder) / name).write_bytes(content)
                    runtime = self._config.load(open_model(folder), cores=cores)
                self._worker = Worker(runtime, self._config.open_pool())
            return self._worker

    def teardown(self, worker: Any) -> None:
        if self._worker is not None:
            self._worker.scenes.close()


def _own_worker(job: str, dask_worker: Any) -> Worker:
    worker: Worker = dask_worker.plugins[job].worker(dask_worker.state.nthreads)
    return worker


def _device(job: str, dask_worker: Any) -> str:
    return _own_worker(job, dask_worker).runtime.device


def _run_chunk(job: str, chunk: list[Task]) -> list[Result]:
    return _own_worker(job, distributed.get_worker()).run_chunk(chunk)


@contextlib.contextmanager
def on_cluster(config: WorkerConfig, model: Model, address: str) -> Iterator[Executor]:
    """Run windows on the cluster at `address`. Dask gives a dead worker's chunks to others."""
    name = public_name(address)
    try:
        client = distributed.Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise DafneError(
            f"No Dask scheduler answers at {name}. Start one with `dask scheduler`.",
            "workers_failed",
        ) from error
    job = _ModelPlugin(config, model)
    try:
        client.wait_for_workers(1, timeout=_WAIT_FOR_WORKERS_S)
        client.register_plugin(job)
        devices = Counter(client.run(_device, job.name).values())
        yield Executor(
            ", ".join(f"{count} x {device}" for device, count in devices.items()) + " on Dask",
            lambda chunk: client.submit(_run_chunk, job.name, chunk, pure=False),
            REMOTE_CHUNK_SIZE,
            capacity=lambda: 3 * max(sum(client.nthreads().values()), 1),
        )
    except TimeoutError as error:
        raise DafneError(
            f"The scheduler at {name} has no workers. Start `dask worker {name}`.",
            "workers_failed",
        ) from error
    except ImportError as error:
        raise DafneError(
            f"A worker of {name} lacks {error.name}. Install dafne-geo on each.",
            "workers_failed",
        ) from error
    except (distributed.KilledWorker, CancelledError, distributed.comm.CommClosedError) as error:
        raise DafneError(
            f"The cluster at {name} lost its work. Check it, and run again.",
            "workers_failed",
        ) from error
    finally:
        with contextlib.suppress(Exception):
            client.unregister_worker_plugin(job.name)
        client.close()
