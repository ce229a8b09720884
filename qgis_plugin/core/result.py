"""A layer of detections in the project: its live filter and its counts."""

from __future__ import annotations

from bisect import bisect_left
from pathlib import Path

from qgis.core import QgsCategorizedSymbolRenderer, QgsFeatureRequest, QgsProject, QgsVectorLayer

from .vectors import REVIEW, source_parts, unfiltered_source
from .watcher import Failure

LEAST_SCORE = 0.1
ACCEPTED, REJECTED, DRAWN = "accepted", "rejected", "drawn"
_SCORE, _CLASSES = "dafne-geo/min-score", "dafne-geo/classes"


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


def counts_from(scores: dict[str, list[float]], min_score: float) -> dict[str, int]:
    """Objects by class, the most frequent first."""
    counts = {name: len(values) - bisect_left(values, min_score) for name, values in scores.items()}
    return dict(sorted(((name, n) for name, n in counts.items() if n), key=lambda item: -item[1]))


def add_result(path: Path, classes: list[str], found: set[str], min_score: float) -> QgsVectorLayer:
    """Add the engine's GeoPackage on top, in its own style, with only the `found` classes in the legend."""
    layer = QgsVectorLayer(f"{path}|layername=detections", path.stem, "ogr")
    if not layer.isValid():
        raise Failure(f"QGIS cannot open {path}.")
    renderer = layer.renderer()
    if isinstance(renderer, QgsCategorizedSymbolRenderer):
        for number, category in reversed(list(enumerate(renderer.categories()))):
            if category.value() and category.value() not in found:
                renderer.deleteCategory(number)
    layer.setCustomProperty(_CLASSES, classes)
    show_from(layer, min_score)
    add_on_top(layer)
    return layer


def add_on_top(layer: QgsVectorLayer) -> None:
    """Add `layer` to the project, where no imagery hides it."""
    QgsProject.instance().addMapLayer(layer, False)
    QgsProject.instance().layerTreeRoot().insertLayer(0, layer).setExpanded(True)


def shown_from(layer: QgsVectorLayer) -> float:
    """The least score that `layer` shows."""
    return float(layer.customProperty(_SCORE, 0))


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


def show_from(layer: QgsVectorLayer, min_score: float) -> bool:
    """Filter by score, and by verdict where there is one. False while the layer is being edited."""
    rule = f'"score" >= {min_score:.2f}'
    if layer.fields().lookupField(REVIEW) >= 0:
        unjudged = f"{rule} AND ({REVIEW} IS NULL OR {REVIEW} = '')"
        rule = f"({unjudged}) OR {REVIEW} IN ('{ACCEPTED}', '{DRAWN}')"
    if layer.isEditable() or not layer.setSubsetString(rule):
        return False
    layer.setCustomProperty(_SCORE, min_score)
    return True
