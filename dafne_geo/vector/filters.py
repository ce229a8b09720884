"""Choosing among stored detections by score, class, length and place."""

import json
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import shapely
from numpy.typing import NDArray

from dafne_geo.class_names import class_key
from dafne_geo.errors import DafneError
from dafne_geo.options.export import FilterOptions
from dafne_geo.vector.area import Area, read_area
from dafne_geo.vector.coverage import Coverage, coverage_of
from dafne_geo.vector.detections import DetectionBatch
from dafne_geo.vector.fields import HEADING
from dafne_geo.vector.measures import remeasured
from dafne_geo.vector.reading import Layer


@dataclass(frozen=True)
class Filters:
    """The filter `options` of a command, with the `area` that they name."""

    options: FilterOptions
    area: Area | None

    @classmethod
    def from_options(cls, options: FilterOptions) -> Self:
        """Read the area of interest, if there is one."""
        return cls(options, read_area(options.aoi, options.bbox))

    def apply(self, batch: DetectionBatch) -> DetectionBatch:
        """The objects that pass. Those that a review accepted or drew pass whatever their score."""
        if not len(batch.names):
            return batch
        names, name_numbers = np.unique(batch.names, return_inverse=True)
        asked = self._asked_scores(batch.layer, names.tolist())
        min_scores = np.array([asked.get(name, 0.0) for name in names.tolist()])
        keep = (batch.scores >= min_scores[name_numbers]) | batch.confirmed
        keep &= np.array([self._is_wanted(name) for name in names.tolist()])[name_numbers]
        if self.options.min_length is not None or self.options.max_length is not None:
            keep &= self._has_wanted_length(batch.layer)
        if self.area:
            centers = shapely.get_coordinates(shapely.centroid(batch.layer.frame.geometry.values))
            keep &= self.area.contains(centers, batch.layer.crs, batch.layer.label)
        return batch if keep.all() else batch.where(keep)

    def coverage(self, layer: Layer) -> Coverage | None:
        """The layer's coverage as it is after filtering. None if the layer records none."""
        if (coverage := coverage_of(layer)) is None:
            return None
        asked = self._asked_scores(layer, list(coverage.min_scores))
        min_scores = {
            name: max(stored, asked.get(name, 0.0))
            for name, stored in coverage.min_scores.items()
            if self._is_wanted(name)
        }
        coverage = replace(coverage, min_scores=min_scores)
        for shape, crs in self.area.limits() if self.area else ():
            converted = coverage.to_crs(crs)
            cut = converted.with_shapes(shapely.intersection(converted.shapes, shape))
            coverage = cut.to_crs(coverage.crs)
        return coverage

    def score_warning(self, layer: Layer) -> str | None:
        """Tells the user if a lower score is asked for than the layer was stored at."""
        stored = {n: score for n, score in _stored_scores(layer).items() if self._is_wanted(n)}
        asked = self._asked_scores(layer, list(stored))
        higher = {name: stored[name] for name, score in asked.items() if score < stored[name]}
        if not higher:
            return None
        low, high = min(higher.values()), max(higher.values())
        scores = f"{low:g}" if low == high else f"{low:g} to {high:g}, depending on the class"
        which = f" for {', '.join(higher)}" if len(higher) < min(len(stored), 4) else ""
        return (
            f"{layer.label} was stored with a minimum score of {scores}{which}, so objects with "
            "lower scores are missing. To get them, detect again with a lower minimum score."
        )

    def _is_wanted(self, name: str) -> bool:
        return not self.options.classes or class_key(name) in map(class_key, self.options.classes)

    def _asked_scores(self, layer: Layer, names: list[str]) -> dict[str, float]:
        """The minimum score for each of these classes. Empty if the options set none."""
        min_score, offset = self.options.min_score, self.options.score_offset
        if offset is None:
            return {} if min_score is None else dict.fromkeys(names, min_score)
        try:
            by_class = json.loads(layer.metadata.get("default_scores", "{}"))
            defaults = {n: float(by_class.get(n, layer.metadata["default_score"])) for n in names}
        except (KeyError, ValueError, TypeError, AttributeError):
            raise DafneError(
                f"{layer.label} does not store the model's default scores. "
                "Give --min-score in place of --score-offset.",
                "bad_layer",
            ) from None
        return {n: min(max(round(score + offset, 6), 0), 1) for n, score in defaults.items()}

    def _has_wanted_length(self, layer: Layer) -> NDArray[np.bool_]:
        from pandas import to_numeric

        field = layer.field("length_m") or "length_m"
        only_lengths = layer.frame.reindex(
            columns=[field, "geometry", *filter(None, [layer.field(HEADING)])]
        )
        measured = remeasured(replace(layer, frame=only_lengths)).frame[field]
        lengths = np.array(to_numeric(measured, errors="coerce"), float)
        if np.isnan(lengths).all():
            raise DafneError(
                f"{layer.label} has no lengths in metres, so --min-length and --max-length cannot "
                "apply. Run detect with --assign-pixel-size.",
                "not_georeferenced",
            )
        return (lengths >= (self.options.min_length or 0)) & (
            lengths <= (self.options.max_length or np.inf)
        )


def _stored_scores(layer: Layer) -> dict[str, float]:
    """The lowest stored score of each class. A layer of version 0.3 has one in its settings."""
    if coverage := coverage_of(layer):
        return coverage.min_scores
    try:
        score = float(json.loads(layer.metadata["settings"])["min_score"])
        score = max(score, float(layer.metadata.get("exported_min_score", 0)))
    except (KeyError, ValueError, TypeError):
        return {}
    return dict.fromkeys(layer.metadata.get("classes", "").split("\n"), score)
