"""A quarter-scale copy of what has been read, so that later passes need not decode it again."""

import os
import tempfile
import threading
from typing import NamedTuple

import numpy as np
import rasterio.features
import shapely
from affine import Affine

from dafne_geo.raster.pixels import REDUCTION, Extent, Pixels

_CELL_PX = 8
_MAX_PIXELS = 2**30
_IN_MEMORY_BYTES = 2**24
_MISSING, _BLACK = 0, -1


class _Piece(NamedTuple):
    """Three bands of `place`, and its mask if it is `masked`, from `offset` in the file."""

    place: Extent
    offset: int
    masked: bool


class ReducedCopy:
    """Pixels of the reduced grid `bounds`, in a temporary file once they are many.

    Several threads may use it. What it cannot hold is read from the raster. Outside `imagery_px`,
    on the full grid, it holds black from the start.
    """

    def __init__(self, bounds: Extent, imagery_px: shapely.Geometry | None) -> None:
        self._bounds = bounds
        self._usable = bounds.width * bounds.height <= _MAX_PIXELS
        cells = (-(-bounds.height // _CELL_PX), -(-bounds.width // _CELL_PX))
        self._pieces: list[_Piece] = []
        # For each cell, the piece that holds it, counted from 1.
        self._holders = np.zeros(cells if self._usable else (0, 0), np.int32)
        if self._usable and imagery_px is not None and not imagery_px.is_empty:
            to_grid = Affine.scale(REDUCTION * _CELL_PX)
            blank = rasterio.features.geometry_mask([imagery_px], cells, to_grid, all_touched=True)
            self._holders[blank] = _BLACK
        self._file = tempfile.SpooledTemporaryFile(_IN_MEMORY_BYTES)  # noqa: SIM115
        self._lock = threading.Lock()

    def close(self) -> None:
        """Delete the temporary file."""
        self._file.close()

    def keep(self, extent: Extent, pixels: Pixels) -> None:
        """Reduce and store what is new of an `extent` of the full grid, if it is aligned to cells."""
        place = self._missing_part(extent)
        if place is None:
            return
        reduced = pixels[place.scaled(REDUCTION).within(extent)].reduced()
        masks = [] if reduced.declared is None else [reduced.declared]
        content = np.stack([*reduced.rgb.transpose(2, 0, 1), *masks]).tobytes()
        with self._lock:
            try:
                offset = self._file.seek(0, os.SEEK_END)
                self._file.write(content)
                self._file.flush()
            except OSError:
                self._usable = False
                return
            self._pieces.append(_Piece(place, offset, bool(masks)))
            self._holders[_cells(place)] = len(self._pieces)

    def read(self, place: Extent) -> Pixels | None:
        """The pixels of an extent of the reduced grid, if all are here."""
        holders = set(self._holders[_cells(place)].ravel().tolist())
        if not self._usable or _MISSING in holders:
            return None
        parts = []
        for number in holders - {_BLACK}:
            piece = self._pieces[number - 1]
            shared = piece.place.intersection(place)
            parts.append((shared, self._load(piece)[shared.within(piece.place)]))
        return Pixels.compose(place, parts)

    def _missing_part(self, extent: Extent) -> Extent | None:
        """The smallest extent that holds all the missing cells that `extent` can fill."""
        place = Extent(*(-(-edge // REDUCTION) for edge in extent))
        ends = zip(extent[2:], place[2:], self._bounds[2:], strict=True)
        aligned = not any(edge % (REDUCTION * _CELL_PX) for edge in extent[:2]) and all(
            edge % (REDUCTION * _CELL_PX) == 0 or small == last for edge, small, last in ends
        )
        missing = self._holders[_cells(place)] == _MISSING
        if not (self._usable and aligned and missing.any()):
            return None
        x, y = (
            (first + _CELL_PX * np.flatnonzero(missing.any(axis))).tolist()
            for axis, first in enumerate(place[:2])
        )
        return Extent(x[0], y[0], x[-1] + _CELL_PX, y[-1] + _CELL_PX).intersection(place)

    def _load(self, piece: _Piece) -> Pixels:
        bands = np.empty((3 + piece.masked, piece.place.height, piece.place.width), np.uint8)
        with self._lock:
            self._file.seek(piece.offset)
            self._file.readinto(bands.data)
        return Pixels(bands[:3].transpose(1, 2, 0), bands[3] > 0 if piece.masked else None)


def _cells(place: Extent) -> tuple[slice, slice]:
    return (
        slice(place.top // _CELL_PX, -(-place.bottom // _CELL_PX)),
        slice(place.left // _CELL_PX, -(-place.right // _CELL_PX)),
    )
