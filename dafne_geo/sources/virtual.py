"""Opening a source, which may be several files, as one scene."""

from dataclasses import replace
from xml.etree.ElementTree import SubElement

from dafne_geo.raster.georeference import crs_beside
from dafne_geo.raster.opening import open_raster
from dafne_geo.raster.scene import Reading, Scene
from dafne_geo.sources.source import Source
from dafne_geo.sources.vrt import as_text, draw, new_vrt


def open_scene(source: Source, reading: Reading) -> Scene:
    """Open `source`. Bands that the user chose go before those that a catalog names."""
    bands = source.bands if source.tiles else reading.bands or source.bands
    raster, transform, crs = source.in_memory or (location_of(source), None, None)
    return Scene(raster, replace(reading, bands=bands), source.name, transform=transform, crs=crs)


def location_of(source: Source) -> str:
    """What GDAL opens for a source that is not in memory."""
    if source.problem:
        raise source.problem
    return _stack(source.stacked) if source.stacked else source.location


def _stack(locations: tuple[str, ...]) -> str:
    """A VRT with the first band of each of three rasters as red, green and blue."""
    with open_raster(locations[0]) as red:
        root, bands = new_vrt(red.shape, red.dtypes[0], red.crs or crs_beside(red), red.transform)
        place = (0, 0, red.width, red.height)
    for band, location in zip(bands, locations, strict=True):
        with open_raster(location) as dataset:
            if dataset.nodata is not None:
                SubElement(band, "NoDataValue").text = repr(dataset.nodata)
            draw(band, location, 1, dataset.shape, place)
    return as_text(root)
