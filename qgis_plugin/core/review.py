"""The objects under review, and carrying verdicts over to a new result."""

from __future__ import annotations

import itertools
import json
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCsException,
    QgsFeature,
    QgsFeatureRequest,
    QgsGeometry,
    QgsProject,
    QgsSpatialIndex,
    QgsVectorLayer,
)

from .boxes import HEADING, number_in, text_in
from .geopackage import read_metadata
from .result import ACCEPTED, DRAWN, REJECTED
from .store import Store, Values, whole_file
from .vectors import REVIEW

_SAME_OBJECT_IOU = 0.5


@dataclass(frozen=True)
class Item:
    """An object under review. One that was drawn has no `score`."""

    identity: int
    name: str
    score: float | None
    verdict: str

    @classmethod
    def of(cls, feature: QgsFeature) -> Item:
        """From a feature of a layer of detections."""
        verdict = text_in(feature, REVIEW).lower()
        return cls(feature.id(), text_in(feature, "class"), number_in(feature, "score"), verdict)


class Review:
    """The objects that a layer shows, and those that were rejected, by their ids in `items`."""

    def __init__(self, store: Store) -> None:
        self.store = store
        request = QgsFeatureRequest().setFlags(QgsFeatureRequest.Flag.NoGeometry)
        self.items = {f.id(): Item.of(f) for f in store.layer.getFeatures(request)}
        self.items |= {feature.id(): Item.of(feature) for feature in judged_features(store.layer)}

    def update(self, identities: Iterable[int]) -> None:
        """Read these features again."""
        identities = list(identities)
        for identity in identities:
            self.items.pop(identity, None)
        self.items |= {f.id(): Item.of(f) for f in self.store.features(identities)}

    def progress(self) -> dict[str, tuple[int, int]]:
        """How many objects of each class have a verdict, and how many it has; the largest class first."""
        judged = Counter(item.name for item in self.items.values() if item.verdict)
        totals = Counter(item.name for item in self.items.values())
        return {name: (judged[name], total) for name, total in totals.most_common()}

    def of_class(self, name: str, best_first: bool) -> list[Item]:
        """The class's objects by score, and then those that were drawn."""
        sign = -1 if best_first else 1
        return sorted(
            (item for item in self.items.values() if item.name == name),
            key=lambda item: (item.score is None, sign * (item.score or 0), item.identity),
        )


def judged_features(layer: QgsVectorLayer) -> list[QgsFeature]:
    """The features that have a verdict, whatever the layer's filter hides."""
    if layer.fields().lookupField(REVIEW) < 0:
        return []
    request = QgsFeatureRequest().setFilterExpression(f"{REVIEW} <> ''")
    return [feature for feature in whole_file(layer).getFeatures(request) if feature.hasGeometry()]


def carry_verdicts(earlier: Iterable[QgsVectorLayer], store: Store) -> int:
    """Copy verdicts on the same rasters into a new result, as one step, and return their number.

    A rejected box rejects the new detection of its class that overlaps it. An accepted or drawn box
    replaces such a detection of any class, and is added if the new run has missed it. Where the
    `earlier` layers disagree, the first one holds.
    """
    layer, file = store.layer, whole_file(store.layer)
    searched = _searched_areas(layer)
    changes: dict[int, Values] = {}
    new: list[Values] = []
    taken = QgsSpatialIndex(QgsSpatialIndex.Flag.FlagStoreFeatureGeometries)
    numbers = itertools.count()
    for old_layer in earlier:
        to_new = QgsCoordinateTransform(old_layer.crs(), layer.crs(), QgsProject.instance())
        carried = []
        for old in judged_features(old_layer):
            shape, item, source = old.geometry(), Item.of(old), text_in(old, "source")
            try:
                shape.transform(to_new)
            except QgsCsException:
                continue
            if source not in searched or not searched[source].intersects(shape.centroid()):
                continue
            if any(
                _is_same(shape, taken.geometry(i)) for i in taken.intersects(shape.boundingBox())
            ):
                continue
            carried.append(shape)
            same = [
                feature
                for feature in file.getFeatures(QgsFeatureRequest(shape.boundingBox()))
                if feature.id() not in changes and _is_same(shape, feature.geometry())
            ]
            if item.verdict == REJECTED:
                alike = (feature for feature in same if text_in(feature, "class") == item.name)
                changes |= {feature.id(): {REVIEW: REJECTED} for feature in alike}
                continue
            values = store.shape_values(shape, number_in(old, HEADING)) | {"class": item.name}
            if same:
                best = max(same, key=lambda feature: number_in(feature, "score") or 0)
                changes[best.id()] = values | {REVIEW: ACCEPTED}
            else:
                new.append(values | {REVIEW: DRAWN, "source": source})
        for shape in carried:
            feature = QgsFeature(next(numbers))
            feature.setGeometry(shape)
            taken.addFeature(feature)
    store.change(changes, new)
    return len(changes) + len(new)


def _is_same(first: QgsGeometry, second: QgsGeometry) -> bool:
    shared = first.intersection(second).area()
    return bool(shared > _SAME_OBJECT_IOU * (first.area() + second.area() - shared))


def _searched_areas(layer: QgsVectorLayer) -> dict[str, QgsGeometry]:
    """Where the run has looked, by the name of the raster, in the layer's CRS."""
    areas: dict[str, QgsGeometry] = {}
    with suppress(KeyError, ValueError, TypeError, QgsCsException):
        coverage = json.loads(read_metadata(layer)["coverage"])
        crs = QgsCoordinateReferenceSystem.fromWkt(coverage["crs"] or "")
        for scene in coverage["scenes"]:
            area = QgsGeometry.fromWkt(scene["shape"])
            area.transform(QgsCoordinateTransform(crs, layer.crs(), QgsProject.instance()))
            areas[scene["source"]] = area
    return areas
