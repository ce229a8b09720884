"""DOTA images as GeoTIFFs with a layer of labels, as a GIS user would have them."""

from collections.abc import Sequence
from pathlib import Path

import geopandas
import numpy as np
import pandas
import rasterio
import shapely
from affine import Affine
from PIL import Image

from dafne_geo.geometry.quads import transform
from dafne_geo.labels.records import LabelledImage

CRS = "EPSG:32633"


def georeferenced(images: Sequence[LabelledImage], folder: Path) -> geopandas.GeoDataFrame:
    """Write the images side by side at their stated pixel sizes, and return their labels."""
    folder.mkdir(parents=True)
    frames = []
    for number, image in enumerate(images):
        size_m = image.pixel_size_m or 0.3
        grid = Affine(
            size_m, 0, 500_000 + 2000 * (number % 8), 0, -size_m, 5e6 - 2000 * (number // 8)
        )
        pixels = np.asarray(Image.open(image.source).convert("RGB")).transpose(2, 0, 1)
        path = folder / f"{number:03}.tif"
        with rasterio.open(path, "w", "GTiff", *pixels.shape[:0:-1], 3, CRS, grid, "uint8") as file:
            file.write(pixels)
        fields = {"class": image.labels.names, "difficult": image.labels.ignored}
        shapes = shapely.polygons(transform(image.labels.corners_px, grid))
        frames.append(geopandas.GeoDataFrame(fields, geometry=shapes, crs=CRS))
    return pandas.concat(frames, ignore_index=True)


def clicks(boxes: geopandas.GeoDataFrame, seed: int = 0) -> geopandas.GeoDataFrame:
    """A point on each box, off its center by up to a tenth of each side."""
    rectangles = shapely.oriented_envelope(boxes.geometry.values)
    corners = shapely.get_coordinates(rectangles).reshape(-1, 5, 2)[:, :4]
    shifts = np.random.default_rng(seed).uniform(-0.1, 0.1, (len(boxes), 2, 1))
    points = corners.mean(axis=1) + (shifts * (corners[:, [1, 3]] - corners[:, :1])).sum(axis=1)
    return boxes.set_geometry(shapely.points(points), crs=boxes.crs)
