"""A raster, read as RGB bytes on its working grid."""

import copy
import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
import shapely
from affine import Affine
from numpy.typing import NDArray
from PIL import Image
from rasterio.errors import RasterioError
from rasterio.windows import Window

from dafne_geo.errors import DafneError
from dafne_geo.geometry.quads import Floats, transform
from dafne_geo.raster.arrays import RasterLike
from dafne_geo.raster.bands import choose_bands
from dafne_geo.raster.blank import imagery_outline
from dafne_geo.raster.colours import ColourReader
from dafne_geo.raster.dates import acquisition_time
from dafne_geo.raster.georeference import Georeference
from dafne_geo.raster.grid import Grid, Resolution, choose_pixel_size, refuse_absurd_size
from dafne_geo.raster.opening import (
    as_dataset,
    is_remote,
    is_virtual,
    name_of,
    open_raster,
    reading_settings,
    root_cause,
)
from dafne_geo.raster.pixels import REDUCTION, Extent, Pixels

CHUNK_PX = 2048
_RESAMPLING_REACH_PX = 3
# Below the first factor a first look costs about what it saves. Beyond the second it sees too little.
_LATER_ENLARGEMENTS = (1.4, 2.5)


@dataclass(frozen=True)
class Reading:
    """How to read a raster.

    Attributes:
        bands: Red, green and blue, or one grey band; by default the file decides.
        resolution: Metres per working pixel, `native`, or None to stay within `limits_m`.
        limits_m: The model's finest and coarsest pixel size.
        assigned_crs: Replaces the file's CRS.
        raw: Take the file's pixels as they are, for labels that were drawn in them.
        assigned_pixel_size_m: The size of the file's pixels, where it has no place on the earth.
        exif_orientation: Turn a photograph as its EXIF tag says, as labelling tools do.
        pixel_size_for: Gives the working pixel size for the file's own, in metres. Without it,
            the file's own is clamped to `limits_m`.
        enlarges_later: Leave it to the caller to enlarge the pixels to that size, where they need
            much enlarging. `Scene.enlargement` then says by how much.
    """

    bands: tuple[int, ...] | None = None
    resolution: Resolution = None
    limits_m: tuple[float, float] | None = None
    assigned_crs: str | None = None
    raw: bool = False
    assigned_pixel_size_m: float | None = None
    exif_orientation: bool = False
    pixel_size_for: Callable[[float], float] | None = None
    enlarges_later: bool = False


class Scene:
    """An open raster. Use it as a context manager, from one thread at a time.

    Args:
        source: A path, a URL, a NumPy or rioxarray array, or a rasterio dataset, which stays open.
        reading: How to read it.
        name: What messages call it.
        transform: For an array, the mapping from its pixels to map coordinates.
        crs: For an array, the CRS of those coordinates.
    """

    def __init__(
        self,
        source: RasterLike,
        reading: Reading = Reading(),
        name: str | None = None,
        *,
        transform: Affine | None = None,
        crs: Any = None,
    ) -> None:
        self.name = name or name_of(source)
        self.dataset = dataset = as_dataset(
            source, self.name, transform, crs, reading.exif_orientation
        )
        self._owns_dataset = dataset is not source
        self._side_files = not is_remote(dataset.name)
        try:
            self.bands = choose_bands(dataset, self.name, reading.bands)
            self.georeference = (
                Georeference()
                if reading.raw
                else Georeference.of(
                    dataset, self.name, reading.assigned_crs, reading.assigned_pixel_size_m
                )
            )
            frame = self._center_frame()
            has_scale = self.georeference.has_scale
            self.own_pixel_size_m = float(np.hypot(*frame).min()) if has_scale else None
            self.grid, self.enlargement = self._plan_grid(frame, reading)
            with reading_settings(self._side_files):
                overviews = dataset.overviews(self.bands[0])
            step = max(int(math.sqrt(abs(self.grid.to_source.determinant)) + 0.01), 1)
            self._colours = ColourReader(dataset, self.bands, step)
            self.has_overviews = bool(overviews) and self._colours.palette is None
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the raster, unless the caller opened it."""
        if self._owns_dataset:
            self.dataset.close()

    @property
    def is_tiled_file(self) -> bool:
        """Whether it is a GeoTIFF in tiles that was opened by its name, and so can be `reopened`."""
        dataset = self.dataset
        is_tiled = dataset.driver == "GTiff" and dataset.block_shapes[0][1] < dataset.width
        return bool(is_tiled and self._owns_dataset)

    def reopened(self) -> Self:
        """The same scene with a dataset of its own, for another thread."""
        other = copy.copy(self)
        other.dataset = open_raster(self.dataset.name, self.name)
        other._colours = self._colours.of(other.dataset)
        return other

    @cached_property
    def time(self) -> str:
        """When it was taken, as an ISO 8601 date or time. Empty if that is not known."""
        return acquisition_time(self.dataset, self.name)

    @cached_property
    def imagery_px(self) -> shapely.Geometry | None:
        """Outside this outline on the working grid all is black. None where that is not known."""
        outline = imagery_outline(self.dataset, self.bands)
        if outline is None:
            return None
        reach = outline.buffer(_RESAMPLING_REACH_PX, join_style="mitre")
        return shapely.transform(reach, self.grid.from_source)

    def bounds(self, reduction: int = 1) -> Extent:
        """All of the working grid, or of its copy that is `reduction` times smaller."""
        return Extent(0, 0, -(-self.grid.width // reduction), -(-self.grid.height // reduction))

    def read(self, extent: Extent, reduction: int = 1) -> Pixels:
        """The pixels of `extent` on the grid reduced by a power of 4; black outside the scene."""
        inside = extent.intersection(self.bounds(reduction))
        # In chunks, so that memory does not depend on the reduction or the pixel size.
        step = max(int(CHUNK_PX / self._pixels_read_per_pixel(reduction)) // 32 * 32, 32)
        try:
            with reading_settings(self._side_files):
                parts = [(part, self._read_reduced(part, reduction)) for part in inside.split(step)]
        except RasterioError as error:
            raise DafneError(
                f"{self.name} cannot be read: {root_cause(error)}. "
                "It may be truncated or out of reach. Copy or download it again.",
                code="unreadable",
            ) from (None if is_virtual(self.dataset.name) else error)
        return Pixels.compose(extent, parts)

    def _center_frame(self) -> Floats:
        """(2, 2): a step in the raster's pixels at its center, as a step east and north."""
        size = (self.dataset.width, self.dataset.height)
        ((_, latitude),), (frame,) = self.georeference.frames(np.array([size]) / 2)
        if abs(latitude) > 90 or not np.isfinite(frame).all() or not np.linalg.det(frame):
            raise DafneError(
                f"{self.name} lies outside its own CRS, which is probably wrong. "
                "Give the right one with --assign-crs.",
                "wrong_crs",
            )
        return np.asarray(frame)

    def _plan_grid(self, frame: Floats, reading: Reading) -> tuple[Grid, float]:
        """The working grid, and the factor by which the caller is still to enlarge it."""
        enlargement = 1.0
        size, own, target = (self.dataset.width, self.dataset.height), self.own_pixel_size_m, None
        if own is not None:
            target = choose_pixel_size(self.name, own, reading.resolution, reading.limits_m)
            if reading.resolution is None and reading.pixel_size_for is not None:
                target = reading.pixel_size_for(own)
                if reading.enlarges_later and own / target >= _LATER_ENLARGEMENTS[0]:
                    enlargement = min(own / target, _LATER_ENLARGEMENTS[1])
                    target *= enlargement
        elif isinstance(reading.resolution, float | int):
            raise DafneError(
                f"{self.name} has no known pixel size, so --resolution cannot apply. "
                "Leave it out, or give --assign-pixel-size or --assign-crs.",
                "not_georeferenced",
            )
        grid = Grid.plan(size, frame, target, self.georeference.has_scale)
        refuse_absurd_size(self.name, grid.width, grid.height, "Give a coarser --resolution.")
        return grid, enlargement

    def _pixels_read_per_pixel(self, reduction: int) -> float:
        """How many pixels, along a side, are held in memory for one that is returned."""
        if self._colours.palette is not None:
            return reduction * max(math.sqrt(abs(self.grid.to_source.determinant)), 1)
        return 1 if self.has_overviews else reduction

    def _read_reduced(self, part: Extent, reduction: int) -> Pixels:
        if reduction == 1 or self.has_overviews:
            covered = part.scaled(reduction).intersection(self.bounds())
            return self._resample(covered, part.width, part.height, reduction)
        finer = part.scaled(REDUCTION).intersection(self.bounds(reduction // REDUCTION))
        return self._read_reduced(finer, reduction // REDUCTION).reduced()

    def _resample(self, extent: Extent, width: int, height: int, reduction: int) -> Pixels:
        """An extent of the working grid as `width` x `height` pixels."""
        to_source = (
            self.grid.to_source
            @ Affine.translation(extent.left, extent.top)
            @ Affine.scale(extent.width / width, extent.height / height)
        )
        outline = transform(np.array([[0, 0], [width, 0], [0, height], [width, height]]), to_source)
        if self.grid.is_sheared:
            return self._warp(outline, to_source, (width, height), reduction)
        (left, top), (right, bottom) = outline.min(axis=0).round(6), outline.max(axis=0).round(6)
        swapped = to_source.a == 0
        shape = (width, height) if swapped else (height, width)
        pixels = self._colours.read(Window(left, top, right - left, bottom - top), shape, reduction)
        if swapped:
            declared = None if pixels.declared is None else pixels.declared.T
            pixels = Pixels(pixels.rgb.transpose(1, 0, 2), declared)
        across, down = to_source.a + to_source.d, to_source.b + to_source.e
        return pixels[:: 1 if down > 0 else -1, :: 1 if across > 0 else -1]

    def _warp(
        self, outline: NDArray[Any], to_source: Affine, size: tuple[int, int], reduction: int
    ) -> Pixels:
        step = max(math.sqrt(abs(to_source.determinant)), 1)
        low, high = outline.min(axis=0) - 3 * step, outline.max(axis=0) + 3 * step
        around = Extent(*np.floor(low).astype(int), *np.ceil(high).astype(int))
        around = around.intersection(Extent(0, 0, self.dataset.width, self.dataset.height))
        if not around.width or not around.height:
            return Pixels(np.zeros((size[1], size[0], 3), np.uint8))
        shape = (math.ceil(around.height / step), math.ceil(around.width / step))
        window = Window(around.left, around.top, around.width, around.height)
        source = self._colours.read(window, shape, reduction)
        to_read = (
            Affine.scale(shape[1] / around.width, shape[0] / around.height)
            @ Affine.translation(-around.left, -around.top)
            @ to_source
        )

        def warp(array: NDArray[Any], method: Image.Resampling) -> NDArray[Any]:
            image = Image.fromarray(array)
            return np.asarray(image.transform(size, Image.Transform.AFFINE, to_read[:6], method))

        declared = source.declared
        return Pixels(
            warp(source.rgb, Image.Resampling.BICUBIC),
            None if declared is None else warp(declared, Image.Resampling.NEAREST),
        )
