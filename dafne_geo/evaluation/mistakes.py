"""What went wrong: confusions, and pictures of the worst misses and false alarms."""

import os
from collections import Counter
from dataclasses import dataclass

import numpy as np
import shapely
from PIL import Image, ImageDraw

from dafne_geo.errors import DafneError
from dafne_geo.evaluation.layers import COLOURS
from dafne_geo.evaluation.matching import FALSE_ALARM, best_overlaps
from dafne_geo.evaluation.result import Evaluation, Picture
from dafne_geo.geometry.polygons import quads_of
from dafne_geo.geometry.quads import Floats, signed_areas
from dafne_geo.raster.areas import onto_grid
from dafne_geo.raster.pixels import Extent
from dafne_geo.raster.scene import Scene

THUMBNAIL_PX = 128
_MAX_PER_IMAGE = 2


@dataclass(frozen=True)
class Mistake:
    """A missed label or a false alarm in image number `image`, with a `note` for its caption."""

    image: int
    corners: Floats
    note: str


def confusions(evaluation: Evaluation) -> Counter[tuple[str | None, str | None]]:
    """The confusion matrix, as counts by (true class, detected class). None is the background."""
    counts: Counter[tuple[str | None, str | None]] = Counter()
    for image in evaluation.images:
        missed = evaluation.missed(image)
        found, numbers = np.unique(
            image.labels.names[~missed & ~image.labels.ignored], return_counts=True
        )
        counts.update(
            {(name, name): n for name, n in zip(found.tolist(), numbers.tolist(), strict=True)}
        )

        wrong = evaluation.counted(image) & (image.outcomes == FALSE_ALARM)
        labels, names = image.labels[missed], image.names[wrong].tolist()
        best = best_overlaps(
            image.boxes.corners_px[wrong],
            labels.corners_px,
            None,
            labels.upright,
            image.is_point[missed],
        )
        unexplained = dict(enumerate(labels.names.tolist()))
        for name, label in zip(names, best.tolist(), strict=True):
            is_confusion = unexplained.get(label, name) != name
            counts[unexplained.pop(label) if is_confusion else None, name] += 1
        counts.update((name, None) for name in unexplained.values())
    return counts


def worst(evaluation: Evaluation, name: str, count: int) -> tuple[list[Mistake], list[Mistake]]:
    """A class's largest misses and its highest-scoring false alarms, spread over the images."""
    misses, alarms = [], []
    limit = _MAX_PER_IMAGE if len(evaluation.images) > count else count
    for number, image in enumerate(evaluation.images):
        missed = (image.labels.names == name) & evaluation.missed(image)
        corners, found_at = image.labels.corners_px[missed], image.found_at[missed]
        areas = np.abs(signed_areas(corners))
        for row in np.argsort(-areas)[:limit]:
            note = f"only {found_at[row]:.2f}" if np.isfinite(found_at[row]) else "not found"
            misses.append((areas[row], Mistake(number, corners[row], note)))
        wrong = (image.names == name) & (image.outcomes == FALSE_ALARM) & evaluation.counted(image)
        for row in np.flatnonzero(wrong)[:limit]:
            score, quad = image.boxes.scores[row], image.boxes.corners_px[row]
            alarms.append((score, Mistake(number, quad, f"score {score:.2f}")))

    def first(ranked: list[tuple[float, Mistake]]) -> list[Mistake]:
        return [mistake for _, mistake in sorted(ranked, key=lambda pair: -pair[0])[:count]]

    return first(misses), first(alarms)


def thumbnail(picture: Picture, corners: Floats, outcome: str) -> tuple[Image.Image, str] | None:
    """A box with its surroundings, and the raster's name; None where that cannot be read."""
    for source in picture.sources:
        try:
            with Scene(source, picture.reading) as scene:
                quad = corners
                if picture.on_map:
                    shapes = onto_grid(scene, shapely.polygons(corners[None]), picture.crs)[1]
                    if not len(shapes):
                        continue
                    quad = quads_of(shapes)[0]
                return _cut_out(scene, quad, COLOURS[outcome]), os.path.basename(scene.name)
        except DafneError:
            continue
    return None


def _cut_out(scene: Scene, quad: Floats, colour: tuple[int, int, int]) -> Image.Image:
    side = int(np.clip(1.6 * np.ptp(quad, axis=0).max(), 48, 4096))
    left, top = (quad.mean(axis=0) - side / 2).astype(int).tolist()
    image = Image.fromarray(scene.read(Extent(left, top, left + side, top + side)).rgb)
    image = image.resize((THUMBNAIL_PX, THUMBNAIL_PX))
    outline = (quad[[0, 1, 2, 3, 0]] - (left, top)) * THUMBNAIL_PX / side
    ImageDraw.Draw(image).line(outline.ravel().tolist(), colour, 2)
    return image
