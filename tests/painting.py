"""Scenes of painted rectangles, and a stand-in for the network that measures them exactly.

With it, a test of the pipeline does not depend on how well the bundled model is trained.
"""

import json
import shutil

import numpy as np
import rasterio
import shapely
from affine import Affine
from rasterio.features import rasterize
from scipy import ndimage

from dafne_geo.runtimes.dafne import DafneRuntime, LevelOutputs
from dafne_geo.zoo.folder import open_model

UTM = "EPSG:32633"
GRID = Affine(0.25, 0, 500_000, 0, -0.25, 6_000_000)
GROUND = 60
CAR, SHIP = 4, 6


def rectangle(x, y, length=20, width=8, degrees=0):
    box = shapely.box(x - length / 2, y - width / 2, x + length / 2, y + width / 2)
    return shapely.affinity.rotate(box, degrees)


def painted(width, height, shapes, finer=1):
    """Grey ground (3, H, W) with red shapes, which are given in pixels."""
    image = np.full((3, height, width), GROUND, np.uint8)
    if len(shapes):
        cover = rasterize(
            shapes, (height * finer, width * finer), transform=Affine.scale(1 / finer)
        )
        cover = cover.reshape(height, finer, width, finer).mean(axis=(1, 3)) if finer > 1 else cover
        image[0] += (cover * 180).round().astype(np.uint8)
    return image


def save(path, values, transform=GRID, crs=UTM, driver="GTiff", **profile):
    path.parent.mkdir(parents=True, exist_ok=True)
    count, height, width = values.shape
    with rasterio.open(
        path, "w", driver, width, height, count, crs, transform, values.dtype, **profile
    ) as file:
        file.write(values)
    return path


def moved(columns, rows=0):
    """The usual grid, starting this many pixels farther right and down."""
    return GRID @ Affine.translation(columns, rows)


def one_car(path, **profile):
    return save(path, painted(96, 64, [rectangle(40, 30)]), **profile)


def with_card(folder, **inference):
    """A copy of the bundled model whose card has other inference settings."""
    shutil.copytree(open_model().folder, folder)
    card = json.loads((folder / "model.json").read_text())
    card["inference"] |= inference
    (folder / "model.json").write_text(json.dumps(card))
    return folder


class PaintRuntime(DafneRuntime):
    """Each red blob is a car, or a ship if it is over 30 pixels long. Redder ones score higher.

    A blob's heading points from its center to the blue pixels on it, if it has any.
    """

    device, parallel = "paint", 1

    def __init__(self):
        self.pixels = self.windows = 0

    def run(self, rgb, min_logit):
        self.pixels += rgb.shape[0] * rgb.shape[1]
        self.windows += 1
        redness = np.clip(rgb[..., 0].astype(np.int16) - rgb[..., 1], 0, None)
        blobs, count = ndimage.label(redness > 20)
        cells, logits, corners = (
            np.zeros((count, 2), int),
            np.full((count, 15), -20.0),
            np.zeros((count, 8)),
        )
        headings = np.zeros((count, 2))
        for number, where in enumerate(ndimage.find_objects(blobs)):
            rows, columns = np.nonzero(blobs[where] == number + 1)
            weights = redness[where][rows, columns]
            points = np.stack([columns + where[1].start, rows + where[0].start]) + 0.5
            center = np.average(points, axis=1, weights=weights)
            spread = ((points.T - center).T * weights) @ (points.T - center) / weights.sum()
            variances, axes = np.linalg.eigh(spread + np.eye(2) / 12)
            half = axes * np.sqrt(3 * variances)
            quad = center + np.array([[-1, -1], [-1, 1], [1, 1], [1, -1]]) @ half.T
            cells[number] = center // 4
            corners[number] = (quad / 4 - cells[number] - 0.5).ravel()
            logits[number, SHIP if 12 * variances[1] > 30**2 else CAR] = 1 + weights.max() / 90
            blue = rgb[where][rows, columns, 2] > rgb[where][rows, columns, 1].astype(int) + 50
            if blue.any():
                forward = points[:, blue].mean(axis=1) - center
                headings[number] = 5 * forward / np.hypot(*forward)
        return [LevelOutputs(4, cells, logits, corners, heading=headings)]


def agreement(found, wanted, iou=0.5):
    """The share of the frame `wanted` that `found` has too, in the same class."""
    if not len(wanted):
        return 1.0
    ours = (found.to_crs(wanted.crs) if wanted.crs and found.crs else found).geometry.values
    theirs = wanted.geometry.values
    i, j = shapely.STRtree(ours).query(theirs, predicate="intersects")
    overlap = theirs[i].intersection(ours[j]).area / theirs[i].union(ours[j]).area
    alike = wanted["class"].to_numpy()[i] == found["class"].to_numpy()[j]
    return len(set(i[alike & (overlap > iou)])) / len(wanted)
