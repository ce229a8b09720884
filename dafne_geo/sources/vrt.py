"""Writing GDAL's virtual rasters (VRT), which show several files as one."""

from collections.abc import Sequence
from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

from affine import Affine
from rasterio.dtypes import dtype_rev, typename_fwd

from dafne_geo.raster.opening import gdal_path


def new_vrt(
    shape: tuple[int, int], dtype: str, crs: Any = None, affine: Affine | None = None
) -> tuple[Element, list[Element]]:
    """An empty VRT of `shape` (H, W), and its red, green and blue band."""
    root = Element("VRTDataset", rasterXSize=str(shape[1]), rasterYSize=str(shape[0]))
    if crs:
        SubElement(root, "SRS").text = crs.to_wkt()
    if affine is not None and not affine.is_identity:
        SubElement(root, "GeoTransform").text = ",".join(repr(float(v)) for v in affine.to_gdal())
    bands = []
    for number, colour in enumerate(("Red", "Green", "Blue"), start=1):
        data_type = typename_fwd[dtype_rev[dtype]]
        bands.append(SubElement(root, "VRTRasterBand", dataType=data_type, band=str(number)))
        SubElement(bands[-1], "ColorInterp").text = colour
    return root, bands


def draw(
    band: Element,
    location: str,
    number: int,
    shape: tuple[int, int],
    place: Sequence[float] | None = None,
    **settings: object,
) -> Element:
    """Draw band `number` of the raster at `location` onto `band`.

    Args:
        band: A band of a VRT.
        location: A path, a URL or another VRT's XML.
        number: Counted from 1.
        shape: That raster's height and width.
        place: Left, top, width and height in the VRT. By default the raster's own pixels.
        settings: Further elements of a `ComplexSource`, such as `NODATA`.
    """
    whole = (0, 0, shape[1], shape[0])
    element = SubElement(band, "ComplexSource")
    if place is not None and tuple(place[2:]) != whole[2:]:
        element.set("resampling", "cubic" if place[2] > shape[1] else "average")
    SubElement(element, "SourceFilename", relativeToVRT="0").text = gdal_path(location)
    SubElement(element, "SourceBand").text = str(number)
    for tag, values in (("SrcRect", whole), ("DstRect", place or whole)):
        names = ("xOff", "yOff", "xSize", "ySize")
        SubElement(element, tag, dict(zip(names, map(str, values), strict=True)))
    for tag, value in settings.items():
        SubElement(element, tag).text = str(value)
    return element


def as_text(root: Element) -> str:
    """The XML, which GDAL opens like a file name."""
    return tostring(root, encoding="unicode")
