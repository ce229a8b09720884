"""Taking a job's scenes through its workers, and saving what comes back."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain

from dafne_geo.detection.area import Area
from dafne_geo.errors import DafneError
from dafne_geo.events import Event, Listener
from dafne_geo.geometry.boxes import Boxes
from dafne_geo.jobs.plan import Plan
from dafne_geo.jobs.store import Store
from dafne_geo.jobs.summary import Outcome
from dafne_geo.jobs.worker import Answer, ScenePool, Task
from dafne_geo.raster.opening import Source, is_virtual
from dafne_geo.raster.scene import Scene


@dataclass
class _Underway:
    source: Source
    plan: Plan | None = None
    error: str | None = None
    windows_done: int = 0


@dataclass
class Sweep:
    """Plans scenes just ahead of the workers, so that memory does not grow with their number.

    Attributes:
        check: Sees each plan before its first window runs, and may refuse that scene.
        admit: Sees it next, and may refuse the whole job.
    """

    sources: Sequence[Source]
    scenes: ScenePool
    store: Store
    area: Area | None
    classes: tuple[str, ...]
    listener: Listener
    check: Callable[[Plan], None]
    admit: Callable[[Plan], None]
    _sent: deque[tuple[_Underway, int]] = field(default_factory=deque)
    _described: set[str] = field(default_factory=set)
    _seen_early: list[Task | None] = field(default_factory=list)
    _notes: deque[str] = field(default_factory=deque)

    def __post_init__(self) -> None:
        self._tasks = self._plan_tasks()

    def upcoming(self) -> Iterator[Task | None]:
        """A look at the tasks that `run` will give out, to be taken before it starts."""
        for task in self._tasks:
            self._seen_early.append(task)
            yield task

    def run(
        self, workers: Callable[[Iterable[Task | None]], Iterator[Answer]]
    ) -> Iterator[Outcome]:
        """Yield each source's outcome, in order."""
        finished, total = 0, len(self.sources)
        for answer in workers(self._announced()):
            scene, number = self._sent.popleft()
            if isinstance(answer, DafneError):
                scene.error = scene.error or str(answer)
            elif isinstance(answer, Boxes) and scene.plan:
                self.store.save_window(scene.plan.key, number, answer)
                scene.windows_done += 1
                share = scene.windows_done / len(scene.plan.windows)
                self.listener(Event("progress", round(finished + share, 6), total))
            else:
                outcome = self._conclude(scene)
                finished += 1
                yield outcome
                counts = outcome.tally.counts if outcome.tally else None
                self.listener(
                    Event(
                        "error" if outcome.error else "scene",
                        finished,
                        total,
                        message=outcome.error or scene.source.name,
                        source=scene.source.name,
                        counts=counts,
                    )
                )

    def _announced(self) -> Iterator[Task | None]:
        """Notes wait for this, since scenes may be planned before the job says that it starts."""
        for task in chain(self._seen_early, self._tasks):
            while self._notes:
                self.listener(Event("progress", message=self._notes.popleft()))
            yield task

    def _plan_tasks(self) -> Iterator[Task | None]:
        detector = self.scenes.detector
        for source in self.sources:
            scene = _Underway(source)
            try:
                with self.scenes.borrow(source) as opened:
                    plan = Plan.of(source, opened, detector, self.area)
                    self._describe(opened)
                self.check(plan)
                scene.plan = plan
            except DafneError as error:
                scene.error = str(error)
            if scene.plan:
                self.admit(scene.plan)
            if scene.plan and self.store.tally(scene.plan.key) is None:
                saved = self.store.saved_windows(scene.plan.key)
                scene.windows_done = len(saved)
                for number, window in enumerate(scene.plan.windows):
                    if number not in saved and not scene.error:
                        self._sent.append((scene, number))
                        yield Task(source, window)
            self._sent.append((scene, -1))
            yield None

    def _describe(self, scene: Scene) -> None:
        """Say how scenes are read, once for each choice of bands."""
        bands = ",".join(map(str, scene.bands))
        size = (
            f"at {scene.grid.pixel_size_m:.2g} m"
            if scene.grid.pixel_size_m
            else "in its own pixels"
        )
        way = f"band{'s' * (len(scene.bands) > 1)} {bands} {size}"
        if bands not in self._described:
            self._described.add(bands)
            self._notes.append(f"Reading {scene.name}: {way}.")

    def _conclude(self, scene: _Underway) -> Outcome:
        plan = scene.plan
        if scene.error or plan is None:
            # A damaged file will have changed before it works. A server may simply come back.
            if plan and not is_virtual(scene.source.location):
                self.store.forget_windows(plan.key)
            return Outcome(scene.source, error=scene.error)
        saved = self.store.tally(plan.key)
        tally = saved or plan.finish(self.store, self.scenes.detector, self.classes)
        return Outcome(
            scene.source, plan.key, plan.georeference, tally, bool(saved), plan.areas_px == {}
        )
