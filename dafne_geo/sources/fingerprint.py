"""Telling whether a raster has changed."""

import hashlib
import os
import uuid

from dafne_geo.raster.opening import is_virtual, public_name
from dafne_geo.raster.scene import Scene
from dafne_geo.sources.source import Source

_VALIDATORS = ("etag", "last-modified", "content-range")


def fingerprint(source: Source, scene: Scene) -> str:
    """A hash of a scene's name, layout and files. A new signature on its URL changes nothing."""
    dataset = scene.dataset
    facts: list[object] = [source.name, source.item, scene.bands, dataset.shape, dataset.transform]
    parts = [part for tile in source.tiles or [source] for part in tile.stacked or [tile.location]]
    own_files = [
        file for file in dataset.files if not is_virtual(file) and not file.endswith(".aux.xml")
    ]
    for location in [*parts, *own_files]:
        if os.path.isfile(location):
            status = os.stat(location)
            facts += [os.path.abspath(location), status.st_size, status.st_mtime_ns]
        else:
            facts += [public_name(location), *_http_validators(location)]
    if source.in_memory and (dataset.driver == "MEM" or not own_files or dataset.mode != "r"):
        facts.append(uuid.uuid4())  # Pixels in memory can change unnoticed, so nothing is reused.
    # QGIS rewrites the side file .aux.xml with statistics, so what matters in it is hashed instead.
    facts += [
        scene.georeference.crs,
        dataset.nodatavals,
        dataset.get_tag_item("BLOCK_SIZE_0_0", "TIFF", 1),
    ]
    if is_virtual(source.location) and dataset.driver == "GTiff":
        # Where the last block starts depends on all the compressed ones before it.
        row, column = (
            (size - 1) // block
            for size, block in zip(dataset.shape, dataset.block_shapes[0], strict=True)
        )
        facts.append(dataset.get_tag_item(f"BLOCK_OFFSET_{column}_{row}", "TIFF", 1))
    return hashlib.sha256("\n".join(map(str, facts)).encode(errors="replace")).hexdigest()


def _http_validators(location: str) -> list[str | None]:
    url = location.removeprefix("/vsicurl/")
    if not url.startswith(("http://", "https://")):
        return []
    from dafne_geo.sources.http import first_bytes

    try:
        headers = first_bytes(url)[1]
    except OSError:
        return []
    return [headers.get(name) for name in _VALIDATORS]
