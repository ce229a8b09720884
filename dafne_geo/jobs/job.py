"""A whole job: from inputs and options to a layer and a summary."""

import json
import os
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from dafne_geo import extras
from dafne_geo.detection.frames import as_frame
from dafne_geo.detection.metadata import layer_metadata
from dafne_geo.detection.settings import Settings, reading_for
from dafne_geo.errors import DafneError, UsageError
from dafne_geo.events import Event, Listener, warning
from dafne_geo.files import exclusive, local_path
from dafne_geo.jobs.coverage import count_in_areas
from dafne_geo.jobs.delivery import Delivery
from dafne_geo.jobs.destination import Destination
from dafne_geo.jobs.overlaps import resolve_overlaps
from dafne_geo.jobs.preview import draw_preview, save_preview
from dafne_geo.jobs.processes import in_processes
from dafne_geo.jobs.records import Outcome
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
from dafne_geo.sources.inputs import find_inputs
from dafne_geo.sources.mosaic import mosaic
from dafne_geo.sources.source import Source
from dafne_geo.targets import File, SavedWork
from dafne_geo.vector.area import read_area
from dafne_geo.vector.gate import Gate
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
        self.preview = File(options.preview, (".png",)) if options.preview else None
        self.summary = File(options.summary, (".json",)) if options.summary else None
        self.inputs = find_inputs(
            inputs,
            [local_path(path) for path in (output, options.preview) if path],
            collections=options.collections,
            datetime=options.datetime,
            area=area.in_degrees() if area else None,
        )
        self.sources = _prepared(self.inputs.sources, options)
        self.destination = Destination.of(output, self.sources, options) if output else None

    def run(self) -> Summary:
        """Do the remaining work and write the outputs. Scenes that fail are named in the summary."""
        with self._running(returns_frame=False) as (summary, _):
            return summary

    def run_to_frame(self) -> "GeoDataFrame":
        """Like `run`, but return all objects, and raise a `DafneError` if any scene fails."""
        with self._running(returns_frame=True) as (summary, delivery):
            if failures := [outcome.failure for outcome in summary.outcomes if outcome.failure]:
                more = f" {len(failures) - 1} more scenes failed." if len(failures) > 1 else ""
                raise DafneError(failures[0].message + more, failures[0].code)
            return as_frame(delivery.features(summary.outcomes), self.options.crs)

    @contextmanager
    def _running(self, returns_frame: bool) -> Iterator[tuple[Summary, Delivery]]:
        """Run the job, and keep its saved objects available until the block ends."""
        destination, options, card = self.destination, self.options, self.model.card
        with ExitStack() as stack:
            if destination:
                stack.enter_context(exclusive(destination.lock_path))
            resumption, gate, store = self._open_saved_work(stack)
            scenes = stack.enter_context(closing(self.worker_config.open_pool()))
            metadata = layer_metadata(card, self.model.digest, options, self.search.settings)
            min_scores = self.search.settings.min_scores(card)
            delivery = Delivery(store, gate, destination, returns_frame, min_scores, metadata)

            summary = self._detect(resumption, scenes, store, delivery)
            has_result = any(outcome.record for outcome in summary.outcomes)
            if has_result:
                delivery.write_merged(summary.outcomes)
                self._write_preview(summary.outcomes, scenes, store, gate)
            self._write_summary(summary, store, gate)
            yield summary, delivery
            store.is_complete = not summary.failures
        if has_result:
            count, wrote = len(summary.outcomes), destination and f"Wrote {destination.path}."
            self.listener(Event("done", count, count, summary.device, wrote, counts=summary.counts))

    def _open_saved_work(self, stack: ExitStack) -> tuple[Resumption, Gate, Store]:
        """Check every file that the job will write, and only then touch the saved work."""
        destination, options = self.destination, self.options
        path = destination.work_path if destination else None
        settings = settings_digest(options, self.model, self.search.area)
        resumption = resume(
            read_state(path), settings, self._request, self.sources, options.restart
        )
        layers = [*destination.outputs, SavedWork(destination.work_path)] if destination else []
        gate = Gate(
            inputs=[*self.inputs.files(), *self.model.files(), options.aoi],
            outputs=[*layers, self.preview, self.summary],
            overwrite=options.overwrite,
            is_own=lambda target: output_id(target) in resumption.state.outputs,
        )
        if path and not resumption.keeps_windows:
            delete_saved_work(path)
        return resumption, gate, stack.enter_context(open_store(path, resumption.state))

    def _detect(
        self, resumption: Resumption, scenes: ScenePool, store: Store, delivery: Delivery
    ) -> Summary:
        card, settings, area = self.model.card, self.search.settings, self.search.area
        vanished = [Source(record.files[0], record.name) for record in resumption.vanished]
        sources = [*self.sources, *vanished]
        with self._executor(scenes) as executor:
            is_local = self.options.device == "auto" and not self.options.scheduler
            advice = unused_gpu_advice() if is_local else None
            self.listener(Event("start", 0, len(sources), executor.device, advice))
            if skipped := self.inputs.skipped_message():
                self.listener(warning(skipped, "skipped"))
            runner = Runner(self.search, scenes, store, executor, delivery, self.listener)
            outcomes = runner.run(sources, resumption.state.scenes)

        records = [outcome.record for outcome in outcomes if outcome.record]
        if area and len(records) == len(outcomes) and all(r.outside_area for r in records):
            store.is_complete = True
            raise area.missed(records[0].name if len(records) == 1 else "every scene")
        outcomes, different_pixels = resolve_overlaps(outcomes, store, scenes)
        summary = Summary(
            outcomes,
            self.inputs.skipped,
            different_pixels,
            count_in_areas(area, outcomes) if area else [],
            card.name,
            executor.device,
            settings.min_scores(card),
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

    def _write_preview(
        self, outcomes: list[Outcome], scenes: ScenePool, store: Store, gate: Gate
    ) -> None:
        """Draw the first scene that is within the area and can still be read."""
        if not self.preview:
            return
        for outcome in outcomes:
            if outcome.record is None or outcome.record.outside_area:
                continue
            try:
                with scenes.borrow(outcome.source) as reader:
                    tables, classes = store.tables(outcome.record), self.model.card.classes
                    picture = draw_preview(reader.scene, self.search.area, tables, classes)
            except DafneError as error:
                self.listener(
                    warning(f"A scene cannot be previewed: {error.message}", "no_preview")
                )
                continue
            with gate.writing(self.preview, partial(store.save_output, self.preview)) as path:
                save_preview(picture, path)
            return

    def _write_summary(self, summary: Summary, store: Store, gate: Gate) -> None:
        if self.summary:
            with gate.writing(self.summary, partial(store.save_output, self.summary)) as path:
                text = json.dumps(summary.as_dict(), indent=1, ensure_ascii=False)
                path.write_text(text, "utf-8", errors="replace")


def _prepared(sources: list[Source], options: DetectOptions) -> list[Source]:
    """The sources as the workers get them: joined to a mosaic if asked, and reachable from anywhere."""
    if not sources:
        raise UsageError("No input was given. Name a raster, or a folder of them.")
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
