"""A quarter-scale copy of what has been read, so that later passes need not decode it again."""

import tempfile

import numpy as np
import rasterio.features
import shapely
from affine import Affine

from dafne_geo.raster.pixels import REDUCTION, Extent, Pixels

_CELL_PX = 8
_MOST_PIXELS = 2**30
_IN_MEMORY_BYTES = 2**24


class ReducedCopy:
    """Pixels of the reduced grid `bounds`, in a temporary file once they are many.

    It is only ever a shortcut: what it cannot hold is read from the raster. Outside
    `imagery_px`, on the full grid, it holds black from the start.
    """

    def __init__(self, bounds: Extent, imagery_px: shapely.Geometry | None) -> None:
        self._bounds = bounds
        self._usable = bounds.width * bounds.height <= _MOST_PIXELS
        cells = (-(-bounds.height // _CELL_PX), -(-bounds.width // _CELL_PX))
        self._held = np.zeros(cells if self._usable else (0, 0), bool)
        if self._usable and imagery_px is not None and not imagery_px.is_empty:
            to_grid = Affine.scale(REDUCTION * _CELL_PX)
            self._held = rasterio.features.geometry_mask(
                [imagery_px], cells, to_grid, all_touched=True
            )
        self._file = tempfile.SpooledTemporaryFile(_IN_MEMORY_BYTES)  # noqa: SIM115
        if 4 * bounds.width * bounds.height > _IN_MEMORY_BYTES and self._usable:
            self._file.rollover()

    def __del__(self) -> None:
        self._file.close()

    def keep(self, extent: Extent, pixels: Pixels) -> None:
        """Reduce and store the `pixels` of an `extent` of the full grid, if it is aligned to cells."""
        place = Extent(*(-(-edge // REDUCTION) for edge in extent))
        ends = zip(extent[2:], place[2:], self._bounds[2:], strict=True)
        aligned = not any(edge % (REDUCTION * _CELL_PX) for edge in extent[:2]) and all(
            edge % (REDUCTION * _CELL_PX) == 0 or small == last for edge, small, last in ends
        )
        if not self._usable or not aligned:
            return
        reduced = pixels.reduced()
        rows = np.empty((place.height, place.width, 4), np.uint8)
        for band in range(3):
            rows[..., band] = reduced.rgb[..., band]
        rows[..., 3] = True if reduced.declared is None else reduced.declared
        try:
            for y, row in enumerate(rows, place.top):
                self._file.seek(4 * (y * self._bounds.width + place.left))
                self._file.write(row.data)
            self._file.flush()
            self._held[self._cells(place)] = True
        except OSError:
            self._usable = False

    def read(self, place: Extent) -> Pixels | None:
        """The pixels of an extent of the reduced grid, if all are here."""
        if not self._usable or not self._held[self._cells(place)].all():
            return None
        rows = np.zeros((place.height, place.width, 4), np.uint8)
        for y, row in enumerate(rows, place.top):
            self._file.seek(4 * (y * self._bounds.width + place.left))
            self._file.readinto(row.data)
        bands = np.ascontiguousarray(rows.transpose(2, 0, 1))
        return Pixels(bands[:3].transpose(1, 2, 0), bands[3] > 0)

    @staticmethod
    def _cells(place: Extent) -> tuple[slice, slice]:
        return (
            slice(place.top // _CELL_PX, -(-place.bottom // _CELL_PX)),
            slice(place.left // _CELL_PX, -(-place.right // _CELL_PX)),
        )
