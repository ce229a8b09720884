"""The objects of two dates in one frame, each with its change."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

import numpy as np
import pandas
import shapely

from dafne_geo.analysis.changes import CHANGES, Sightings, find_changes
from dafne_geo.analysis.pair import Pair
from dafne_geo.analysis.styles import CHANGE_COLOURS
from dafne_geo.analysis.views import to_grid
from dafne_geo.errors import DafneError
from dafne_geo.events import Listener, warning
from dafne_geo.geometry.quads import Floats, transform
from dafne_geo.raster.areas import to_map
from dafne_geo.vector.coverage import COVERAGE, Coverage, coverage_of
from dafne_geo.vector.features import Features, Part
from dafne_geo.vector.reading import Layer
from dafne_geo.vector.values import common_schema, fitted, values_of
from dafne_geo.zoo.card import Card

if TYPE_CHECKING:
    from geopandas import GeoDataFrame

# Under this share of the minimum score, most boxes are no objects.
_FAINT_SCORE_RATIO = 2 / 3


@dataclass(frozen=True)
class Comparison:
    """What changed between the scenes of a `pair`.

    Attributes:
        rows: The fields of each object, with `change`.
        corners_px: (N, 4, 2), on the grid of the first scene.
        judged_px: The ground that was compared.
        cut: The number of objects that the edge of the imagery cuts, which were not judged.
        times: When each scene was taken. Empty if that is unknown.
        metadata: That of the first date's detections.
    """

    pair: Pair
    rows: pandas.DataFrame
    corners_px: Floats
    judged_px: shapely.Geometry
    cut: int
    times: tuple[str, str]
    metadata: dict[str, str]

    @classmethod
    def of(
        cls,
        pair: Pair,
        frames: "list[GeoDataFrame]",
        card: Card,
        min_scores: dict[str, float],
        within_px: shapely.Geometry,
        listener: Listener,
    ) -> Self:
        """Compare the two `frames` of detections, each in its scene's own coordinates.

        Args:
            pair: The aligned scenes.
            frames: Their objects, down to a score well under `min_scores`.
            card: That of the model.
            min_scores: The score from which an object of each class is reported.
            within_px: Only objects whose centers are here are reported.
            listener: Is told of classes that only one date can show.
        """
        coverages = [_coverage(frame) for frame in frames]
        before_px = _outline_px(coverages[0], lambda points: to_grid(pair.before, points, None))
        shown_px = before_px & _outline_px(coverages[1], pair.from_after_map)
        if not (shown_px & within_px).area:
            raise no_overlap(pair)
        wanted = _visible_on_both(min_scores, coverages, listener)
        first, second = (
            shapely.get_coordinates(frame.geometry.values).reshape(-1, 5, 2)[:, :4]
            for frame in frames
        )
        sightings = [
            _sightings(frames[0], to_grid(pair.before, first, None), card, wanted),
            _sightings(frames[1], pair.quads_from_after_map(second), card, wanted),
        ]
        *changes, cut = find_changes(sightings[0], sightings[1], shown_px, pair.correlation)
        rows = pandas.concat(
            [frame.drop(columns="geometry") for frame in frames], ignore_index=True
        )
        rows["change"] = np.concatenate(changes)
        corners_px = np.concatenate([some.corners_px for some in sightings])
        centers_px = corners_px.mean(axis=1)
        keep = (rows["change"] != "").to_numpy() & shapely.intersects_xy(within_px, *centers_px.T)
        rows, corners_px = rows[keep].reset_index(drop=True), corners_px[keep]
        before = pair.before
        if before.georeference.on_earth:
            in_source = transform(centers_px[keep], before.grid.to_source)
            rows[["lon", "lat"]] = before.georeference.frames(in_source)[0].round(9)
        times = [max((scene.time for scene in c.scenes), default="") for c in coverages]
        metadata = {key: text for key, text in frames[0].attrs.items() if key != COVERAGE}
        return cls(
            pair, rows, corners_px, shown_px & within_px, cut, (times[0], times[1]), metadata
        )

    def shift(self) -> dict[str, Any]:
        """How far the second scene is off: the mean over the area, and the most that a part differs."""
        low, high = np.reshape(self.judged_px.bounds, (2, 2))
        points_px = low + (high - low) * (np.mgrid[:40, :40].reshape(2, -1).T + 0.5) / 40
        middle_px = shapely.get_coordinates(self.judged_px.point_on_surface())
        points_px = np.vstack(
            [middle_px, points_px[shapely.intersects_xy(self.judged_px, *points_px.T)]]
        )
        shifts = self.pair.shift.at(points_px) @ self.pair.steps_on_ground(middle_px[0]).T
        east, north = (shifts.mean(axis=0).round(2) + 0.0).tolist()
        return {
            "east": east,
            "north": north,
            "varies_by": round(float(np.linalg.norm(shifts - (east, north), axis=1).max()), 1),
            "unit": "m" if self.pair.before.grid.pixel_size_m else "map units",
        }

    def summary(self) -> dict[str, Any]:
        """What `compare --json` prints."""

        def tally(rows: pandas.DataFrame) -> dict[str, int]:
            return {change: int((rows["change"] == change).sum()) for change in CHANGES}

        size_m = self.pair.before.grid.pixel_size_m
        return {
            "total": tally(self.rows),
            "classes": {str(name): tally(rows) for name, rows in self.rows.groupby("class")},
            "shift": self.shift(),
            "area_ha": round(self.judged_px.area * size_m**2 / 1e4, 3) if size_m else None,
            "not_judged": self.cut,
        }

    def features(self, metadata: dict[str, str]) -> Features:
        """The layer `changes`, with this `metadata` in place of entries of the same name."""
        before = self.pair.before
        shapes = shapely.polygons(to_map(before, self.corners_px, None))
        values = values_of(Layer(None, "", self.rows, {}, ""))
        schema = common_schema([values.schema])
        in_source = transform(self.corners_px, before.grid.to_source)
        return Features(
            schema,
            [Part(fitted(values, schema), shapes, before.georeference.crs, in_source)],
            before.georeference.crs,
            tuple(sorted(set(self.rows["class"]))),
            self.metadata | metadata,
            styled_by="change",
            colours=CHANGE_COLOURS,
        )


def no_overlap(pair: Pair) -> DafneError:
    """The error for two scenes that have nothing to compare."""
    return DafneError(
        f"{pair.before.name} and {pair.after.name} have no imagery of the same area, or none within "
        "the area of interest. Check their places and their CRSs.",
        "area_misses",
    )


def _coverage(frame: "GeoDataFrame") -> Coverage:
    coverage = coverage_of(Layer(None, "", frame, frame.attrs, "the detections"))
    assert coverage is not None
    return coverage


def _outline_px(coverage: Coverage, to_px: Callable[[Floats], Floats]) -> shapely.Geometry:
    """Where a date has imagery, on the grid of the first scene."""
    outline = shapely.union_all(coverage.shapes)
    outline = shapely.segmentize(outline, max(outline.length / 64, 1e-9))
    return shapely.transform(outline, to_px).buffer(0)


def _visible_on_both(
    min_scores: dict[str, float], coverages: list[Coverage], listener: Listener
) -> dict[str, float]:
    """The minimum scores of those classes that are not too small for either date's pixels."""
    too_small = {name for c in coverages for scene in c.scenes for name in scene.too_small}
    if too_small >= set(min_scores):
        raise DafneError(
            f"One of the scenes is too coarse to show {', '.join(min_scores)}.", "too_coarse"
        )
    if too_small:
        message = (
            f"Not compared, as too small for a scene's pixels: {', '.join(sorted(too_small))}."
        )
        listener(warning(message, "too_small"))
    return {name: score for name, score in min_scores.items() if name not in too_small}


def _sightings(
    frame: "GeoDataFrame", corners_px: Floats, card: Card, wanted: dict[str, float]
) -> Sightings:
    """One date's detections. Classes that are not `wanted` only confirm one that they resemble."""
    kinds = {name: number for number, name in enumerate(card.classes)}
    kinds |= {name: kinds[group[0]] for group in card.inference.rivals for name in group}
    scores, needed = frame["score"].to_numpy(float), frame["class"].map(wanted).to_numpy(float)
    is_faint = scores < _FAINT_SCORE_RATIO * np.nan_to_num(needed, nan=min(wanted.values()))
    own_kinds = frame["class"].map(kinds).to_numpy(np.int64)
    return Sightings(corners_px, own_kinds, scores >= needed, is_faint)
