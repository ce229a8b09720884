"""A layer of detections in the project: its live filter and its counts."""

from __future__ import annotations

import json
from bisect import bisect_left
from pathlib import Path

from qgis.core import QgsCategorizedSymbolRenderer, QgsFeatureRequest, QgsProject, QgsVectorLayer

from .thresholds import Thresholds
from .vectors import REVIEW, source_parts, unfiltered_source
from .watcher import Failure

ACCEPTED, REJECTED, DRAWN = "accepted", "rejected", "drawn"
_SCORE, _CLASSES = "dafne-geo/min-score", "dafne-geo/classes"
_DEFAULTS = "dafne-geo/default-scores"


def is_detections(layer: object) -> bool:
    """Whether `layer` is a file with classes and scores."""
    if not isinstance(layer, QgsVectorLayer) or layer.providerType() != "ogr":
        return False
    return bool(source_parts(layer)[0]) and all(
        layer.fields().lookupField(name) >= 0 for name in ("class", "score")
    )


def scores_by_class(source: str) -> dict[str, list[float]]:
    """Sorted scores. An accepted or drawn object counts as certain, and a rejected one not at all."""
    layer = QgsVectorLayer(source, "", "ogr")
    reviewed = layer.fields().lookupField(REVIEW) >= 0
    request = QgsFeatureRequest().setFlags(QgsFeatureRequest.Flag.NoGeometry)
    scores: dict[str, list[float]] = {}
    for feature in layer.getFeatures(request):
        verdict = feature[REVIEW] if reviewed else None
        if verdict != REJECTED:
            scores.setdefault(str(feature["class"]), []).append(
                1.0 if verdict else feature["score"] or 0.0
            )
    return {name: sorted(values) for name, values in scores.items()}


def counts_from(scores: dict[str, list[float]], thresholds: Thresholds) -> dict[str, int]:
    """Objects by class, the most frequent first."""
    counts = {
        name: len(values) - bisect_left(values, thresholds.of(name))
        for name, values in scores.items()
    }
    return dict(sorted(((name, n) for name, n in counts.items() if n), key=lambda item: -item[1]))


def add_result(path: Path, default_scores: dict[str, float], found: set[str]) -> QgsVectorLayer:
    """Add the engine's GeoPackage on top, in its own style, with only the `found` classes in the legend."""
    layer = QgsVectorLayer(f"{path}|layername=detections", path.stem, "ogr")
    if not layer.isValid():
        raise Failure(f"QGIS cannot open {path}.")
    renderer = layer.renderer()
    if isinstance(renderer, QgsCategorizedSymbolRenderer):
        for number, category in reversed(list(enumerate(renderer.categories()))):
            if category.value() and category.value() not in found:
                renderer.deleteCategory(number)
    layer.setCustomProperty(_CLASSES, list(default_scores))
    apply_thresholds(layer, Thresholds.at_defaults(default_scores))
    add_on_top(layer)
    return layer


def add_on_top(layer: QgsVectorLayer) -> None:
    """Add `layer` to the project, where no imagery hides it."""
    QgsProject.instance().addMapLayer(layer, False)
    QgsProject.instance().layerTreeRoot().insertLayer(0, layer).setExpanded(True)


def thresholds_of(layer: QgsVectorLayer) -> Thresholds:
    """The minimum scores by which `layer` is filtered. Their position is 0 if it is not."""
    defaults = json.loads(layer.customProperty(_DEFAULTS, "{}"))
    return Thresholds(float(layer.customProperty(_SCORE, 0)), defaults)


def known_classes(layer: QgsVectorLayer) -> list[str]:
    """The model's classes and any others in the layer, those that occur first."""
    whole = QgsVectorLayer(unfiltered_source(layer), "", "ogr")
    occurring = sorted(
        str(name) for name in whole.uniqueValues(whole.fields().lookupField("class")) if name
    )
    of_model = layer.customProperty(_CLASSES) or []
    return list(
        dict.fromkeys([*occurring, *([of_model] if isinstance(of_model, str) else of_model)])
    )


def apply_thresholds(layer: QgsVectorLayer, thresholds: Thresholds) -> bool:
    """Filter by score, and by verdict where there is one. False while the layer is being edited."""
    rule = thresholds.condition()
    if layer.fields().lookupField(REVIEW) >= 0:
        unjudged = f"{rule} AND ({REVIEW} IS NULL OR {REVIEW} = '')"
        rule = f"({unjudged}) OR {REVIEW} IN ('{ACCEPTED}', '{DRAWN}')"
    if layer.isEditable() or not layer.setSubsetString(rule):
        return False
    layer.setCustomProperty(_SCORE, thresholds.position)
    layer.setCustomProperty(_DEFAULTS, json.dumps(thresholds.defaults))
    return True
