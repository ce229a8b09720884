"""A small picture of each object, cut from its raster."""

import csv
import json
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from os import PathLike
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from dafne_geo.errors import DafneError
from dafne_geo.files import exclusive
from dafne_geo.geometry.polygons import quads_of
from dafne_geo.geometry.quads import Floats
from dafne_geo.raster.areas import onto_grid
from dafne_geo.raster.pixels import REDUCTION, Extent
from dafne_geo.raster.scene import Reading, Scene
from dafne_geo.targets import Folder
from dafne_geo.vector.detections import DetectionBatch
from dafne_geo.vector.fields import quote_formula
from dafne_geo.vector.gate import Gate
from dafne_geo.vector.reading import Layer

INDEX = "pictures.csv"
SIDE_PX = 160
# A picture shows this many times the object's extent, and at least so many of the raster's pixels.
_CONTEXT, _MIN_SOURCE_PX = 1.7, 32
_OUTLINE = (255, 220, 0)


def write_pictures(
    batches: Iterable[DetectionBatch],
    folder: str | PathLike[str],
    inputs: Iterable[object],
    images: Sequence[str] = (),
    overwrite: bool = False,
) -> dict[str, int]:
    """Write `object-N.jpg` for each object, and `pictures.csv`, which lists them.

    Args:
        batches: The objects.
        folder: Where to write.
        inputs: Files that must not be replaced.
        images: The rasters to cut from. By default each object's `source`.
        overwrite: Replace earlier pictures.

    Returns:
        The number of pictures, by class.
    """
    target = Folder(Path(folder), "a folder of pictures of objects", (INDEX, "object-*.jpg"))
    gate, counts = Gate([*inputs, *images], [target], overwrite), Counter[str]()
    with exclusive(target.path), gate.writing(target) as ready:
        ready.mkdir()
        with (ready / INDEX).open("w", encoding="utf-8", newline="") as file:
            index = csv.writer(file)
            index.writerow(["file", "fid", "class", "score"])
            for batch in batches:
                for row, picture in _pictures(batch.layer, images):
                    name, class_name = f"object-{counts.total() + 1}.jpg", str(batch.names[row])
                    picture.save(ready / name, quality=90, subsampling=0)
                    values = (name, batch.layer.frame.index[row], class_name, batch.scores[row])
                    index.writerow(map(quote_formula, values))
                    counts[class_name] += 1
    return dict(counts.most_common())


def _pictures(layer: Layer, images: Sequence[str]) -> Iterator[tuple[int, Image.Image]]:
    """Each feature's row and picture, raster by raster."""
    shapes, waiting = layer.polygons(), np.ones(len(layer.frame), bool)
    own = layer.texts("source") if layer.field("source") and not images else None
    for source in images or ([] if own is None else sorted(set(own.tolist()) - {""})):
        # A drawn object has no source, so any of the rasters may show it.
        rows = np.flatnonzero(waiting if own is None else waiting & np.isin(own, [source, ""]))
        if not len(rows):
            continue
        with Scene(source, _reading(layer)) as scene:
            numbers, placed = onto_grid(scene, shapes[rows], layer.crs)
            for row, quad in zip(rows[numbers].tolist(), quads_of(placed), strict=True):
                waiting[row] = False
                yield row, _cut_out(scene, quad)
    if waiting.any():
        raise DafneError(
            f"Feature {layer.frame.index[waiting][0]} of {layer.label} lies on none of "
            f"{'the rasters' if images else 'the rasters that its source field names'}. "
            "Give its raster with --images.",
            "bad_layer",
        )


def _reading(layer: Layer) -> Reading:
    """The raster's own pixels, with the bands and the CRS that detection was given."""
    try:
        settings = dict(json.loads(layer.metadata.get("settings", "{}")))
    except (ValueError, TypeError):
        settings = {}
    bands = settings.get("bands")
    return Reading(bands and tuple(bands), "native", assigned_crs=settings.get("assign_crs"))


def _cut_out(scene: Scene, quad_px: Floats) -> Image.Image:
    """The box with its surroundings, north up."""
    side_px = max(_CONTEXT * float(np.ptp(quad_px, axis=0).max()), _MIN_SOURCE_PX)
    reduction = REDUCTION ** max(int(math.log(side_px / SIDE_PX, REDUCTION)), 0)
    quad, side = quad_px / reduction, math.ceil(side_px / reduction)
    left, top = np.round(quad.mean(axis=0) - side / 2).astype(int).tolist()
    pixels = scene.read(Extent(left, top, left + side, top + side), reduction)
    # Drawn at twice the size, for a smooth line. The line runs just outside the box, to hide nothing.
    image = Image.fromarray(pixels.rgb).resize((2 * SIDE_PX,) * 2, Image.Resampling.BICUBIC)
    corners = (quad - (left, top)) * image.width / side
    spokes = corners - corners.mean(axis=0)
    corners += 3 * spokes / np.maximum(np.hypot(*spokes.T), 1)[:, None]
    ImageDraw.Draw(image).line(corners[[0, 1, 2, 3, 0]].ravel().tolist(), _OUTLINE, 3)
    return image.reduce(2)
