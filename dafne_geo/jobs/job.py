"""A whole job: from inputs and options to an output and a summary."""

import hashlib
import json
import os
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from dataclasses import replace
from importlib import import_module
from pathlib import Path

import shapely

from dafne_geo import extras
from dafne_geo.detection.area import read_area
from dafne_geo.detection.detector import Detector
from dafne_geo.errors import DafneError, UsageError
from dafne_geo.events import Event, Listener
from dafne_geo.files import exclusive
from dafne_geo.jobs.delivery import Destination, Results, refuse_mixture
from dafne_geo.jobs.plan import Plan
from dafne_geo.jobs.remote import Briefing, Crew, processes
from dafne_geo.jobs.reports import check_reports, write_preview, write_summary
from dafne_geo.jobs.store import Store, own_outputs
from dafne_geo.jobs.summary import Outcome, Summary
from dafne_geo.jobs.sweep import Sweep
from dafne_geo.jobs.worker import ScenePool, Worker
from dafne_geo.options import DetectOptions
from dafne_geo.raster.georeference import parse_crs
from dafne_geo.raster.opening import is_virtual
from dafne_geo.raster.scene import Reading
from dafne_geo.runtimes.devices import load_runtime, resolve_device, unused_gpu_advice
from dafne_geo.sources.inputs import find_sources
from dafne_geo.sources.virtual import mosaic
from dafne_geo.vector.export import choose_classes
from dafne_geo.vector.features import Features
from dafne_geo.version import __version__
from dafne_geo.zoo.folder import open_model

# The options that decide which objects are found, beside the model, the classes and the area.
_DECISIVE = {
    "bands",
    "resolution",
    "window",
    "mosaic",
    "assign_crs",
    "shape",
    "tta",
    "precision",
    "bbox",
}


class Job:
    """Everything that can be checked without running the model is checked on construction."""

    def __init__(
        self,
        inputs: Sequence[str | os.PathLike[str]],
        output: str | os.PathLike[str] | None,
        options: DetectOptions,
        listener: Listener,
    ) -> None:
        self.started = time.monotonic()
        self.options, self.listener = options, listener
        self.model = open_model(options.model)
        card = self.model.card
        self.classes = choose_classes(options.classes, card.classes)
        min_score = card.inference.default_score if options.min_score is None else options.min_score
        self.detector = Detector(
            card, min_score, options.window, options.tta, options.shape == "quad"
        )
        self._check_options()
        self.reading = Reading(
            options.bands, options.resolution, card.inference.pixel_size_m, options.assign_crs
        )
        own_files = [Path(path) for path in (output, options.preview) if path]
        self.sources = find_sources(inputs, own_files)
        if not self.sources:
            raise UsageError("No input was given. Name a raster, or a folder of them.")
        if options.mosaic and len(self.sources) > 1:
            self.sources = mosaic(self.sources, options.bands, bool(options.assign_crs))
        self.area = read_area(options.aoi, options.bbox)
        self.destination = Destination.of(output, self.sources, options) if output else None
        check_reports(options, self.sources)
        if options.scheduler:
            # The workers have working folders of their own.
            self.sources = [
                source
                if is_virtual(source.location)
                else replace(source, location=os.path.abspath(source.location))
                for source in self.sources
            ]
        self._first: Plan | None = None

    def _check_options(self) -> None:
        options, inference = self.options, self.model.card.inference
        for crs in filter(None, (options.crs, options.assign_crs)):
            parse_crs(crs)
        least = 2 * inference.halo_px + 2 * self.model.card.architecture.alignment_px
        if (
            options.window is not None
            and inference.fixed_window
            and options.window != inference.window_px
        ):
            raise UsageError(
                f"This model works on windows of {inference.window_px} pixels only. Leave out --window."
            )
        if options.window is not None and options.window < least:
            raise UsageError(f"--window: this model needs at least {least} pixels.")

    def run(self, collect: Callable[[Features], None] | None = None) -> Summary:
        """Do what is left to do, and write the output. `collect` is also given the merged layer.

        Scenes that fail are in the summary, and the others are written.
        """
        destination, options = self.destination, self.options
        with ExitStack() as stack:
            if destination:
                stack.enter_context(exclusive(destination.anchor))
            store = stack.enter_context(self._saved_work())
            scenes = ScenePool(self.reading, self.detector)
            stack.callback(scenes.close)
            results = Results(store, self.model.card.classes, self.classes, self._metadata())
            outcomes, device = self._sweep(scenes, results, merging=collect is not None)
            done = [outcome for outcome in outcomes if not outcome.error]
            if self.area and done and all(outcome.outside_area for outcome in done):
                store.clear()
                missed = done[0].source.name if len(done) == 1 else "every scene"
                raise DafneError(
                    f"The area of {self.area.label} misses {missed}. Check its place and its CRS."
                )
            if done and destination and destination.merged:
                results.write(destination.merged, done, options.overwrite)
            if done and collect:
                collect(results.features(done))
            if done and options.preview:
                shown = next(outcome for outcome in done if not outcome.outside_area)
                write_preview(options.preview, scenes, store, shown, self.area)
            names = self.area.names if self.area else []
            seconds = time.monotonic() - self.started
            summary = Summary(
                outcomes, names, self.model.card.name, device, self.detector.min_score, seconds
            )
            if options.summary:
                write_summary(options.summary, summary)
            if not summary.failures:
                store.clear()
        if done:
            wrote = f"Wrote {destination.path}." if destination else None
            self.listener(
                Event("done", len(outcomes), len(outcomes), device, wrote, counts=summary.counts)
            )
        return summary

    @contextmanager
    def _saved_work(self) -> Iterator[Store]:
        path = self.destination.work if self.destination else None
        area = (
            (shapely.to_wkb(self.area.polygons).tolist(), str(self.area.crs)) if self.area else None
        )
        digest = hashlib.sha256(repr((self._metadata(), area)).encode()).hexdigest()
        outputs = self.destination.outputs if self.destination else []
        try:
            own = own_outputs(path, digest) or set()
            for output in outputs:
                output.refuse_to_replace(
                    self.options.overwrite or (output.path.name, output.stamp()) in own
                )
            store = Store(path, digest, self.options.restart)
            try:
                yield store
            finally:
                store.close()
        except sqlite3.Error as error:
            raise DafneError(
                f"{path or 'A temporary file'} cannot be written: {error}. "
                "Check the free space, and run again."
            ) from error

    def _metadata(self) -> dict[str, str]:
        card = self.model.card
        settings = self.options.model_dump(include=_DECISIVE) | {
            "min_score": self.detector.min_score,
            "classes": self.options.classes and self.classes,
        }
        return {
            "software": f"dafne-geo {__version__}",
            "model": card.name,
            "model_sha256": self.model.digest,
            "terms": card.terms,
            "classes": "\n".join(card.classes),
            "default_score": str(card.inference.default_score),
            "settings": json.dumps(settings, ensure_ascii=False),
        }

    def _sweep(
        self, scenes: ScenePool, results: Results, merging: bool
    ) -> tuple[list[Outcome], str]:
        destination = self.destination

        def admit(plan: Plan) -> None:
            self._first = self._first or plan
            merged = destination.merged if destination else None
            if merging or (merged and merged.kind != "dota"):
                refuse_mixture(*((p.source.name, p.georeference) for p in (self._first, plan)))
            if merged:
                merged.crs_for(plan.georeference.crs, plan.source.name)

        def check(plan: Plan) -> None:
            if destination and destination.by_scene:
                destination.by_scene[plan.source.name].crs_for(
                    plan.georeference.crs, plan.source.name
                )

        outcomes = []
        sweep = Sweep(
            self.sources,
            scenes,
            results.store,
            self.area,
            self.classes,
            self.listener,
            check,
            admit,
        )
        with ThreadPoolExecutor(1) as aside, self._workers(sweep, aside) as workers:
            if destination:
                # Beside the network, where it need not hold up the end of the job.
                aside.submit(import_module, "pyogrio")
            advice = unused_gpu_advice() if self.options.device == "auto" else None
            self.listener(Event("start", 0, len(self.sources), workers.device, advice))
            for outcome in sweep.run(workers.run):
                if (
                    destination
                    and destination.by_scene
                    and not (outcome.error or outcome.outside_area)
                ):
                    results.write(
                        destination.by_scene[outcome.source.name], [outcome], self.options.overwrite
                    )
                outcomes.append(outcome)
        return outcomes, workers.device

    def _workers(self, sweep: Sweep, aside: Executor) -> AbstractContextManager[Worker | Crew]:
        options = self.options
        briefing = Briefing(self.reading, self.detector, options.device, options.precision)
        if options.scheduler:
            extras.require("cluster", "--scheduler")
            from dafne_geo.jobs.cluster import cluster

            return cluster(briefing, self.model, options.scheduler)
        device = resolve_device(options.device)
        if options.workers and options.workers > 1:
            return processes(briefing, self.model, options.workers)
        loading = aside.submit(load_runtime, self.model, device, options.precision)
        return nullcontext(Worker.once_loaded(sweep.scenes, loading, sweep.upcoming()))
