"""An evaluation's boxes as layers."""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import shapely

from dafne_geo.evaluation.matching import FALSE_ALARM, HIT
from dafne_geo.evaluation.result import Evaluation
from dafne_geo.vector.features import Features, Part

COLOURS = {"hit": (60, 220, 90), "miss": (255, 200, 0), "false alarm": (255, 60, 60)}
_SCHEMA = pa.schema(
    {"outcome": pa.string(), "class": pa.string(), "score": pa.float64(), "source": pa.string()}
)


def outcome_features(evaluation: Evaluation) -> Features:
    """Hits, misses and false alarms at the evaluation's least score. Pixels lie as QGIS shows them."""

    def parts() -> Iterator[Part]:
        for image, picture in zip(evaluation.images, evaluation.pictures, strict=True):
            counted = (image.boxes.scores >= evaluation.min_score) & np.isin(
                image.outcomes, (HIT, FALSE_ALARM)
            )
            missed = image.labels[(image.found_at < evaluation.min_score) & ~image.labels.ignored]
            outcomes = np.where(image.outcomes[counted] == HIT, "hit", "false alarm").tolist() + [
                "miss"
            ] * len(missed)
            columns = [
                outcomes,
                image.names[counted].tolist() + missed.names.tolist(),
                image.boxes.scores[counted].tolist() + [None] * len(missed),
                [picture.sources[0] if len(picture.sources) == 1 else None] * len(outcomes),
            ]
            corners = np.concatenate([image.boxes.corners_px[counted], missed.corners_px])
            shapes = shapely.polygons(corners if picture.on_map else corners * (1, -1))
            yield Part(pa.table(columns, schema=_SCHEMA), shapes, picture.crs)

    crs = evaluation.pictures[0].crs
    return Features(
        _SCHEMA, parts(), crs, tuple(evaluation.curves), styled_by="outcome", colours=COLOURS
    )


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
