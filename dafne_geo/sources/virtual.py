"""Several files as one raster: tiles side by side, or colours on top of each other."""

import os
from collections.abc import Sequence
from dataclasses import replace
from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

import numpy as np
import shapely
from affine import Affine
from rasterio._path import _parse_path
from rasterio.dtypes import dtype_rev, typename_fwd
from rasterio.enums import ColorInterp, MaskFlags

from dafne_geo.errors import DafneError
from dafne_geo.raster.bands import choose_bands
from dafne_geo.raster.opening import Source, is_virtual, open_raster
from dafne_geo.raster.scene import Reading, Scene

_COLOURS = ("Red", "Green", "Blue")


def stack(source: Source) -> str:
    """A VRT with the first band of each of `source.stacked` as red, green and blue."""
    with open_raster(source.stacked[0]) as first:
        root, bands = _frame(first, first.transform, first.width, first.height, first.dtypes[0])
        place = (0, 0, first.width, first.height)
    for band, location in zip(bands, source.stacked, strict=True):
        with open_raster(location) as dataset:
            _add(band, dataset, location, 1, place)
    return tostring(root, encoding="unicode")


def location_of(source: Source) -> str:
    """What GDAL opens for `source`."""
    if source.problem:
        raise DafneError(source.problem)
    return stack(source) if source.stacked else source.location


def open_scene(source: Source, reading: Reading) -> Scene:
    """Open `source`. Bands that the user chose go before those that a catalog names."""
    bands = source.bands if source.tiles else reading.bands or source.bands
    raster, transform, crs = source.in_memory or (location_of(source), None, None)
    return Scene(raster, replace(reading, bands=bands), source.name, transform=transform, crs=crs)


def mosaic(
    sources: Sequence[Source], asked: tuple[int, ...] | None, assigned_crs: bool
) -> list[Source]:
    """One source for all tiles, followed by those that cannot be opened.

    The mosaic has the finest tile's pixels. Where tiles overlap, the later one's valid pixels win.
    """
    tiles, unreadable = [], []
    for source in sources:
        try:
            with open_raster(location_of(source), source.name) as dataset:
                if dataset.transform.is_identity:
                    raise DafneError(
                        f"{source.name} has no grid on the map, so it cannot be a tile."
                    )
                choose_bands(dataset, source.name, asked or source.bands)
                tiles.append(
                    (source, dataset.transform, dataset.shape, dataset.crs, dataset.dtypes[0])
                )
        except DafneError as error:
            unreadable.append(Source(source.location, source.name, problem=str(error)))
    if not tiles:
        return unreadable

    model, grid, _, crs, dtype = min(tiles, key=lambda tile: abs(tile[1].determinant))
    places = np.empty((len(tiles), 4))
    for place, (source, affine, (height, width), own_crs, own_dtype) in zip(
        places, tiles, strict=True
    ):
        onto = ~grid * affine
        turned = abs(onto.b) * height + abs(onto.d) * width > 0.1 or min(onto.a, onto.e) <= 0
        if (
            turned
            or (own_crs != crs and not assigned_crs)
            or (own_dtype == "uint8") != (dtype == "uint8")
        ):
            raise DafneError(
                f"{source.name} differs from {model.name} in its CRS, rotation or bit depth, so they "
                "form no mosaic. Convert them to one of each, or leave out --mosaic."
            )
        place[:] = onto.c, onto.f, onto.a * width, onto.e * height
    origin = np.floor(places[:, :2].min(axis=0) + 1e-3)
    places[:, :2] -= origin
    places = np.where(np.abs(places - places.round()) < 1e-3, places.round(), places)
    width, height = np.ceil((places[:, :2] + places[:, 2:]).max(axis=0)).astype(int)
    with open_raster(location_of(model), model.name) as dataset:
        dtype = np.result_type(*{tile[4] for tile in tiles}).name
        root, bands = _frame(dataset, grid * Affine.translation(*origin), width, height, dtype)
    for (source, *_), box in zip(tiles, places.tolist(), strict=True):
        location = location_of(source)
        with open_raster(location, source.name) as dataset:
            numbers = choose_bands(dataset, source.name, asked or source.bands)
            for index, band in enumerate(bands):
                element = _add(band, dataset, location, numbers[index % len(numbers)], box)
                if dataset.colorinterp[numbers[0] - 1] == ColorInterp.palette:
                    SubElement(element, "ColorTableComponent").text = str(index + 1)
    whole = Source(
        tostring(root, encoding="unicode"),
        f"the mosaic of {tiles[0][0].name} and {len(tiles) - 1} more",
        bands=(1, 2, 3),
        tiles=tuple(tile[0] for tile in tiles),
        footprints=tuple(shapely.box(*places[:, :2].T, *(places[:, :2] + places[:, 2:]).T)),
    )
    return [whole, *unreadable]


def _frame(
    like: Any, affine: Affine, width: int, height: int, dtype: str
) -> tuple[Element, list[Element]]:
    root = Element("VRTDataset", rasterXSize=str(width), rasterYSize=str(height))
    if like.crs:
        SubElement(root, "SRS").text = like.crs.to_wkt()
    SubElement(root, "GeoTransform").text = ",".join(repr(float(v)) for v in affine.to_gdal())
    bands = []
    for number, colour in enumerate(_COLOURS, start=1):
        bands.append(
            SubElement(
                root, "VRTRasterBand", dataType=typename_fwd[dtype_rev[dtype]], band=str(number)
            )
        )
        SubElement(bands[-1], "ColorInterp").text = colour
    return root, bands


def _add(
    band: Element, dataset: Any, location: str, number: int, place: Sequence[float]
) -> Element:
    """Draw band `number` of `dataset` at `place` (left, top, width, height), where it is valid."""
    element = SubElement(band, "ComplexSource")
    if not location.startswith("<"):
        location = (
            _parse_path(location).as_vsi() if is_virtual(location) else os.path.abspath(location)
        )
    SubElement(element, "SourceFilename", relativeToVRT="0").text = location
    SubElement(element, "SourceBand").text = str(number)
    for tag, values in (("SrcRect", (0, 0, dataset.width, dataset.height)), ("DstRect", place)):
        SubElement(
            element,
            tag,
            dict(zip(("xOff", "yOff", "xSize", "ySize"), map(str, values), strict=True)),
        )
    if MaskFlags.per_dataset in dataset.mask_flag_enums[number - 1]:
        SubElement(element, "UseMaskBand").text = "true"
    elif dataset.colorinterp[number - 1] != ColorInterp.palette:
        SubElement(element, "NODATA").text = repr(dataset.nodata or 0)
    return element
