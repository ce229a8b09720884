"""An evaluation's boxes as layers."""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import shapely
from numpy.typing import NDArray

from dafne_geo.evaluation.matching import HIT
from dafne_geo.evaluation.result import Evaluation, Picture
from dafne_geo.geometry.quads import Floats
from dafne_geo.vector.features import Features, Part

COLOURS = {"hit": (60, 220, 90), "miss": (255, 200, 0), "false alarm": (255, 60, 60)}
_BATCH_ROWS = 32768
_SCHEMA = pa.schema(
    {"outcome": pa.string(), "class": pa.string(), "score": pa.float64(), "source": pa.string()}
)


def outcome_features(evaluation: Evaluation) -> Features:
    """Hits, misses and false alarms at the minimum scores. In pixels, y is negative, as in QGIS."""

    def parts() -> Iterator[Part]:
        for image, picture in zip(evaluation.images, evaluation.pictures, strict=True):
            boxes, labels = image.boxes, image.labels
            for rows in _batches(evaluation.counted(image)):
                outcomes = np.where(image.outcomes[rows] == HIT, "hit", "false alarm").tolist()
                scores = boxes.scores[rows].tolist()
                yield _part(picture, boxes.corners_px[rows], outcomes, image.names[rows], scores)
            for rows in _batches(evaluation.missed(image)):
                outcomes, scores = ["miss"] * len(rows), [None] * len(rows)
                yield _part(picture, labels.corners_px[rows], outcomes, labels.names[rows], scores)

    crs = evaluation.pictures[0].crs
    return Features(
        _SCHEMA, parts(), crs, tuple(evaluation.curves), styled_by="outcome", colours=COLOURS
    )


def _batches(chosen: NDArray[np.bool_]) -> Iterator[NDArray[np.intp]]:
    rows = np.flatnonzero(chosen)
    return (rows[start : start + _BATCH_ROWS] for start in range(0, len(rows), _BATCH_ROWS))


def _part(
    picture: Picture,
    corners: Floats,
    outcomes: list[str],
    names: NDArray[np.str_],
    scores: list[float | None],
) -> Part:
    source = picture.sources[0] if len(picture.sources) == 1 else None
    values = pa.table([outcomes, names.tolist(), scores, [source] * len(names)], schema=_SCHEMA)
    shapes = shapely.polygons(corners if picture.on_map else corners * (1, -1))
    return Part(values, shapes, picture.crs)


def task1_features(evaluation: Evaluation, classes: tuple[str, ...]) -> Features:
    """Every detection, for DOTA's result files."""
    parts = (
        Part(
            pa.table(
                {
                    "class": image.names.tolist(),
                    "score": image.boxes.scores,
                    "source": picture.sources * len(image.boxes),
                }
            ),
            np.empty(0, object),
            None,
            image.boxes.corners_px,
        )
        for image, picture in zip(evaluation.images, evaluation.pictures, strict=True)
    )
    return Features(_SCHEMA, parts, None, classes)
