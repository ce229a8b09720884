"""Reading a layer of detections back, one batch at a time."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from numpy.typing import NDArray

from dafne_geo.errors import DafneError
from dafne_geo.geometry.quads import Floats
from dafne_geo.vector import reading
from dafne_geo.vector.fields import REJECTED
from dafne_geo.vector.metadata import read_metadata
from dafne_geo.vector.reading import Layer, LayerLike

BATCH_ROWS = 32768


def read_batches(source: LayerLike, preferred: str | None) -> Iterator[Layer]:
    """The layer in at least one batch, each with all that is recorded about the layer."""
    metadata = None
    for layer in reading.read_batches(source, preferred, BATCH_ROWS):
        if metadata is None:
            # A frame that `detect` returned carries the layer's metadata as its attributes.
            attributes = {k: v for k, v in layer.frame.attrs.items() if type(k) is type(v) is str}
            stored = read_metadata(layer.path) if layer.path else {}
            metadata = attributes | layer.metadata | stored
        yield replace(layer, metadata=metadata)


@dataclass(frozen=True)
class DetectionBatch:
    """Some features of a `layer`, with their class `names` and `scores`.

    Attributes:
        confirmed: Accepted or drawn in a review. A drawn object has no score, and counts as 1.
    """

    layer: Layer
    names: NDArray[np.str_]
    scores: Floats
    confirmed: NDArray[np.bool_]

    def where(self, keep: NDArray[np.bool_]) -> Self:
        """Only these features."""
        return type(self)(
            self.layer.where(keep), self.names[keep], self.scores[keep], self.confirmed[keep]
        )

    def sources(self) -> set[str]:
        """The rasters that these objects were found in, as far as the layer says."""
        field = self.layer.field("source")
        return set(map(str, self.layer.frame[field].dropna().unique())) if field else set()


def read_detections(source: LayerLike, preferred: str = "detections") -> Iterator[DetectionBatch]:
    """Read a layer with `class` and `score`, without the objects that a review rejected.

    There is always at least one batch, which may be empty.
    """
    for layer in read_batches(source, preferred):
        confirmed = np.zeros(len(layer.frame), bool)
        if (verdicts := layer.verdicts()) is not None:
            layer, confirmed = (
                layer.where(verdicts != REJECTED),
                verdicts[verdicts != REJECTED] != "",
            )
        if len(layer.frame):
            yield DetectionBatch(layer, layer.texts("class"), _scores(layer), confirmed)
        else:  # An empty GeoJSON or KML file has no fields.
            yield DetectionBatch(layer, np.empty(0, str), np.empty(0), confirmed)


def gate_name(source: "LayerLike | None", preferred: str | None = None) -> object:
    """`source` as an input for the gate: a GeoPackage with the name of the layer that is read.

    The gate then allows writing to its other layers.
    """
    if isinstance(source, str | os.PathLike) and os.fspath(source).lower().endswith(".gpkg"):
        layer = next(read_batches(source, preferred))
        return f"{os.fspath(source)}|layername={layer.name}"
    return source


def _scores(layer: Layer) -> Floats:
    from pandas import to_numeric

    if (field := layer.field("score")) and layer.frame[field].dtype.kind in "fiu":
        texts = scores = layer.frame[field].to_numpy(float, na_value=1.0)
    else:
        texts = layer.texts("score")
        scores = np.asarray(to_numeric(np.where(texts == "", "1", texts), errors="coerce"), float)
    if len(wrong := np.flatnonzero(~np.isfinite(scores))):
        raise DafneError(
            f"{layer.label} has the score {str(texts[wrong[0]])!r}, which is not a number.",
            "bad_layer",
        )
    return np.asarray(scores)
