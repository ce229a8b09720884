"""One scene's way through a job: its windows, and then its rows."""

import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Self

import numpy as np
import shapely

from dafne_geo.detection.area import Area
from dafne_geo.detection.detector import Detector
from dafne_geo.detection.measuring import ROWS_IN_A_PART, Rows, measure
from dafne_geo.detection.stitching import stitch
from dafne_geo.geometry.boxes import Boxes
from dafne_geo.jobs.store import Store, Tally
from dafne_geo.raster.georeference import Georeference
from dafne_geo.raster.grid import Grid
from dafne_geo.raster.opening import Source
from dafne_geo.raster.scene import Scene
from dafne_geo.raster.windows import Window
from dafne_geo.sources.fingerprint import fingerprint


@dataclass(frozen=True)
class Plan:
    """What is to be done on a scene, whose fingerprint is `key`.

    Attributes:
        areas_px: The polygons of interest that touch it, by number; None without an area.
    """

    source: Source
    key: str
    grid: Grid
    georeference: Georeference
    windows: list[Window]
    areas_px: dict[int, shapely.Geometry] | None
    started: float = field(default_factory=time.monotonic)

    @classmethod
    def of(cls, source: Source, scene: Scene, detector: Detector, area: Area | None) -> Self:
        """Windows outside the area, on blank ground or between a mosaic's tiles, are left out."""
        areas_px = area.on(scene) if area else None
        wanted_px = scene.imagery_px
        if areas_px is not None:
            within = shapely.union_all(list(areas_px.values()))
            wanted_px = within if wanted_px is None else within & wanted_px
        windows = detector.windows(scene, wanted_px)
        if source.tiles:
            tiles = shapely.STRtree(shapely.transform(source.footprints, scene.grid.from_source))
            windows = [window for window in windows if len(tiles.query(window.footprint()))]
        return cls(
            source, fingerprint(source, scene), scene.grid, scene.georeference, windows, areas_px
        )

    def finish(self, store: Store, detector: Detector, classes: tuple[str, ...]) -> Tally:
        """Stitch the saved windows, and save the objects of `classes` as the scene's rows."""
        tally = Tally()
        store.save_scene(self.key, self._rows(store, detector, classes, tally), tally)
        return tally

    def _rows(
        self, store: Store, detector: Detector, classes: tuple[str, ...], tally: Tally
    ) -> Iterator[Rows]:
        names = np.array(detector.card.classes)
        wanted = np.isin(names, classes)
        order = sorted(range(len(self.windows)), key=lambda number: -self.windows[number].reduction)
        results = ((self.windows[number], store.window(self.key, number)) for number in order)
        counts: Counter[str] = Counter()
        by_area: dict[str, Counter[str]] = {}
        for boxes in _in_parts(stitch(detector, results)):
            keep = wanted[boxes.classes]
            if self.areas_px:
                centers = shapely.STRtree(shapely.points(boxes.corners_px.mean(axis=1)))
                within = np.zeros(len(boxes), bool)
                for number, shape in self.areas_px.items():
                    held = centers.query(shape, predicate="intersects")
                    within[held] = True
                    by_area.setdefault(str(number), Counter()).update(
                        names[boxes.classes[held[keep[held]]]].tolist()
                    )
                keep &= within
            if keep.any():
                counts.update(names[boxes.classes[keep]].tolist())
                yield self._with_tiles(
                    measure(boxes[keep], self.grid, self.georeference, detector.quads)
                )
        tally.counts = dict(counts.most_common())
        tally.by_area = {number: dict(found) for number, found in by_area.items()}
        tally.seconds = round(time.monotonic() - self.started, 3)

    def _with_tiles(self, rows: Rows) -> Rows:
        """In a mosaic, an object's source is the tile under its center."""
        if self.source.tiles:
            tiles = shapely.STRtree(self.source.footprints)
            rows["tile"] = tiles.nearest(shapely.points(rows["corners_px"].mean(axis=1)))
            rows["corners_px"] -= shapely.bounds(tiles.geometries)[rows["tile"], None, :2]
        return rows


def _in_parts(stream: Iterator[Boxes]) -> Iterator[Boxes]:
    """The same boxes in parts that are large enough to vectorise, and no larger."""
    waiting = Boxes.join()
    for boxes in stream:
        waiting = Boxes.join([waiting, boxes]) if len(boxes) else waiting
        while len(waiting) >= ROWS_IN_A_PART:
            yield waiting[:ROWS_IN_A_PART]
            waiting = waiting[ROWS_IN_A_PART:]
    if len(waiting):
        yield waiting
