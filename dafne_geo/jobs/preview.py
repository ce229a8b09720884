"""A picture of a scene with its detections."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa
import shapely
from PIL import Image, ImageDraw, ImageFont
from PIL.PngImagePlugin import PngInfo

from dafne_geo.detection.table import FRONT, quads_in
from dafne_geo.geometry.quads import Floats
from dafne_geo.raster.opening import PREVIEW_MARK
from dafne_geo.raster.pixels import REDUCTION, Extent
from dafne_geo.raster.scene import Scene
from dafne_geo.vector.area import Area
from dafne_geo.vector.style import class_colours

_MIN_SIDE_PX, _MAX_SIDE_PX = 1000, 2400
_MARGIN_AROUND_AREA_PX = 32
_LEGEND_LINE_PX = 26

_Colour = tuple[int, int, int]


def draw_preview(
    scene: Scene, area: Area | None, tables: Iterable[pa.Table], classes: Sequence[str]
) -> Image.Image:
    """The scene, or its part within the area, with the objects on it and their counts below."""
    picture, origin_px, zoom = _background(scene, area)
    pen, colours = ImageDraw.Draw(picture), class_colours(classes)
    counts: Counter[str] = Counter()
    for table in tables:
        corners_px = scene.grid.from_source(scene.georeference.to_pixels(quads_in(table)))
        names, fronts = table["class"].to_pylist(), table[FRONT].to_pylist()
        for quad, name, front in zip(
            (corners_px - origin_px) * zoom - 0.5, names, fronts, strict=True
        ):
            pen.line(quad[[0, 1, 2, 3, 0]].ravel().tolist(), colours[name], 2 if zoom > 1.4 else 1)
            if front is not None:
                pen.polygon(_arrowhead(quad, front).ravel().tolist(), colours[name])
        counts.update(names)
    entries = [(f"{name}: {count:,}", colours[name]) for name, count in counts.most_common()]
    return _with_legend(picture, entries or [("no objects", (255, 255, 255))])


def save_preview(picture: Image.Image, path: Path) -> None:
    """Save it as a PNG, with a mark that keeps it from being taken for a scene."""
    info = PngInfo()
    info.add_text("Software", PREVIEW_MARK)
    picture.save(path, "PNG", pnginfo=info, compress_level=2)


def _background(scene: Scene, area: Area | None) -> tuple[Image.Image, Floats, float]:
    """The imagery, where it starts on the working grid, and its scale."""
    extent = scene.bounds()
    if area:
        bounds = shapely.total_bounds(list(area.on(scene).values()))
        bounds += _MARGIN_AROUND_AREA_PX * np.array([-1, -1, 1, 1])
        extent = extent.intersection(Extent(*bounds.astype(int).tolist()))
    side, reduction = max(extent.width, extent.height), 1
    while side / reduction > 2 * _MAX_SIDE_PX:
        reduction *= REDUCTION
    reduced = Extent(
        *(edge // reduction for edge in extent[:2]), *(-(-edge // reduction) for edge in extent[2:])
    )
    zoom = float(np.clip(side, _MIN_SIDE_PX, _MAX_SIDE_PX)) / side
    width, height = (max(round(n * reduction * zoom), 1) for n in (reduced.width, reduced.height))
    picture = Image.fromarray(scene.read(reduced, reduction).rgb).resize((width, height))
    return picture, np.array(reduced[:2], float) * reduction, zoom


def _arrowhead(quad: Floats, front: int) -> Floats:
    """A small triangle (3, 2) inside the box, whose tip touches the middle of its front side."""
    left, right = quad[front], quad[(front + 1) % 4]
    tip, across = (left + right) / 2, right - left
    inward = quad.mean(axis=0) - tip
    size = min(np.hypot(*across) / 2, np.hypot(*inward) / 2, 9)
    base = tip + 1.3 * size * inward / np.hypot(*inward)
    half = 0.8 * size * across / np.hypot(*across)
    return np.array([tip, base + half, base - half])


def _with_legend(picture: Image.Image, entries: list[tuple[str, _Colour]]) -> Image.Image:
    font = ImageFont.load_default(16)
    column_px = int(max(font.getlength(text) for text, _ in entries)) + 48
    columns = max(picture.width // column_px, 1)
    rows = -(-len(entries) // columns)
    size = (max(picture.width, column_px), picture.height + rows * _LEGEND_LINE_PX + 8)
    page = Image.new("RGB", size, (24, 24, 24))
    page.paste(picture)
    pen = ImageDraw.Draw(page)
    for number, (text, colour) in enumerate(entries):
        row, column = divmod(number, columns)
        x, y = 8 + column * column_px, picture.height + 8 + row * _LEGEND_LINE_PX
        pen.rectangle((x, y + 3, x + 16, y + 15), outline=colour, width=2)
        pen.text((x + 24, y), text, "white", font)
    return page
