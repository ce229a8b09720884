"""What went wrong: confusions, and pictures of the worst misses and false alarms."""

import os
from collections import Counter
from dataclasses import dataclass

import numpy as np
import shapely
from PIL import Image, ImageDraw

from dafne_geo.errors import DafneError
from dafne_geo.evaluation.layers import COLOURS
from dafne_geo.evaluation.matching import FALSE_ALARM, IGNORED, best_overlaps
from dafne_geo.evaluation.result import Evaluation, Picture
from dafne_geo.geometry.polygons import quads_of
from dafne_geo.geometry.quads import Floats, signed_areas
from dafne_geo.raster.areas import onto_grid
from dafne_geo.raster.pixels import Extent
from dafne_geo.raster.scene import Scene

THUMBNAIL_PX = 128
_MOST_FROM_AN_IMAGE = 2


@dataclass(frozen=True)
class Mistake:
    """A missed label or a false alarm in image number `image`, with a `note` for its caption."""

    image: int
    corners: Floats
    note: str


def confusions(evaluation: Evaluation) -> Counter[tuple[str | None, str | None]]:
    """How often a true class was taken for a detected one. None stands for nothing at that place."""
    counts: Counter[tuple[str | None, str | None]] = Counter()
    for image in evaluation.images:
        kept = (image.boxes.scores >= evaluation.min_score) & (image.outcomes != IGNORED)
        boxes, names, wrong = (
            image.boxes[kept],
            image.names[kept].tolist(),
            image.outcomes[kept] == FALSE_ALARM,
        )
        wanted = ~image.labels.ignored
        labels, found = image.labels[wanted], image.found_at[wanted] >= evaluation.min_score
        counts.update((name, name) for name in labels.names[found].tolist())
        rest = np.flatnonzero(wrong)
        unexplained = set(rest.tolist())
        best = best_overlaps(labels.corners_px[~found], boxes.corners_px[rest])
        for name, number in zip(labels.names[~found].tolist(), best, strict=True):
            taken = number >= 0 and rest[number] in unexplained and names[rest[number]] != name
            counts[name, names[rest[number]] if taken else None] += 1
            unexplained -= {rest[number]} if taken else set()
        counts.update((None, names[number]) for number in unexplained)
    return counts


def worst(evaluation: Evaluation, name: str, count: int) -> tuple[list[Mistake], list[Mistake]]:
    """A class's largest misses and its surest false alarms, spread over the images."""
    misses, alarms = [], []
    most = _MOST_FROM_AN_IMAGE if len(evaluation.images) > count else count
    for number, image in enumerate(evaluation.images):
        labels = image.labels
        missed = np.flatnonzero(
            (labels.names == name) & ~labels.ignored & (image.found_at < evaluation.min_score)
        )
        areas = np.abs(signed_areas(labels.corners_px))
        for row in missed[np.argsort(-areas[missed])][:most]:
            note = (
                f"only {image.found_at[row]:.2f}"
                if np.isfinite(image.found_at[row])
                else "not found"
            )
            misses.append((areas[row], Mistake(number, labels.corners_px[row], note)))
        wrong = (
            (image.names == name)
            & (image.outcomes == FALSE_ALARM)
            & (image.boxes.scores >= evaluation.min_score)
        )
        for row in np.flatnonzero(wrong)[:most]:
            score = image.boxes.scores[row]
            alarms.append(
                (score, Mistake(number, image.boxes.corners_px[row], f"score {score:.2f}"))
            )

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
