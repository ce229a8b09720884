"""A whole job: from inputs and options to a layer and a summary."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING

from dafne_geo import extras
from dafne_geo.detection.frames import as_frame, empty_frame
from dafne_geo.detection.metadata import layer_metadata
from dafne_geo.detection.settings import Settings, reading_for
from dafne_geo.errors import DafneError, UsageError
from dafne_geo.events import Event, Listener, warning
from dafne_geo.files import exclusive, local_path
from dafne_geo.jobs.appending import Appending
from dafne_geo.jobs.coverage import count_in_areas
from dafne_geo.jobs.delivery import Delivery
from dafne_geo.jobs.destination import Destination
from dafne_geo.jobs.history import History
from dafne_geo.jobs.overlaps import resolve_overlaps
from dafne_geo.jobs.processes import in_processes
from dafne_geo.jobs.records import Outcome
from dafne_geo.jobs.reports import Reports
from dafne_geo.jobs.resuming import Resumption, request_digest, resume, settings_digest
from dafne_geo.jobs.runner import Runner, Search
from dafne_geo.jobs.scenes import ScenePool
from dafne_geo.jobs.store import Store, delete_saved_work, open_store, output_id, read_state
from dafne_geo.jobs.summary import Summary
from dafne_geo.jobs.workers import Executor, Worker, WorkerConfig, in_this_process
from dafne_geo.options.detect import DetectOptions
from dafne_geo.options.python import PathLike
from dafne_geo.raster.opening import is_virtual
from dafne_geo.runtimes.devices import resolve_device, unused_gpu_advice
from dafne_geo.sources.inputs import Inputs, find_inputs
from dafne_geo.sources.mosaic import mosaic
from dafne_geo.sources.source import Source
from dafne_geo.targets import SavedWork
from dafne_geo.vector.area import Area, read_area
from dafne_geo.vector.gate import Gate
from dafne_geo.vector.postgis.connection import is_database
from dafne_geo.zoo.folder import open_model

if TYPE_CHECKING:
    from geopandas import GeoDataFrame


class Job:
    """Detects many scenes. Constructing it checks the options and finds the scenes.

    Args:
        inputs: What `find_inputs` takes.
        output: A vector file, or a folder for one file per scene. None writes no layer.
        options: Those of `detect`.
        listener: Is told of the job's progress.
    """

    def __init__(
        self,
        inputs: Sequence[PathLike | Source],
        output: PathLike | None,
        options: DetectOptions,
        listener: Listener,
    ) -> None:
        self._started = time.monotonic()
        self.options, self.listener = options, listener
        self._request = request_digest(options, inputs)
        self.model = open_model(options.model)
        card = self.model.card
        settings = Settings.from_options(options, card)
        area = read_area(options.aoi, options.bbox)
        self.search = Search(card, settings, area)
        self.worker_config = WorkerConfig(
            reading_for(options, card, settings),
            settings.window_px or card.inference.window_px,
            options.device,
            options.precision,
        )
        self.reports = Reports.of(options)
        if options.append and not output:
            raise UsageError("--append needs an output.")
        self.inputs = _find_scenes(inputs, output, options, area)
        self.sources = _prepared(self.inputs.sources, options)
        self.destination = Destination.of(output, self.sources, options) if output else None

    def run(self) -> Summary:
        """Do the remaining work and write the outputs. Scenes that fail are named in the summary."""
        with self._running(returns_frame=False) as (summary, _):
            return summary

    def run_to_frame(self) -> "GeoDataFrame":
        """Like `run`, but return the objects, and raise a `DafneError` if any scene fails."""
        with self._running(returns_frame=True) as (summary, delivery):
            if failures := [outcome.failure for outcome in summary.outcomes if outcome.failure]:
                more = f" {len(failures) - 1} more scenes failed." if len(failures) > 1 else ""
                raise DafneError(failures[0].message + more, failures[0].code)
            if not summary.outcomes:
                return empty_frame()
            return as_frame(delivery.features(summary.outcomes), self.options.crs)

    @contextmanager
    def _running(self, returns_frame: bool) -> Iterator[tuple[Summary, Delivery]]:
        """Run the job, and keep its saved objects available until the block ends."""
        destination, options, card = self.destination, self.options, self.model.card
        settings, area = self.search.settings, self.search.area
        metadata = layer_metadata(card, self.model.digest, options, settings, area)
        with ExitStack() as stack:
            if destination:
                stack.enter_context(exclusive(destination.lock_path))
            scenes = stack.enter_context(closing(self.worker_config.open_pool()))
            sources, stored = self.sources, {}
            if destination and options.append:
                left = Appending.plan(destination, sources, metadata, scenes)
                destination, sources, stored = left.destination, left.sources, left.layers
            resumption, gate, store = self._open_saved_work(stack, destination, sources)
            min_scores = settings.min_scores(card)
            delivery = Delivery(
                store, scenes, gate, destination, stored, returns_frame, min_scores, metadata
            )

            outcomes, device = self._detect(sources, resumption, delivery)
            summary = self._deliver(outcomes, device, len(self.sources) - len(sources), delivery)
            self.reports.write(summary, delivery, self.search, self.listener)
            yield summary, delivery
            store.is_complete = not summary.failures
        if any(outcome.record for outcome in outcomes) or not outcomes:
            count = len(outcomes)
            message = _closing_message(destination, summary) if destination else None
            self.listener(Event("done", count, count, device, message, counts=summary.counts))

    def _open_saved_work(
        self, stack: ExitStack, destination: Destination | None, sources: list[Source]
    ) -> tuple[Resumption, Gate, Store]:
        """Check every file that the job will write, and only then touch the saved work."""
        options = self.options
        path = destination.work_path if destination and not options.no_resume else None
        settings = settings_digest(options, self.model, self.search.area)
        resumption = resume(read_state(path), settings, self._request, sources, options.restart)
        layers = destination.outputs if destination else []
        gate = Gate(
            inputs=[*self.inputs.files(), *self.model.files(), options.aoi],
            outputs=[*layers, SavedWork(path) if path else None, *self.reports.files()],
            overwrite=options.overwrite,
            is_own=lambda target: output_id(target) in resumption.state.outputs,
        )
        if path and not resumption.keeps_windows:
            delete_saved_work(path)
        return resumption, gate, stack.enter_context(open_store(path, resumption.state))

    def _detect(
        self, sources: list[Source], resumption: Resumption, delivery: Delivery
    ) -> tuple[list[Outcome], str]:
        """The outcome of each scene, and the device that they ran on."""
        if not self.options.append:  # An output that is appended to keeps such scenes anyway.
            sources = [*sources, *(Source(r.files[0], r.name) for r in resumption.vanished)]
        if not sources:
            return [], "none"
        scenes, store = delivery.scenes, delivery.store
        with self._executor(scenes) as executor:
            is_local = self.options.device == "auto" and not self.options.scheduler
            advice = unused_gpu_advice() if is_local else None
            self.listener(Event("start", 0, len(sources), executor.device, advice))
            if skipped := self.inputs.skipped_message():
                self.listener(warning(skipped, "skipped"))
            runner = Runner(self.search, scenes, store, executor, delivery, self.listener)
            return runner.run(sources, resumption.state.scenes), executor.device

    def _deliver(
        self, outcomes: list[Outcome], device: str, unchanged: int, delivery: Delivery
    ) -> Summary:
        """Count once what scenes have in common, and write the merged layer."""
        area, layer, store = self.search.area, delivery.stored_merged, delivery.store
        records = [outcome.record for outcome in outcomes if outcome.record]
        misses_all = 0 < len(records) == len(outcomes) and all(r.outside_area for r in records)
        if area and misses_all and not unchanged and not layer:
            store.is_complete = True
            raise area.missed(records[0].name if len(records) == 1 else "every scene")

        if layer and records:
            order = [source.name for source in self.sources]
            history, update = layer.merge(outcomes, store, delivery.scenes, order)
            outcomes, different_pixels = history.about(outcomes)
        else:
            outcomes, different_pixels = resolve_overlaps(outcomes, store, delivery.scenes)
            history, update = History(outcomes, different_pixels), None
        if records:
            delivery.write_merged(history, update)
        summary = Summary(
            outcomes,
            unchanged,
            self.inputs.skipped,
            different_pixels,
            count_in_areas(area, outcomes) if area and records else [],
            self.model.card.name,
            device,
            delivery.min_scores,
            time.monotonic() - self._started,
        )
        for note in summary.notes():
            self.listener(warning(note, "overlap"))
        return summary

    def _executor(self, scenes: ScenePool) -> AbstractContextManager[Executor]:
        options, config = self.options, self.worker_config
        if options.scheduler:
            extras.require("cluster", "--scheduler")
            from dafne_geo.jobs.cluster import on_cluster

            return on_cluster(config, self.model, options.scheduler)
        if options.workers and options.workers > 1:
            resolve_device(options.device)  # Fails sooner than the workers would.
            return in_processes(config, self.model, options.workers)
        return in_this_process(Worker(config.load(self.model), scenes))


def _closing_message(destination: Destination, summary: Summary) -> str:
    if not summary.outcomes:
        return f"No scene is new or changed, so {destination.label} stays as it is."
    if not summary.unchanged:
        return f"Wrote {destination.label}."
    return (
        f"Updated {destination.label}. Scenes that were new or changed: "
        f"{len(summary.outcomes):,}. Unchanged: {summary.unchanged:,}."
    )


def _find_scenes(
    inputs: Sequence[PathLike | Source],
    output: PathLike | None,
    options: DetectOptions,
    area: Area | None,
) -> Inputs:
    if not inputs:
        raise UsageError("No input was given. Name a raster, or a folder of them.")
    try:
        return find_inputs(
            inputs,
            [local_path(p) for p in (output, options.preview) if p and not is_database(p)],
            collections=options.collections,
            datetime=options.datetime,
            area=area.in_degrees() if area else None,
        )
    except DafneError as error:
        # A folder or a search that is being watched may well be empty for now.
        if options.append and error.code == "no_scenes" and len(inputs) == 1:
            return Inputs()
        raise


def _prepared(sources: list[Source], options: DetectOptions) -> list[Source]:
    """The sources as the workers get them: joined to a mosaic if asked, and reachable from anywhere."""
    in_other_processes = options.scheduler or (options.workers or 1) > 1
    is_mosaic = options.mosaic and len(sources) > 1
    if (in_other_processes or is_mosaic) and any(source.in_memory for source in sources):
        raise UsageError(
            "Arrays and open datasets cannot be used with --workers, --scheduler or --mosaic. "
            "Give their files instead."
        )
    if is_mosaic:
        sources = mosaic(sources, options.bands, bool(options.assign_crs))
    if options.scheduler:
        # A cluster's workers have working folders of their own.
        sources = [
            s if is_virtual(s.location) else replace(s, location=os.path.abspath(s.location))
            for s in sources
        ]
    return sources
