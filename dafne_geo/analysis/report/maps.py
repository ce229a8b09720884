"""A map as SVG, with imagery under it and a scale bar."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from typing import Self

import numpy as np
import shapely
from affine import Affine
from PIL import Image
from pyproj import CRS
from scipy import ndimage

from dafne_geo.analysis.report.charts import round_step
from dafne_geo.analysis.report.page import data_url
from dafne_geo.analysis.styles import Colour
from dafne_geo.analysis.views import read_view, to_grid
from dafne_geo.errors import DafneError
from dafne_geo.geometry.quads import Floats, transform
from dafne_geo.raster.areas import Geometries
from dafne_geo.raster.scene import Reading, Scene

_WIDTH_PX, _MAX_HEIGHT_PX, _MIN_HEIGHT_PX = 720, 620, 160
_SHARPER = 2  # For print.
# Reading more imagery than this for a backdrop would take longer than the count.
_MAX_RASTERS, _MAX_PIXELS = 50, 1e9
_PAPER = (238, 241, 245)


@dataclass(frozen=True)
class MapFrame:
    """A picture of `size_px` (width, height).

    Attributes:
        to_px: From the coordinates of what it shows to its pixels.
        pixel_size_m: None where there is no scale.
    """

    size_px: tuple[int, int]
    to_px: Affine
    pixel_size_m: float | None

    @classmethod
    def around(
        cls, bounds: Sequence[float], metres_per_unit: float | None, y_is_up: bool = True
    ) -> Self:
        """The frame that shows `bounds` with a small margin."""
        low, high = np.reshape(bounds, (2, 2))
        spans = np.maximum(1.04 * (high - low), 1e-6)
        scale = float(min(_WIDTH_PX / spans[0], _MAX_HEIGHT_PX / spans[1]))
        size = (_WIDTH_PX, max(round(spans[1] * scale), _MIN_HEIGHT_PX))
        to_px = (
            Affine.translation(size[0] / 2, size[1] / 2)
            @ Affine.scale(scale, -scale if y_is_up else scale)
            @ Affine.translation(*-(low + high) / 2)
        )
        return cls(size, to_px, metres_per_unit / scale if metres_per_unit else None)

    @property
    def sharp(self) -> tuple[Affine, tuple[int, int]]:
        """For the backdrop, which has finer pixels: where they lie, and its size."""
        width, height = self.size_px
        return ~self.to_px @ Affine.scale(1 / _SHARPER), (_SHARPER * width, _SHARPER * height)

    def backdrop(self, rasters: Sequence[str], crs: CRS | None) -> Image.Image | None:
        """The imagery of those of `rasters` that are local files, if the frame is in `crs`."""
        placed, size = self.sharp
        canvas, pixels = None, 0
        for raster in filter(os.path.isfile, rasters if len(rasters) <= _MAX_RASTERS else ()):
            try:
                with Scene(raster, Reading(resolution="native")) as scene:
                    pixels += 0 if scene.has_overviews else scene.grid.width * scene.grid.height
                    if pixels > _MAX_PIXELS:
                        return None
                    view, valid = read_view(
                        scene, lambda p: to_grid(scene, transform(p, placed), crs), size
                    )
            except DafneError:
                continue
            canvas = on_paper(view, valid, canvas)
        return canvas

    def polygons(self, shapes: Geometries, **style: object) -> str:
        """One path for all `shapes`, with these SVG attributes (`stroke_width` for `stroke-width`)."""
        in_px = shapely.transform(shapes, lambda points: transform(points, self.to_px))
        parts = shapely.get_parts(shapely.simplify(in_px, 0.3))
        rings = map(shapely.get_coordinates, shapely.get_rings(parts))
        path = "".join(
            "M" + " ".join(f"{v:.1f}" for v in ring[:-1].ravel()) + "z" for ring in rings
        )
        attributes = "".join(f' {key.replace("_", "-")}="{value}"' for key, value in style.items())
        return f'<path d="{path}" fill-rule="evenodd"{attributes}/>' if path else ""

    def dots(self, points: Floats, colour: Colour, size_px: float = 3) -> str:
        """A dot with a dark rim at each of `points` (N, 2). Those that would coincide are drawn once."""
        places = np.unique(np.round(transform(points, self.to_px) / 1.5), axis=0) * 1.5
        path = "".join(f"M{x:g} {y:g}h0" for x, y in places.tolist())
        return "".join(
            f'<path d="{path}" stroke="{ink}" stroke-width="{width}" stroke-linecap="round"/>'
            for ink, width in (("#1c2430", size_px + 1.4), (f"rgb{colour}", size_px))
        )

    def label(self, point: Floats, text: str) -> str:
        """`text` on a white tag at `point` (2,)."""
        x, y = transform(point, self.to_px)
        width = 7 * len(text) + 8
        return (
            f'<rect x="{x - width / 2:.1f}" y="{y - 9:.1f}" width="{width}" height="17" rx="3" '
            f'fill="#fff" opacity=".88"/>'
            f'<text x="{x:.1f}" y="{y + 4:.1f}" text-anchor="middle">{escape(text)}</text>'
        )

    def svg(self, backdrop: Image.Image | None, layers: Sequence[str]) -> str:
        """The map, with the SVG `layers` from the bottom up."""
        width, height = self.size_px
        ground = f'<rect width="{width}" height="{height}" fill="rgb{_PAPER}"/>'
        if backdrop:
            ground = f'<image width="{width}" height="{height}" href="{data_url(backdrop)}"/>'
        return (
            f'<svg width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" '
            f'aria-label="Map">{ground}{"".join(layers)}{self._scale_bar()}</svg>'
        )

    def _scale_bar(self) -> str:
        if self.pixel_size_m is None:
            return ""
        length_m = round_step(70 * self.pixel_size_m)
        length, y = length_m / self.pixel_size_m, self.size_px[1] - 14
        text = f"{length_m / 1000:g} km" if length_m >= 1000 else f"{length_m:g} m"
        return (
            f'<g aria-label="scale bar"><rect x="8" y="{y - 22}" width="{length + 16:.1f}" '
            'height="29" fill="#fff" opacity=".88"/>'
            f'<path d="M16 {y - 5}v5h{length:.1f}v-5" fill="none" stroke="#1c2430" stroke-width="2"/>'
            f'<text x="{16 + length / 2:.1f}" y="{y - 7}" text-anchor="middle">{text}</text></g>'
        )


def on_paper(
    view: Image.Image, valid: np.ndarray, canvas: Image.Image | None = None
) -> Image.Image:
    """The imagery of `view` laid on `canvas`, or on a light ground. Small black spots stay black."""
    canvas = canvas or Image.new("RGB", view.size, _PAPER)
    closed = ndimage.binary_closing(valid, iterations=4) | valid
    canvas.paste(view, mask=Image.fromarray(closed))
    return canvas
