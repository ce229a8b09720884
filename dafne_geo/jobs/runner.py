"""Taking a job's scenes through its workers, and saving the results."""

import os
import time
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from dafne_geo.detection.imagery import scene_coverage
from dafne_geo.detection.plan import ScenePlan, plan_scene
from dafne_geo.detection.settings import Settings
from dafne_geo.detection.stitching import stitch
from dafne_geo.detection.table import is_from_stac, tabulate_in_parts
from dafne_geo.errors import DafneError
from dafne_geo.events import Event, Listener, warning
from dafne_geo.jobs.delivery import Delivery
from dafne_geo.jobs.history import file_stamp, side_files_of
from dafne_geo.jobs.records import Counts, Footprint, Outcome, SceneRecord, absolute_names
from dafne_geo.jobs.scenes import ScenePool
from dafne_geo.jobs.store import Store
from dafne_geo.jobs.workers import Executor, Pending, Result, Task
from dafne_geo.raster.opening import is_virtual
from dafne_geo.raster.scene import Scene
from dafne_geo.sources.fingerprint import fingerprint
from dafne_geo.sources.source import Source
from dafne_geo.vector.area import Area
from dafne_geo.zoo.card import Card

_MAX_ACTIVE_SCENES = 1024


@dataclass(frozen=True)
class Search:
    """What a job looks for in every scene, and where."""

    card: Card
    settings: Settings
    area: Area | None


@dataclass
class _ActiveScene:
    """A scene that was started and is not yet finished.

    Attributes:
        earlier: Its result from an earlier run, which may be of an older version of the file.
        plan: None if it could not be opened, or if `earlier` is still valid.
        record: What is saved with its objects; None without a plan.
        missing: The numbers of the windows whose results are not saved yet.
    """

    source: Source
    earlier: SceneRecord | None
    plan: ScenePlan | None = None
    record: SceneRecord | None = None
    missing: set[int] = field(default_factory=set)
    failure: DafneError | None = None
    started: float = field(default_factory=time.monotonic)


_Chunk = list[tuple[_ActiveScene, int, Task]]


@dataclass
class Runner:
    """Runs scenes in order. It plans them only just ahead of the workers, to bound its memory."""

    search: Search
    scenes: ScenePool
    store: Store
    executor: Executor
    delivery: Delivery
    listener: Listener

    def __post_init__(self) -> None:
        self._total = 0
        self._outcomes: list[Outcome] = []
        self._active: deque[_ActiveScene] = deque()
        self._unsent: _Chunk = []
        self._pending: deque[tuple[_Chunk, Pending]] = deque()
        self._reported: set[object] = set()

    def run(self, sources: Sequence[Source], finished: Sequence[SceneRecord]) -> list[Outcome]:
        """The outcome of each source, given the scenes that earlier runs have `finished`."""
        self._total = len(sources)
        earlier = {tuple(record.files): record for record in finished}
        for source in sources:
            scene = self._start(source, earlier.get(tuple(absolute_names(source))))
            self._active.append(scene)
            self._queue_windows(scene)
            if len(self._active) > _MAX_ACTIVE_SCENES:
                self._send()
                self._receive(leave_pending=0)
            self._finish_ready_scenes()
        self._send()
        self._receive(leave_pending=0)
        return self._outcomes

    def _start(self, source: Source, earlier: SceneRecord | None) -> _ActiveScene:
        scene = _ActiveScene(source, earlier)
        try:
            with self.scenes.borrow(source) as opened:
                plan, record = self._plan(source, opened)
                bands, reading = opened.bands, _describe_reading(opened)
            self.delivery.check_scene(record)
        except DafneError as error:
            scene.failure = DafneError(error.message, error.code)  # Without its stack frames.
            return scene
        self.delivery.check_merging(record)
        self._report_once(bands, Event("progress", message=reading))
        if plan.too_small_message:
            self._report_once(plan.too_small, warning(plan.too_small_message, "too_small"))
        if not earlier or earlier.fingerprint != record.fingerprint:
            scene.plan, scene.record = plan, record
            saved = self.store.saved_windows(record.fingerprint)
            scene.missing = set(range(len(plan.windows))) - saved
        return scene

    def _plan(self, source: Source, scene: Scene) -> tuple[ScenePlan, SceneRecord]:
        search = self.search
        areas_px = search.area.on(scene) if search.area else None
        plan = plan_scene(scene, search.card, search.settings, areas_px, source.footprints)
        side_files = side_files_of(source, scene)
        return plan, SceneRecord(
            fingerprint(source, scene),
            source.name,
            absolute_names(source),
            Footprint.of(scene),
            source.time or scene.time,
            is_from_stac(source),
            outside_area=areas_px == {},
            too_small=list(plan.too_small),
            side_files=side_files,
            stamp=file_stamp(source, side_files),
        )

    def _queue_windows(self, scene: _ActiveScene) -> None:
        """Send the missing windows to the workers, and wait whenever they have enough to do."""
        for number in sorted(scene.missing):
            if scene.plan is None or scene.failure:
                break
            task = Task(scene.source, scene.plan.config, scene.plan.windows[number])
            self._unsent.append((scene, number, task))
            if len(self._unsent) == self.executor.chunk_size:
                self._send()
                self._receive(leave_pending=self.executor.capacity())

    def _send(self) -> None:
        if self._unsent:
            future = self.executor.submit([task for _, _, task in self._unsent])
            self._pending.append((self._unsent, future))
            self._unsent = []

    def _receive(self, leave_pending: int) -> None:
        """Wait for the oldest chunks, and save their results."""
        while len(self._pending) > leave_pending:
            chunk, future = self._pending.popleft()
            for (scene, number, _), result in zip(chunk, future.result(), strict=True):
                self._save_window(scene, number, result)
                self._finish_ready_scenes()

    def _save_window(self, scene: _ActiveScene, number: int, result: Result) -> None:
        if isinstance(result, DafneError):
            scene.failure = scene.failure or result
        elif scene.plan and scene.record and not scene.failure:
            self.store.save_window(scene.record.fingerprint, number, result)
            scene.missing.remove(number)
            done = len(self._outcomes) + 1 - len(scene.missing) / len(scene.plan.windows)
            self.listener(Event("progress", round(done, 6), self._total))

    def _finish_ready_scenes(self) -> None:
        while self._active and (self._active[0].failure or not self._active[0].missing):
            outcome = self._finish(self._active.popleft())
            self._outcomes.append(outcome)
            if outcome.record:
                self.delivery.write_scene(outcome)
            self.listener(_outcome_event(outcome, len(self._outcomes), self._total))

    def _finish(self, scene: _ActiveScene) -> Outcome:
        source, plan, record = scene.source, scene.plan, scene.record
        if plan and record and not scene.failure:
            results = (self.store.window(record.fingerprint, n) for n in plan.stitching_order)
            imagery = scene_coverage(plan, source, self.store.imagery_px(record.fingerprint))
            seconds = round(time.monotonic() - scene.started, 3)
            record = replace(record, seconds=seconds, imagery=imagery)
            tables = tabulate_in_parts(plan, source, stitch(plan, results))
            self.store.save_scene(record, tables, replaces=scene.earlier)
            return Outcome(source, record, Counts.of(self.store.tables(record)))

        is_out_of_reach = is_virtual(source.location) or not os.path.exists(source.location)
        if record and not is_out_of_reach:
            # A damaged file has to change before it works, whereas a server may simply come back.
            self.store.delete_windows(record.fingerprint)
        if scene.earlier is None:
            return Outcome(source, failure=scene.failure)
        self.delivery.check_merging(scene.earlier)
        if scene.failure:
            note = f"{source.name} cannot be read now. Its objects from the earlier run are kept."
            self.listener(warning(note, "kept_earlier"))
        counts = Counts.of(self.store.tables(scene.earlier))
        return Outcome(
            source, scene.earlier, counts, True, None if is_out_of_reach else scene.failure
        )

    def _report_once(self, topic: object, event: Event) -> None:
        if topic not in self._reported:
            self._reported.add(topic)
            self.listener(event)


def _outcome_event(outcome: Outcome, done: int, total: int) -> Event:
    name = outcome.source.name
    if failure := outcome.failure:
        return Event("error", done, total, message=failure.message, code=failure.code, source=name)
    counts = dict(outcome.counts.by_class.most_common())
    return Event("scene", done, total, message=name, source=name, counts=counts)


def _describe_reading(scene: Scene) -> str:
    bands = f"band{'s' * (len(scene.bands) > 1)} {','.join(map(str, scene.bands))}"
    size_m = scene.grid.pixel_size_m
    size = f"at {size_m:.2g} m" if size_m else "in its own pixels"
    if size_m and scene.enlargement > 1:
        size += f", and at {size_m / scene.enlargement:.2g} m where there may be small objects"
    return f"Reading {scene.name}: {bands} {size}."
