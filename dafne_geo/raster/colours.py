"""Reading a raster's own pixels as RGB bytes, whatever their type."""

import copy
import math
import re
from functools import cached_property
from typing import Any, Self

import numpy as np
import rasterio.shutil
from numpy.typing import NDArray
from PIL import Image
from rasterio.enums import ColorInterp, MaskFlags, Resampling
from rasterio.io import MemoryFile
from rasterio.windows import Window

from dafne_geo.raster.masks import declared_mask, has_signal
from dafne_geo.raster.pixels import Pixels
from dafne_geo.raster.stretch import LocalStretch, Stretch, brightening, scene_stretch
from dafne_geo.raster.survey import Survey


class ColourReader:
    """Reads `bands` of an open dataset, through its palette or a stretch where it needs one.

    Args:
        dataset: An open rasterio dataset.
        bands: Red, green and blue, or one band of grey or of palette indices.
        step: About how many of its pixels lie along one working pixel.
    """

    def __init__(self, dataset: Any, bands: tuple[int, ...], step: int) -> None:
        self._dataset, self._bands, self._step = dataset, bands, step
        self._is_8_bit = all(dataset.dtypes[band - 1] == "uint8" for band in bands)
        self._local_stretches: dict[int, LocalStretch] = {}

    def of(self, dataset: Any) -> Self:
        """A reader for another open dataset of the same file. It reuses what was measured so far."""
        other = copy.copy(self)
        other._dataset, other._local_stretches = dataset, {}
        return other

    @cached_property
    def palette(self) -> NDArray[np.uint8] | None:
        """The colour (65536, 3) of each index, if the raster has a palette."""
        band = self._bands[0]
        if len(set(self._bands)) > 1 or self._dataset.colorinterp[band - 1] != ColorInterp.palette:
            return None
        table = np.zeros((65536, 4), np.uint8)
        for index, colour in self._dataset.colormap(band).items():
            table[index] = colour
        return table[:, :3] * (table[:, 3:] > 0)

    def read(self, window: Window, shape: tuple[int, int], reduction: int = 1) -> Pixels:
        """A window, which may have fractional edges, resampled to `shape` (H, W).

        `reduction` says how much coarser than the working grid that is.
        """
        dataset, bands = self._dataset, self._bands
        enlarging = shape[0] * shape[1] > window.width * window.height
        if self.palette is not None:
            return self._read_palette(self.palette, window, shape, enlarging)

        method = Resampling.cubic if enlarging else Resampling.average
        buffer = np.empty((len(bands), *shape), dataset.dtypes[bands[0] - 1])
        values = dataset.read(bands, buffer, window, resampling=method)
        if not enlarging and values.dtype.kind == "u" and shape != (window.height, window.width):
            self._repair_speckles(values, window)
        declared = declared_mask(dataset, bands, window, values)
        if self._is_8_bit:
            if self._brightening is not None:
                values = self._brightening[values]
            # A nodata value stays as it is, since white cars hold 255 too.
            if (
                declared is not None
                and MaskFlags.nodata not in dataset.mask_flag_enums[bands[0] - 1]
            ):
                values *= declared
        else:
            signal = has_signal(values)
            declared = signal if declared is None else declared & signal
            if declared.any():
                values = self._stretch_at(reduction).apply(values, window) * declared
            else:
                values = np.zeros(values.shape, np.uint8)
        values = values if len(bands) == 3 else values.repeat(3, axis=0)
        return Pixels(values.transpose(1, 2, 0), declared)

    def _repair_speckles(self, averages: NDArray[Any], window: Window) -> None:
        """Undo, in place, what GDAL's averaging does under a nodata value that is out of range.

        It wraps such a value into range (-10000 becomes 240), and turns averages equal to it into 0.
        """
        if averages.all() or not (wrapped := self._wrapped_nodata):
            return
        smooth = self._dataset.read(
            self._bands, window=window, out_shape=averages.shape, resampling=Resampling.bilinear
        )
        averages[(averages == 0) & (smooth > wrapped // 2)] = wrapped

    @cached_property
    def _wrapped_nodata(self) -> int | None:
        dataset, band = self._dataset, self._bands[0]
        if dataset.nodatavals[band - 1] is not None or dataset.driver == "MEM":
            return None
        # rasterio hides a nodata value that is out of range, but a VRT of the raster shows it.
        with MemoryFile(ext=".vrt") as file:
            rasterio.shutil.copy(dataset, file.name, driver="VRT")
            stated = re.search(rb"<NoDataValue>(-?\d{1,9})(?:\.\d*)?<", file.read())
        return int(stated[1]) % (np.iinfo(dataset.dtypes[band - 1]).max + 1) if stated else None

    def _read_palette(
        self, palette: NDArray[np.uint8], window: Window, shape: tuple[int, int], enlarging: bool
    ) -> Pixels:
        """Indices cannot be averaged, so colours are looked up before resampling."""
        left, top = int(window.col_off), int(window.row_off)
        x, y = window.col_off - left, window.row_off - top
        whole = Window(left, top, math.ceil(x + window.width), math.ceil(y + window.height))
        image = Image.fromarray(palette[self._dataset.read(self._bands[0], window=whole)])
        box = (x, y, min(x + window.width, image.width), min(y + window.height, image.height))
        method = Image.Resampling.BICUBIC if enlarging else Image.Resampling.BOX
        return Pixels(np.asarray(image.resize(shape[::-1], method, box)))

    @cached_property
    def _brightening(self) -> NDArray[np.uint8] | None:
        return brightening(Survey(self._dataset, self._bands, self._step))

    @cached_property
    def _scene_stretch(self) -> Stretch | None:
        return scene_stretch(Survey(self._dataset, self._bands, self._step))

    def _stretch_at(self, reduction: int) -> Stretch | LocalStretch:
        if self._scene_stretch is not None:
            return self._scene_stretch
        # Each reduction has its own, so that a read from overviews needs nothing but overviews.
        if reduction not in self._local_stretches:
            survey = Survey(self._dataset, self._bands, self._step * reduction)
            self._local_stretches[reduction] = LocalStretch(survey)
        return self._local_stretches[reduction]
