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
from dafne_geo.jobs.remote import Briefing, Crew
from dafne_geo.jobs.worker import Answer, Task, Worker
from dafne_geo.raster.opening import public_name
from dafne_geo.zoo.folder import Model, open_model

_PATIENCE_S = 60
_loading = threading.Lock()


class _Job(distributed.WorkerPlugin):
    """Carries the model to every worker, also to those that join later."""

    def __init__(self, briefing: Briefing, model: Model) -> None:
        self.name = f"dafne-geo-{uuid.uuid4().hex}"
        self._briefing = briefing
        self._files = {path.name: path.read_bytes() for path in model.files()}
        self._worker: Worker | None = None

    def worker(self, cores: int) -> Worker:
        with _loading:
            if self._worker is None:
                with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                    for name, content in self._files.items():
                        (Path(folder) / name).write_bytes(content)
                    self._worker = self._briefing.start(open_model(folder), cores=cores)
            return self._worker

    def teardown(self, worker: Any) -> None:
        if self._worker is not None:
            self._worker.scenes.close()


def _own_worker(job: str, dask_worker: Any) -> Worker:
    worker: Worker = dask_worker.plugins[job].worker(dask_worker.state.nthreads)
    return worker


def _device(job: str, dask_worker: Any) -> str:
    return _own_worker(job, dask_worker).device


def _run_parcel(job: str, parcel: list[Task | None]) -> list[Answer]:
    return list(_own_worker(job, distributed.get_worker()).run(parcel))


@contextlib.contextmanager
def cluster(briefing: Briefing, model: Model, address: str) -> Iterator[Crew]:
    """The workers of the scheduler at `address`. Dask gives a dead worker's parcels to others."""
    name = public_name(address)
    try:
        client = distributed.Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise DafneError(
            f"No Dask scheduler answers at {name}. Start one with `dask scheduler`."
        ) from error
    job = _Job(briefing, model)
    try:
        client.wait_for_workers(1, timeout=_PATIENCE_S)
        client.register_plugin(job)
        devices = Counter(client.run(_device, job.name).values())
        yield Crew(
            ", ".join(f"{count} x {device}" for device, count in devices.items()) + " on Dask",
            lambda parcel: client.submit(_run_parcel, job.name, parcel, pure=False),
            lambda: max(sum(client.nthreads().values()), 1),
        )
    except TimeoutError as error:
        raise DafneError(
            f"The scheduler at {name} has no workers. Start `dask worker {name}`."
        ) from error
    except ImportError as error:
        raise DafneError(
            f"A worker of {name} lacks {error.name}. Install dafne-geo on each."
        ) from error
    except (distributed.KilledWorker, CancelledError, distributed.comm.CommClosedError) as error:
        raise DafneError(
            f"The cluster at {name} lost its work. Check it, and run again."
        ) from error
    finally:
        with contextlib.suppress(Exception):
            client.unregister_worker_plugin(job.name)
        client.close()
