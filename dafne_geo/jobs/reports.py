"""What a job writes beside its layer: the summary and the preview."""

import json
import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import shapely

from dafne_geo.detection.area import Area
from dafne_geo.errors import DafneError, UsageError
from dafne_geo.files import replacing
from dafne_geo.geometry.boxes import Boxes
from dafne_geo.jobs.preview import draw_preview
from dafne_geo.jobs.store import Store
from dafne_geo.jobs.summary import Outcome, Summary
from dafne_geo.jobs.worker import ScenePool
from dafne_geo.options import DetectOptions
from dafne_geo.raster.opening import Source, is_own_picture
from dafne_geo.raster.pixels import Extent

_AROUND_AN_AREA_PX = 32


def check_reports(options: DetectOptions, sources: Sequence[Source]) -> None:
    """Earlier reports are replaced freely, other files only with leave, and inputs never."""
    kinds = ((options.preview, ".png", is_own_picture), (options.summary, ".json", _is_summary))
    for path, suffix, is_ours in kinds:
        if path is None:
            continue
        if path.suffix.lower() != suffix:
            raise UsageError(f"{path} must end in {suffix}.")
        if not path.exists() or is_ours(path):
            continue
        inputs = [tile.location for source in sources for tile in source.tiles or [source]]
        if os.path.realpath(path) in map(os.path.realpath, [*inputs, options.aoi or ""]):
            raise DafneError(f"{path} is one of the inputs. Choose another name.")
        if not options.overwrite:
            raise DafneError(f"{path} exists. Choose another name, or replace it with --overwrite.")


def write_summary(path: Path, summary: Summary) -> None:
    """As JSON."""
    with replacing(path) as ready:
        text = json.dumps(summary.as_dict(), indent=1, ensure_ascii=False)
        ready.write_text(text, "utf-8", errors="replace")


def write_preview(
    path: Path, scenes: ScenePool, store: Store, outcome: Outcome, area: Area | None
) -> None:
    """A finished scene, or its part within the area."""
    with scenes.borrow(outcome.source) as scene:
        extent, where = scene.bounds(), scene.georeference
        if area:
            bounds = shapely.total_bounds(list(area.on(scene).values()))
            around = bounds + _AROUND_AN_AREA_PX * np.array([-1, -1, 1, 1])
            extent = extent.intersection(Extent(*around.astype(int).tolist()))
        parts = (
            Boxes(
                scene.grid.from_source(where.to_pixels(rows["corners"])),
                rows["score"],
                rows["class"].astype(np.int64),
            )
            for rows in store.rows(outcome.key)
        )
        draw_preview(path, scene, extent, parts, scenes.detector.card.classes)


def _is_summary(path: Path) -> bool:
    try:
        return {"counts", "scenes"} <= set(json.loads(path.read_bytes()))
    except (OSError, ValueError, TypeError):
        return False
