"""Splitting labelled imagery by location into a training and a validation area."""

import itertools
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace

import numpy as np
import shapely
from pyproj import CRS

from dafne_geo.errors import DafneError
from dafne_geo.geometry.quads import Floats
from dafne_geo.labels.layers import inside
from dafne_geo.labels.records import LabelledImage
from dafne_geo.raster.areas import onto_grid, to_map
from dafne_geo.raster.georeference import WGS84
from dafne_geo.raster.scene import Scene

_MIN_LABELS, _MIN_LABELS_IN_A_CLASS = 10, 3
_MIN_TO_SPLIT = 5
_HELD_SHARE = 0.2
_SPLITS = 4


def hold_out(
    images: Sequence[LabelledImage], known: Collection[str] = ()
) -> tuple[list[LabelledImage], list[LabelledImage]]:
    """Return the images twice: with the area to train on, and with about a fifth to validate on.

    The split is made on the map, so that two rasters of one place agree on it. Rejected boxes are
    never held out, since a model that has not learned them would report them again.

    Args:
        images: Those without a labelled area are left out.
        known: The classes of a model that is being refined. They need no minimum of labels, and
            rejected boxes count as labels. With hardly any object, nothing is held out.
    """
    images = [image for image in images if image.complete_px]
    centers, names, crs = [], [], None
    for image in images:
        with Scene(image.source, image.reading) as scene:
            crs = CRS(WGS84) if scene.georeference.on_earth else None
            labels = inside(image)
            if len(labels):
                centers.append(to_map(scene, labels.corners_px.mean(axis=1), crs))
            names += labels.names.tolist()
    _refuse_too_few(names, sum(len(image.mistakes_px) for image in images) if known else 0, known)
    if len(names) < _MIN_TO_SPLIT:
        return images, []
    points = np.concatenate(centers)
    if crs:
        points[:, 0] = (points[:, 0] + 180) % 360 - 180
    world = np.array([[-180, -90], [180, 90]]) if crs else np.array([[-1e9, -1e9], [1e9, 1e9]])
    cells = _divide(points, np.arange(len(points)), world.astype(float), _SPLITS)
    held = np.array(_choose(cells, np.unique(names, return_inverse=True)[1]), object)

    training: list[LabelledImage] = []
    scoring: list[LabelledImage] = []
    for image in images:
        with Scene(image.source, image.reading) as scene:
            held_px = shapely.union_all(onto_grid(scene, held, crs)[1])
        assert image.complete_px is not None
        # An object on the border is neither learned nor scored.
        shapes = shapely.polygons(image.labels.corners_px)
        on_border = shapely.overlaps(shapes, held_px)
        is_held = shapely.intersects_xy(held_px, *image.labels.corners_px.mean(axis=1).T)
        rejected_px = shapely.union_all(shapely.buffer(shapely.polygons(image.mistakes_px), 3))
        held_px -= rejected_px - shapely.union_all(shapes[is_held & ~image.labels.ignored])
        for part, area, mistakes in (
            (training, image.complete_px - held_px, image.mistakes_px),
            (scoring, image.complete_px & held_px, image.mistakes_px[:0]),
        ):
            if area.area:
                outside = ~shapely.intersects_xy(area, *image.labels.corners_px.mean(axis=1).T)
                labels = replace(image.labels, ignored=image.labels.ignored | outside | on_border)
                part.append(replace(image, labels=labels, complete_px=area, mistakes_px=mistakes))
    return training, scoring


def _refuse_too_few(names: list[str], rejected: int, known: Collection[str]) -> None:
    if len(names) + rejected < _MIN_LABELS:
        raise DafneError(
            f"Only {len(names) + rejected} labels lie on the imagery. Training needs at least "
            f"{_MIN_LABELS}, and does well from about 50: draw or review more.",
            "bad_labels",
        )
    for name, count in Counter(names).items():
        if count < _MIN_LABELS_IN_A_CLASS and name not in known:
            raise DafneError(
                f"The class {name!r} has only {count} of the {_MIN_LABELS_IN_A_CLASS} labels that "
                "it needs. Draw more, or check its spelling.",
                "bad_labels",
            )


def _divide(
    points: Floats, members: np.ndarray, box: Floats, splits: int
) -> list[tuple[shapely.Polygon, np.ndarray]]:
    """Split `box` in two recursively, each time in a wide gap near the middle of its points."""
    if not splits or len(members) < 4 or not np.ptp(points[members], axis=0).any():
        return [(shapely.box(*box.ravel()), members)]
    start = len(members) // 4
    gaps = np.diff(np.sort(points[members], axis=0), axis=0)[start : len(members) - start - 1]
    # A wide gap cuts no object, and one across the longer side keeps the cells compact.
    row, axis = divmod(int((gaps * np.ptp(points[members], axis=0)).argmax()), 2)
    order, at = members[points[members, axis].argsort()], start + row + 1
    lower, upper = box.copy(), box.copy()
    lower[1, axis] = upper[0, axis] = points[order[at - 1 : at + 1], axis].mean()
    return _divide(points, order[:at], lower, splits - 1) + _divide(
        points, order[at:], upper, splits - 1
    )


def _choose(
    cells: list[tuple[shapely.Polygon, np.ndarray]], classes: np.ndarray
) -> list[shapely.Polygon]:
    """The cells that come nearest to holding the wanted share of every class."""
    totals = np.bincount(classes)
    shares = (
        np.array([np.bincount(classes[members], minlength=len(totals)) for _, members in cells])
        / totals
    )

    def imbalance(chosen: tuple[int, ...]) -> float:
        share = shares[list(chosen)].sum(axis=0)
        errors = np.abs(share - _HELD_SHARE) + (share == 0) + 9 * (share > 0.6)
        return float(errors.sum())

    choices = (c for count in range(1, 5) for c in itertools.combinations(range(len(cells)), count))
    return [cells[number][0] for number in min(choices, key=imbalance)]
