"""The scenes of STAC items, collections and catalogs."""

import os
from collections.abc import Iterator
from typing import Any

from dafne_geo.errors import DafneError
from dafne_geo.raster.bands import COLOURS
from dafne_geo.raster.opening import RASTER_SUFFIXES, Source, public_name, without_secrets

_NOT_IMAGERY = {"thumbnail", "overview", "metadata", "data-mask", "cloud", "snow-ice"}


def stac_sources(location: str) -> Iterator[Source]:
    """One scene for each item in or below the document at `location`."""
    import pystac

    from dafne_geo.sources.http import download

    class PatientReader(pystac.stac_io.DefaultStacIO):
        def read_text_from_href(self, href: str) -> str:
            if not href.startswith(("http://", "https://")):
                return super().read_text_from_href(href)
            return download(href).decode()

    reader = PatientReader()
    href = location if "://" in location else os.path.abspath(location)
    try:
        content = reader.read_json(href)
        if content.get("type") == "FeatureCollection":
            items: Any = [pystac.Item.from_dict(feature, href) for feature in content["features"]]
        else:
            root = reader.stac_object_from_dict(content, href)
            if isinstance(root, pystac.Catalog):
                root.set_root(root)
                root._stac_io = reader
            items = root.get_items(recursive=True) if isinstance(root, pystac.Catalog) else [root]
        yield from map(_source, items)
    except (
        OSError,
        ValueError,
        KeyError,
        AttributeError,
        pystac.STACError,
        pystac.STACTypeError,
    ) as error:
        cause = without_secrets(str(error.__cause__ or error)).splitlines()[0][:200].rstrip(".")
        raise DafneError(f"{public_name(location)} cannot be read as STAC: {cause}.") from error


def _source(item: Any) -> Source:
    """Prefer a true-colour asset, then one with the three colours, three of one colour, any image."""
    rasters = {key: asset for key, asset in item.assets.items() if _is_imagery(key, asset)}
    colours = {key: _band_names(key, asset) for key, asset in rasters.items()}
    time = item.datetime or item.common_metadata.start_datetime
    facts = {"item": item.id, "time": time.isoformat().replace("+00:00", "Z") if time else ""}

    def href(key: str) -> str:
        return str(rasters[key].get_absolute_href() or rasters[key].href)

    def bands(key: str) -> tuple[int, ...] | None:
        has_all = set(COLOURS) <= set(colours[key])
        return tuple(colours[key].index(colour) + 1 for colour in COLOURS) if has_all else None

    visual = [key for key, asset in rasters.items() if "visual" in (key, *(asset.roles or ()))]
    if key := next(iter(visual + [key for key in rasters if bands(key)]), None):
        return Source(href(key), public_name(href(key)), bands(key), **facts)
    single = {names[0]: key for key, names in colours.items() if len(names) == 1}
    if set(COLOURS) <= set(single):
        layers = tuple(href(single[colour]) for colour in COLOURS)
        return Source(layers[0], public_name(layers[0]), stacked=layers, **facts)
    if key := single.get("pan") or next(iter(rasters), None):
        return Source(href(key), public_name(href(key)), **facts)
    name = public_name(item.get_self_href() or item.id)
    return Source(name, name, problem=f"{name} has no asset with imagery.", **facts)


def _is_imagery(key: str, asset: Any) -> bool:
    if _NOT_IMAGERY & {key, *(asset.roles or ())} and "visual" not in (asset.roles or ()):
        return False
    suffix = os.path.splitext(public_name(asset.href))[1].lower()
    return suffix in RASTER_SUFFIXES or str(asset.media_type).startswith("image/")


def _band_names(key: str, asset: Any) -> list[str]:
    bands = asset.extra_fields.get("bands") or asset.extra_fields.get("eo:bands") or [{"name": key}]
    fields = ("eo:common_name", "common_name", "name")
    return [str(next((band[f] for f in fields if band.get(f)), key)).lower() for band in bands]
