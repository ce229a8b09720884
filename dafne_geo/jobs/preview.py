"""A picture of a scene with its polygons."""

from collections import Counter
from collections.abc import Iterable, Sequence
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from PIL.PngImagePlugin import PngInfo

from dafne_geo.files import replacing
from dafne_geo.geometry.boxes import Boxes
from dafne_geo.raster.opening import PREVIEW_MARK
from dafne_geo.raster.pixels import Extent
from dafne_geo.raster.scene import Scene
from dafne_geo.vector.style import class_colours

_SIDE_PX = (1000, 2400)
_LINE_PX = 26


def draw_preview(
    path: Path, scene: Scene, extent: Extent, parts: Iterable[Boxes], names: Sequence[str]
) -> None:
    """Draw an `extent` of the working grid, with the boxes on it and their counts beneath."""
    side = max(extent.width, extent.height)
    reduction = 1
    while side / reduction > 2 * _SIDE_PX[1]:
        reduction *= 4
    reduced = Extent(
        *(edge // reduction for edge in extent[:2]), *(-(-edge // reduction) for edge in extent[2:])
    )
    zoom = float(np.clip(side, *_SIDE_PX)) / side
    size = [max(round(length * reduction * zoom), 1) for length in (reduced.width, reduced.height)]
    picture = Image.fromarray(scene.read(reduced, reduction).rgb).resize((size[0], size[1]))
    pen, colours = ImageDraw.Draw(picture), class_colours(names)
    counts: Counter[str] = Counter()
    for boxes in parts:
        corners = (boxes.corners_px - np.array(reduced[:2]) * reduction) * zoom - 0.5
        for quad, number in zip(corners[:, [0, 1, 2, 3, 0]], boxes.classes, strict=True):
            pen.line(quad.ravel().tolist(), colours[names[number]], 2 if zoom > 1.4 else 1)
            counts[names[number]] += 1
    note = PngInfo()
    note.add_text("Software", PREVIEW_MARK)
    entries = [(f"{name}: {count:,}", colours[name]) for name, count in counts.most_common()]
    with replacing(path) as ready:
        _with_legend(picture, entries or [("no objects", (255, 255, 255))]).save(
            ready, "PNG", pnginfo=note, compress_level=2
        )


def _with_legend(
    picture: Image.Image, entries: list[tuple[str, tuple[int, int, int]]]
) -> Image.Image:
    # Matplotlib's font covers many more scripts than Pillow's own.
    matplotlib = find_spec("matplotlib")
    assert matplotlib is not None and matplotlib.origin is not None
    font = ImageFont.truetype(
        Path(matplotlib.origin).parent / "mpl-data/fonts/ttf/DejaVuSans.ttf", 16
    )
    column_px = int(max(font.getlength(text) for text, _ in entries)) + 48
    columns = max(picture.width // column_px, 1)
    rows = -(-len(entries) // columns)
    page = Image.new(
        "RGB", (max(picture.width, column_px), picture.height + rows * _LINE_PX + 8), (24, 24, 24)
    )
    page.paste(picture)
    pen = ImageDraw.Draw(page)
    for number, (text, colour) in enumerate(entries):
        x, y = 8 + number % columns * column_px, picture.height + 8 + number // columns * _LINE_PX
        pen.rectangle((x, y + 3, x + 16, y + 15), outline=colour, width=2)
        pen.text((x + 24, y), text, "white", font)
    return page
