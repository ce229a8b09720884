"""Layers of labels: making one, and telling whether they are enough to train on."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field

from qgis.core import QgsFeatureRequest, QgsFillSymbol, QgsRasterLayer, QgsVectorLayer

from .boxes import MEASURES, text_in
from .i18n import tr
from .places import new_layer_file
from .result import REJECTED, add_on_top, is_detections
from .review import judged_features
from .vectors import REVIEW, polygon_layer, save_layer

# The engine's limits.
MIN_LABELS, MIN_LABELS_IN_A_CLASS = 10, 3


def new_label_layer(imagery: QgsRasterLayer) -> QgsVectorLayer:
    """Add an empty layer for labels on `imagery` to the project."""
    fields = "&".join(["field=class:string", *(f"field={name}:double" for name in MEASURES)])
    name = tr("{layer} labels").format(layer=imagery.name())
    source = save_layer(polygon_layer([], imagery.crs(), fields), new_layer_file(name), "labels")
    layer = QgsVectorLayer(source, name, "ogr")
    layer.setCrs(imagery.crs())
    look = {"color": "0,0,0,0", "outline_color": "255,60,200", "outline_width": "0.5"}
    layer.renderer().setSymbol(QgsFillSymbol.createSimple(look))
    add_on_top(layer)
    return layer


@dataclass
class Tally:
    """The `labels` and the `rejected` boxes by class, and the classes that were `reviewed`."""

    labels: Counter[str] = field(default_factory=Counter)
    rejected: Counter[str] = field(default_factory=Counter)
    reviewed: set[str] = field(default_factory=set)

    @classmethod
    def of(cls, layers: Iterable[QgsVectorLayer], class_field: str) -> Tally:
        """Count as the engine does. An object that is in several layers counts once for each."""
        tally = cls()
        for layer in layers:
            if is_detections(layer) and layer.fields().lookupField(REVIEW) >= 0:
                for feature in judged_features(layer):
                    is_rejected = text_in(feature, REVIEW).lower() == REJECTED
                    (tally.rejected if is_rejected else tally.labels)[
                        text_in(feature, "class")
                    ] += 1
                    tally.reviewed.add(text_in(feature, "class"))
                continue
            has_field = layer.fields().lookupField(class_field) >= 0
            request = QgsFeatureRequest().setSubsetOfAttributes([class_field], layer.fields())
            for feature in layer.getFeatures(request):
                name = text_in(feature, class_field) if has_field else layer.name()
                if feature.hasGeometry():
                    tally.labels[name] += len(feature.geometry().asGeometryCollection())
        return tally

    def shortage(self, known: Collection[str]) -> str:
        """Why these labels are too few for a start that knows the `known` classes; empty if they do."""
        refines = bool(self.reviewed & set(known))
        total = sum(self.labels.values()) + refines * sum(self.rejected.values())
        if self.labels[""]:
            return tr("{count:,} labels have no class. Give each one.").format(
                count=self.labels[""]
            )
        if total < MIN_LABELS:
            text = tr("Too few labels: {count} of at least {minimum}. About 50 make a good start.")
            return text.format(count=total, minimum=MIN_LABELS)
        for name, count in self.labels.items():
            if count < MIN_LABELS_IN_A_CLASS and not (refines and name in known):
                text = tr("Too few labels of '{name}': {count} of at least {minimum}.")
                return text.format(name=name, count=count, minimum=MIN_LABELS_IN_A_CLASS)
        return ""
