"""Training data from GIS layers over rasters: boxes, points and the verdicts of a review."""

import hashlib
from dataclasses import dataclass, replace

import numpy as np
import shapely

from dafne_geo.class_names import class_key
from dafne_geo.detection.pixel_size import PixelSizeRule
from dafne_geo.events import Event, Listener
from dafne_geo.labels.layers import DrawnLabels, label_rasters
from dafne_geo.labels.merging import read_labels
from dafne_geo.labels.records import LabelledImage, one_spelling, respelled
from dafne_geo.options import TrainOptions
from dafne_geo.raster.scene import Reading
from dafne_geo.sources.inputs import find_inputs
from dafne_geo.training.outlines import needs_outline, with_outlines
from dafne_geo.vector.reading import read_layer
from dafne_geo.zoo.folder import Model


@dataclass(frozen=True)
class LayerData:
    """Every raster with its labels. Some may have no labelled area.

    Attributes:
        refines: The labels are verdicts on the start's own classes, which are all to be kept.
        outlined_digest: If boxes were made from points or upright boxes, a hash of those.
    """

    rasters: list[LabelledImage]
    refines: bool
    outlined_digest: str


def read_layer_data(
    options: TrainOptions,
    start: Model | None,
    may_refine: bool,
    listener: Listener,
    deadline: float | None = None,
) -> LayerData:
    """Read `--labels` over `--images`. Outlining stops at the `deadline`, a `time.monotonic`."""
    drawn = read_labels(options.labels, options.class_field)
    known = start.card.classes if start else ()
    drawn = replace(drawn, names=respelled(drawn.names, one_spelling(drawn.names.tolist(), known)))
    area = None if options.area is None else read_layer(options.area)
    inputs = find_inputs(options.images)
    if skipped := inputs.skipped_message():
        listener(Event("progress", message=skipped))
    sources = [source.location for source in inputs.sources]
    native = Reading(options.bands, "native", assigned_crs=options.assign_crs)

    digest, from_points = "", bool((shapely.get_dimensions(drawn.polygons) == 0).mean() > 0.5)
    if needs_outline(drawn).any():
        content = (shapely.to_wkb(drawn.polygons).tolist(), drawn.names.tolist())
        digest = hashlib.sha256(repr(content).encode()).hexdigest()
        drawn = with_outlines(drawn, sources, native, start, options, listener, deadline)
    reviewed = _reviewed_classes(drawn, known) if may_refine else ()
    if start and reviewed:
        # The start goes on working at the pixel size at which it found these objects.
        rule = PixelSizeRule(start.card.inference, reviewed)
        reading = replace(native, resolution=None, pixel_size_for=rule)
        rasters = label_rasters(sources, drawn, area, reading, known)
        message = f"Refining {start.card.name}, which keeps all its classes."
        listener(Event("progress", message=message))
        return LayerData(rasters, True, digest)

    rasters = [
        replace(image, from_points=from_points)
        for image in label_rasters(sources, drawn, area, native)
    ]
    if area is None:
        message = (
            "No --area was given, so only the imagery within one or two object lengths of a "
            "label counts as background. Label every object there."
        )
        listener(Event("progress", message=message))
    sizes_m = [i.reading.resolution for i in rasters if isinstance(i.reading.resolution, float)]
    if sizes_m:
        listener(Event("progress", message=f"Working at {np.median(sizes_m):.3g} m per pixel."))
    return LayerData(rasters, False, digest)


def _reviewed_classes(drawn: DrawnLabels, known: tuple[str, ...]) -> tuple[str, ...]:
    """Those of the `known` classes that occur in a reviewed layer of detections."""
    keys = set(map(class_key, np.unique(drawn.names[drawn.reviewed]).tolist()))
    return tuple(name for name in known if class_key(name) in keys)
