"""A layer of detections in the project, and the part of its filter that the slider controls."""

from __future__ import annotations

import json
from contextlib import suppress
from pathlib import Path

from qgis.core import QgsProject, QgsVectorLayer

from .geopackage import read_metadata
from .i18n import tr
from .thresholds import Thresholds
from .vectors import REVIEW, source_parts, unfiltered_source
from .watcher import Failure

ACCEPTED, REJECTED, DRAWN = "accepted", "rejected", "drawn"
# The layer's custom properties, which are saved in the project.
_SCORE, _CLASSES = "dafne-geo/min-score", "dafne-geo/classes"
_DEFAULTS, _STORED = "dafne-geo/default-scores", "dafne-geo/stored-scores"
_RULE = "dafne-geo/filter"


def is_detections(layer: object) -> bool:
    """Whether `layer` is a file with classes and scores."""
    if not isinstance(layer, QgsVectorLayer) or layer.providerType() != "ogr":
        return False
    return bool(source_parts(layer)[0]) and all(
        layer.fields().lookupField(name) >= 0 for name in ("class", "score")
    )


def is_result(layer: QgsVectorLayer) -> bool:
    """Whether the layer is known to come from the engine, or has been filtered with the slider."""
    return layer.customProperty(_SCORE) is not None


def add_result(path: Path) -> QgsVectorLayer:
    """Add the engine's GeoPackage on top, in its own style, with each class at its default score."""
    layer = QgsVectorLayer(f"{path}|layername=detections", path.stem, "ogr")
    if not layer.isValid():
        raise Failure(tr("QGIS cannot open {path}.").format(path=path))
    recognise(layer)
    apply_thresholds(layer, Thresholds.at_defaults(json.loads(layer.customProperty(_DEFAULTS))))
    add_on_top(layer)
    return layer


def add_on_top(layer: QgsVectorLayer) -> None:
    """Add `layer` to the project, where no imagery hides it."""
    QgsProject.instance().addMapLayer(layer, False)
    QgsProject.instance().layerTreeRoot().insertLayer(0, layer).setExpanded(True)


def recognise(layer: QgsVectorLayer) -> None:
    """Read from a GeoPackage's metadata what the slider needs. Other layers stay as they are."""
    if layer.fields().lookupField("change") >= 0:  # A comparison of two dates has no slider.
        return
    metadata = read_metadata(layer)
    with suppress(KeyError, ValueError, TypeError, AttributeError):
        classes, settings = metadata["classes"].split("\n"), json.loads(metadata["settings"])
        # Version 0.3.1 had one score for all classes.
        stored = settings.get("min_scores") or dict.fromkeys(classes, settings["min_score"])
        defaults = json.loads(metadata.get("default_scores", "{}")) or dict.fromkeys(
            classes, float(metadata["default_score"])
        )
        describe(layer, defaults, stored)


def describe(layer: QgsVectorLayer, defaults: dict[str, float], stored: dict[str, float]) -> None:
    """Record each class's default score, and the score down to which the layer holds it."""
    layer.setCustomProperty(_CLASSES, list(defaults))
    layer.setCustomProperty(_STORED, json.dumps(stored))
    if not is_result(layer):
        layer.setCustomProperty(_DEFAULTS, json.dumps(defaults))
        layer.setCustomProperty(_SCORE, Thresholds.at_defaults(defaults).lowest_position(stored))


def stored_scores(layer: QgsVectorLayer) -> dict[str, float]:
    """The score down to which the layer holds each class. Empty if that is unknown."""
    return dict(json.loads(layer.customProperty(_STORED, "{}")))


def thresholds_of(layer: QgsVectorLayer) -> Thresholds:
    """The minimum scores of the objects that `layer` shows."""
    defaults = Thresholds.at_defaults(json.loads(layer.customProperty(_DEFAULTS, "{}"))).defaults
    return Thresholds(float(layer.customProperty(_SCORE, 0)), defaults)


def known_classes(layer: QgsVectorLayer) -> list[str]:
    """The model's classes and any others in the layer, those that occur first."""
    whole = QgsVectorLayer(unfiltered_source(layer), "", "ogr", QgsVectorLayer.LayerOptions(False))
    occurring = sorted(
        str(name) for name in whole.uniqueValues(whole.fields().lookupField("class")) if name
    )
    of_model = layer.customProperty(_CLASSES) or []
    return list(
        dict.fromkeys([*occurring, *([of_model] if isinstance(of_model, str) else of_model)])
    )


def apply_thresholds(layer: QgsVectorLayer, thresholds: Thresholds) -> bool:
    """Filter by score and by verdict, and keep the user's own filter.

    Returns:
        False if QGIS refuses, as it does while the layer is being edited.
    """
    rule = f"({_with_verdicts(thresholds.condition(), layer)})"
    current, earlier = layer.subsetString(), _applied_rule(layer)
    if earlier and earlier in current:
        wanted = current.replace(earlier, rule)
    else:
        wanted = f"({current}) AND {rule}" if current.strip() else rule
    if layer.isEditable():
        return False
    if not layer.setSubsetString(wanted):
        layer.setSubsetString(current)
        return False
    layer.setCustomProperty(_RULE, rule)
    layer.setCustomProperty(_SCORE, thresholds.position)
    if thresholds.defaults:
        layer.setCustomProperty(_DEFAULTS, json.dumps(thresholds.defaults))
    return True


def lacks_its_filter(layer: QgsVectorLayer) -> bool:
    """Whether the layer shows objects that the slider or a review has excluded."""
    if rule := _applied_rule(layer):
        return rule not in layer.subsetString()
    return is_result(layer) and layer.fields().lookupField(REVIEW) >= 0


def _applied_rule(layer: QgsVectorLayer) -> str:
    """The text that the slider last put into the layer's filter."""
    if rule := layer.customProperty(_RULE):
        return str(rule)
    # Projects of version 0.3.1 do not record it.
    plain = f'"score" >= {thresholds_of(layer).position:.2f}'
    candidates = (_with_verdicts(plain, layer), plain) if is_result(layer) else ()
    return next((rule for rule in candidates if rule in layer.subsetString()), "")


def _with_verdicts(condition: str, layer: QgsVectorLayer) -> str:
    """Accepted and drawn objects are shown at any score, and rejected ones at none."""
    if layer.fields().lookupField(REVIEW) < 0:
        return condition
    if " OR " in condition:
        condition = f"({condition})"
    unreviewed = f"{condition} AND ({REVIEW} IS NULL OR {REVIEW} = '')"
    return f"({unreviewed}) OR {REVIEW} IN ('{ACCEPTED}', '{DRAWN}')"
