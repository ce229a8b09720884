"""Joining tiles into one raster."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self
from xml.etree.ElementTree import Element, SubElement

import numpy as np
import shapely
from affine import Affine
from numpy.typing import NDArray
from rasterio.enums import ColorInterp, MaskFlags
from rasterio.errors import RasterioError
from rasterio.windows import Window

from dafne_geo.errors import DafneError
from dafne_geo.raster.bands import choose_bands
from dafne_geo.raster.dates import acquisition_time
from dafne_geo.raster.georeference import crs_beside, parse_crs
from dafne_geo.raster.opening import open_raster
from dafne_geo.raster.pixels import BLACK
from dafne_geo.sources.source import Source
from dafne_geo.sources.virtual import location_of
from dafne_geo.sources.vrt import as_text, draw, new_vrt

# Tiles whose pixel sizes differ by more than this are not resampled to one grid.
_MAX_SIZE_RATIO = 1.6
# JPEG leaves a white collar not quite white.
_WHITE = 250
_PROBE_PX = 8


@dataclass(frozen=True)
class _Tile:
    """What a mosaic needs to know of one raster.

    Attributes:
        fill: The value of an undeclared collar other than black, once that has been looked for.
    """

    source: Source
    location: str
    affine: Affine
    shape: tuple[int, int]
    crs: Any
    dtype: str
    bands: tuple[int, ...]
    nodata: float | None
    has_mask: bool
    has_palette: bool
    fill: float | None = None

    @classmethod
    def open(cls, source: Source, asked: tuple[int, ...] | None) -> Self:
        location = location_of(source)
        with open_raster(location, source.name) as dataset:
            if dataset.transform.is_identity or dataset.transform.is_degenerate:
                raise DafneError(
                    f"{source.name} has no grid on the map, so it cannot be a tile.",
                    "not_georeferenced",
                )
            bands = choose_bands(dataset, source.name, asked or source.bands)
            return cls(
                replace(source, time=source.time or acquisition_time(dataset, source.name)),
                location,
                dataset.transform,
                dataset.shape,
                parse_crs(dataset.crs.to_wkt()) if dataset.crs else crs_beside(dataset),
                dataset.dtypes[bands[0] - 1],
                bands * (3 // len(bands)),
                dataset.nodatavals[bands[0] - 1],
                MaskFlags.per_dataset in dataset.mask_flag_enums[bands[0] - 1],
                dataset.colorinterp[bands[0] - 1] == ColorInterp.palette,
            )

    @property
    def pixel_size(self) -> float:
        return float(abs(self.affine.determinant) ** 0.5)


def mosaic(
    sources: Sequence[Source], asked: tuple[int, ...] | None, assigned_crs: bool
) -> list[Source]:
    """One mosaic for each pixel size, followed by the sources that cannot be opened.

    Where tiles overlap, the finer one's imagery wins, and among equals the later one's.

    Args:
        sources: The tiles.
        asked: The bands that the user chose, if any.
        assigned_crs: Whether the user gave the CRS, so that the files' own do not matter.
    """
    tiles, unreadable = [], []
    for source in sources:
        try:
            tiles.append(_Tile.open(source, asked))
        except DafneError as error:
            unreadable.append(replace(source, problem=error))
    if not tiles:
        return unreadable

    finest = min(tiles, key=lambda tile: tile.pixel_size)
    for tile in tiles:
        _check_fits(tile, finest, assigned_crs)
    # Half a pixel's margin, so that tiles which only touch do not count as overlapping.
    boxes = shapely.buffer(_boxes(_places(tiles, finest.affine)), -0.5, join_style="mitre")
    first, second = shapely.STRtree(boxes).query(boxes, predicate="intersects")
    for number in set(first[first != second].tolist()):
        tiles[number] = replace(tiles[number], fill=_collar_value(tiles[number]))

    mosaics: list[Source] = []
    finer: list[_Tile] = []
    while tiles:
        limit = _MAX_SIZE_RATIO * min(tile.pixel_size for tile in tiles)
        group = [tile for tile in tiles if tile.pixel_size <= limit]
        tiles = [tile for tile in tiles if tile.pixel_size > limit]
        mosaics.append(_join(group, finer))
        finer += group
    return mosaics + unreadable


def _check_fits(tile: _Tile, model: _Tile, assigned_crs: bool) -> None:
    onto, (height, width) = ~model.affine @ tile.affine, tile.shape
    if abs(onto.b) * height + abs(onto.d) * width > 0.1 or min(onto.a, onto.e) <= 0:
        difference = "rotation"
    elif not assigned_crs and not (
        tile.crs.equals(model.crs, ignore_axis_order=True)
        if tile.crs and model.crs
        else tile.crs == model.crs
    ):
        difference = "CRS"
    elif (tile.dtype == "uint8") != (model.dtype == "uint8"):
        difference = "bit depth"
    else:
        return
    raise DafneError(
        f"{tile.source.name} differs from {model.source.name} in its {difference}, so they form no "
        "mosaic. Convert one of them, or leave out --mosaic.",
        "mixed_scenes",
    )


def _places(tiles: Sequence[_Tile], affine: Affine) -> NDArray[np.float64]:
    """(N, 4): each tile's left, top, width and height in the pixels of `affine`."""
    places = np.empty((len(tiles), 4))
    for place, tile in zip(places, tiles, strict=True):
        onto = ~affine @ tile.affine
        place[:] = onto.c, onto.f, onto.a * tile.shape[1], onto.e * tile.shape[0]
    return np.where(np.abs(places - places.round()) < 1e-3, places.round(), places)


def _boxes(places: NDArray[np.float64]) -> NDArray[np.object_]:
    return np.asarray(shapely.box(*places[:, :2].T, *(places[:, :2] + places[:, 2:]).T))


def _collar_value(tile: _Tile) -> float | None:
    """White or another constant, if that fills a corner of the tile or the middle of an edge."""
    if tile.has_mask or tile.has_palette:
        return None
    rows, columns = ([0, size // 2, max(size - _PROBE_PX, 0)] for size in tile.shape)
    try:
        with open_raster(tile.location, tile.source.name) as dataset:
            for row, column in [
                (r, c) for r in rows for c in columns if (r, c) != (rows[1], columns[1])
            ]:
                window = Window(column, row, _PROBE_PX, _PROBE_PX).crop(*tile.shape)
                values = dataset.read(tile.bands, window=window)
                if tile.dtype == "uint8":
                    if values.min() >= _WHITE:
                        return 255
                elif values.flat[0] and (np.isnan(values) | (values == values.flat[0])).all():
                    return float(values.flat[0])
    except (DafneError, RasterioError):
        pass  # Reading the mosaic fails again, where that is reported.
    return None


def _join(tiles: list[_Tile], finer: list[_Tile]) -> Source:
    """`tiles` on the grid of the finest, blank where the `finer` tiles of other mosaics have imagery."""
    model = min(tiles, key=lambda tile: tile.pixel_size)
    origin = np.floor(_places(tiles, model.affine)[:, :2].min(axis=0))
    affine = model.affine @ Affine.translation(*origin)
    places = _places(tiles, affine)
    width, height = np.ceil((places[:, :2] + places[:, 2:]).max(axis=0)).astype(int).tolist()
    dtype = np.result_type(*{tile.dtype for tile in tiles}).name
    root, bands = new_vrt((height, width), dtype, model.crs, affine)
    if model.nodata and all(tile.nodata == model.nodata for tile in tiles):
        for band in bands:
            SubElement(band, "NoDataValue").text = repr(model.nodata)

    placed = list(zip(tiles, places.tolist(), strict=True))
    # White cars look like a white collar. Drawn first as they are, they show where nothing covers them.
    for tile, place in placed:
        if tile.dtype == "uint8" and tile.fill is not None:
            for band, number in zip(bands, tile.bands, strict=True):
                draw(band, tile.location, number, tile.shape, place)
    for tile, place in sorted(
        placed, key=lambda pair: -round(pair[0].pixel_size / model.pixel_size, 1)
    ):
        _draw_imagery(bands, tile, place)
    finer_places = _places(finer, affine)
    is_inside = shapely.intersects(_boxes(finer_places), shapely.box(0, 0, width, height))
    for number in np.flatnonzero(is_inside).tolist():
        _draw_imagery(bands, finer[number], finer_places[number].tolist(), LUT="0:0,1:0")

    times = {tile.source.time for tile in tiles}
    first = tiles[0].source.name
    return Source(
        as_text(root),
        f"the mosaic of {first}" + (f" and {len(tiles) - 1} more" if tiles[1:] else ""),
        bands=(1, 2, 3),
        time=times.pop() if len(times) == 1 else "",
        tiles=tuple(tile.source for tile in tiles),
        footprints=tuple(_boxes(places)),
    )


def _draw_imagery(
    bands: list[Element], tile: _Tile, place: list[float], **settings: object
) -> None:
    """Draw a tile, but not its nodata or collar."""
    for index, (band, number) in enumerate(zip(bands, tile.bands, strict=True), start=1):
        location, shape = tile.location, tile.shape
        if tile.has_palette:
            element = draw(
                band, location, number, shape, place, ColorTableComponent=index, **settings
            )
            element.set("resampling", "nearest")  # Indices cannot be averaged.
        elif tile.has_mask:
            draw(band, location, number, shape, place, UseMaskBand="true", **settings)
        elif tile.dtype == "uint8" and tile.fill is not None:
            draw(
                band, _with_collar_masked(tile), index, shape, place, UseMaskBand="true", **settings
            )
        else:
            nodata = tile.nodata or 0 if tile.fill is None else tile.fill
            draw(band, location, number, shape, place, NODATA=repr(nodata), **settings)


def _with_collar_masked(tile: _Tile) -> str:
    """A VRT of an 8-bit tile, with a mask that hides its nearly white and nearly black pixels."""
    root, bands = new_vrt(tile.shape, "uint8")
    mask = SubElement(
        SubElement(root, "MaskBand"),
        "VRTRasterBand",
        dataType="Byte",
        subClass="VRTDerivedRasterBand",
    )
    SubElement(mask, "PixelFunctionType").text = "sum"
    for band, number in zip(bands, tile.bands, strict=True):
        draw(band, tile.location, number, tile.shape)
        table = f"{BLACK}:0,{BLACK + 1}:255,{_WHITE - 1}:255,{_WHITE}:0"
        draw(mask, tile.location, number, tile.shape, LUT=table)
    return as_text(root)
