"""Outlining a layer of points and upright boxes over rasters."""

import math
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import shapely
from numpy.typing import NDArray
from pyproj import CRS

from dafne_geo.events import Event, Listener
from dafne_geo.geometry.polygons import minimum_rectangles
from dafne_geo.geometry.quads import Floats, rectangles, side_lengths
from dafne_geo.outlining.choice import is_doubtful, merits, misfit, ranked_boxes, size_merits
from dafne_geo.outlining.masks import Candidate
from dafne_geo.outlining.sam import Sam
from dafne_geo.outlining.windows import MAX_SIDE_PX, MIN_SIDE_PX, USUAL_SIDE_PX, covering, side_for
from dafne_geo.raster.areas import Geometries, onto_grid, to_map
from dafne_geo.raster.scene import Reading, Scene

_MAX_LOOKS = 3
# A size is compared with at most this many others.
_MAX_SIZES = 200
# An upright box whose best outline has another envelope than this is not outlined.
_MAX_BOX_MISFIT = 0.6
_UNKNOWN_LENGTH_PX = 24


@dataclass(frozen=True)
class Prompts:
    """Points and polygons (N,) in `crs`, with their class `names`. A polygon stands for its envelope."""

    shapes: Geometries
    names: NDArray[np.str_]
    crs: CRS | None


@dataclass(frozen=True)
class Outlines:
    """A box for each prompt.

    Attributes:
        corners: (N, 4, 2), in the prompts' CRS. NaN for a prompt that lies on no raster.
        is_outlined: (N,). Where it is not set, the box is only the prompt's envelope, or a square
            of the class's usual size around its point.
        sources: (N,), the raster that it lies on, or an empty text.
    """

    corners: Floats
    is_outlined: NDArray[np.bool_]
    sources: NDArray[np.object_]


@dataclass
class _Object:
    """A prompt on its raster, and what SAM has made of it so far.

    Attributes:
        row: Its number among the prompts.
        prompt_px: A point (1, 2), or a box's two corners (2, 2).
        scale: The size of its raster's pixels, by which sizes on different rasters compare.
        size: The length and width of its best box, times `scale`.
        sides_px: The sides of the windows that it was looked at in.
        totals: The `merits` of its `boxes`, with those of their sizes added.
    """

    row: int
    name: str
    prompt_px: Floats
    scale: float
    size: Floats | None = None
    is_given: bool = False
    sides_px: list[int] = field(default_factory=list)
    boxes: list[Candidate] = field(default_factory=list)
    merits: Floats = field(default_factory=lambda: np.empty(0))
    totals: Floats = field(default_factory=lambda: np.empty(0))
    best: Candidate | None = None


def place_prompts(scene: Scene, prompts: Prompts) -> tuple[NDArray[np.intp], Geometries]:
    """Which prompts have their center on the scene, and those in its working pixels."""
    is_point = shapely.get_dimensions(prompts.shapes) == 0
    radius = 1e-7 if prompts.crs and prompts.crs.is_geographic else 1e-3
    dots = shapely.buffer(prompts.shapes[is_point], radius, cap_style="square")
    shapes = prompts.shapes.copy()
    shapes[is_point] = dots
    rows, placed = onto_grid(scene, shapes, prompts.crs)
    centers = shapely.centroid(placed)
    placed = np.where(is_point[rows], centers, shapely.envelope(placed))
    is_inside = shapely.intersects(centers, shapely.box(*scene.bounds()))
    return rows[is_inside], placed[is_inside]


def outline_prompts(
    prompts: Prompts,
    sources: Sequence[str],
    reading: Reading,
    sam_folder: Path | None,
    device: str,
    listener: Listener,
    given: Floats | None = None,
    deadline: float | None = None,
) -> Outlines:
    """Outline each prompt on the first raster that it lies on.

    A doubtful box gets up to two more looks, in a smaller or a larger window. SAM is loaded only
    if there is work for it.

    Args:
        prompts: The points and upright boxes.
        sources: The rasters.
        reading: How to read them.
        sam_folder: SAM's weights; None downloads them.
        device: Where SAM runs.
        listener: Gets the progress.
        given: (N, 4, 2), boxes that are known already, in the prompts' CRS; NaN for the others.
        deadline: The `time.monotonic` after which no more windows are begun.
    """
    corners = np.full((len(prompts.names), 4, 2), np.nan) if given is None else given.copy()
    by_source = _place(prompts, corners, sources, reading)
    objects = [own for some in by_source.values() for own in some]
    sam = None
    for look in range(_MAX_LOOKS):
        usual = _usual_lengths(objects)
        wanted = {own.row: side for own in objects if (side := _next_side(own, usual))}
        if not wanted:
            break
        sam, done = sam or Sam(sam_folder, device, listener), 0
        for source, some in by_source.items():
            for side_px in sorted({wanted[own.row] for own in some if own.row in wanted}):
                asked = [own for own in some if wanted.get(own.row) == side_px]
                with Scene(source, reading) as scene:
                    for count in _look(sam, scene, side_px, asked, some, deadline or math.inf):
                        done += count
                        if not look and deadline is None:
                            listener(Event("progress", done, len(wanted)))
        _choose(objects)

    is_outlined, names = np.isfinite(corners[:, 0, 0]), np.full(len(corners), "", object)
    usual = _usual_lengths(objects)
    for source, some in by_source.items():
        with Scene(source, reading) as scene:
            for own in some:
                names[own.row] = scene.name
                if not own.is_given:
                    quad_px, is_outlined[own.row] = _result(own, usual)
                    corners[own.row] = to_map(scene, quad_px, prompts.crs)
    return Outlines(corners, is_outlined, names)


def _place(
    prompts: Prompts, given: Floats, sources: Sequence[str], reading: Reading
) -> dict[str, list[_Object]]:
    by_source: dict[str, list[_Object]] = {}
    is_placed, is_given = np.zeros(len(given), bool), np.isfinite(given[:, 0, 0])
    for source in sources:
        with Scene(source, reading) as scene:
            rows, shapes = place_prompts(scene, prompts)
            scale = scene.grid.pixel_size_m or 1.0
            known = rows[is_given[rows]]
            numbers, boxes = onto_grid(scene, shapely.polygons(given[known]), prompts.crs)
        lengths_px = np.stack(side_lengths(minimum_rectangles(boxes)), axis=1)
        sizes = dict(zip(known[numbers].tolist(), lengths_px * scale, strict=True))
        for row, shape in zip(rows.tolist(), shapes, strict=True):
            if not is_placed[row]:
                prompt_px = np.reshape(shape.bounds, (2, 2))[: 2 if shape.area else 1]
                own = _Object(row, prompts.names[row], prompt_px, scale, sizes.get(row))
                own.is_given = is_given[row]
                by_source.setdefault(source, []).append(own)
        is_placed[rows] = True
    return by_source


def _usual_lengths(objects: Sequence[_Object]) -> dict[str, float]:
    lengths: dict[str, list[float]] = {}
    for own in objects:
        if own.size is not None:
            lengths.setdefault(own.name, []).append(own.size[0])
    return {name: float(np.median(values)) for name, values in lengths.items()}


def _next_side(own: _Object, usual: dict[str, float]) -> int | None:
    """The side of the window to look in next; None if there is no need."""
    if own.is_given or (own.best and not is_doubtful(own.best, own.prompt_px)):
        return None
    if not own.sides_px:
        if len(own.prompt_px) == 2:
            return side_for(float(np.ptp(own.prompt_px, axis=0).max()))
        return side_for(usual[own.name] / own.scale) if own.name in usual else USUAL_SIDE_PX
    length_px, is_cut = (own.best.size_px[0], own.best.is_cut) if own.best else (0, False)
    smaller, larger = min(own.sides_px) // 2, max(own.sides_px) * 2
    if length_px > (0.3 if is_cut else 0.5) * max(own.sides_px):
        return larger if larger <= MAX_SIDE_PX else None
    return smaller if smaller >= max(MIN_SIDE_PX, 2.5 * length_px) else None


def _look(
    sam: Sam,
    scene: Scene,
    side_px: int,
    asked: Sequence[_Object],
    neighbours: Sequence[_Object],
    deadline: float,
) -> Iterator[int]:
    """Add SAM's boxes to the `asked` objects, and yield how many each window has served."""
    centers_px = np.array([own.prompt_px.mean(axis=0) for own in asked])
    others_px = np.array([own.prompt_px.mean(axis=0) for own in neighbours])
    rows, names = np.array([o.row for o in neighbours]), np.array([o.name for o in neighbours])
    for window, numbers in covering(centers_px, side_px, scene):
        if time.monotonic() > deadline:
            return
        encoding, is_near = window.encode(sam, scene), window.margins(others_px) >= 0
        for own in (asked[number] for number in numbers):
            boxes = window.candidates(sam, encoding, own.prompt_px)
            alike_px = others_px[is_near & (names == own.name) & (rows != own.row)]
            own.merits = np.concatenate([own.merits, merits(boxes, own.prompt_px, alike_px)])
            own.boxes += boxes
            own.sides_px.append(side_px)
        yield len(numbers)


def _choose(objects: Sequence[_Object]) -> None:
    """Give each object its best box: first by itself, then twice by the sizes of the others."""
    for repeat in range(3):
        sized: dict[str, list[_Object]] = {}
        for own in objects:
            if own.size is not None and repeat:
                sized.setdefault(own.name, []).append(own)
        samples = {name: some[:: len(some) // _MAX_SIZES + 1] for name, some in sized.items()}
        sizes = {name: np.array([own.size for own in some]) for name, some in samples.items()}
        rows = {name: np.array([own.row for own in some]) for name, some in samples.items()}
        for own in filter(lambda own: own.boxes, objects):
            own_sizes, total = np.array([box.size_px for box in own.boxes]) * own.scale, own.merits
            if own.name in sizes:
                total = total + size_merits(own_sizes, sizes[own.name][rows[own.name] != own.row])
            own.best, own.size = own.boxes[total.argmax()], own_sizes[total.argmax()]
            own.totals = total


def _result(own: _Object, usual: dict[str, float]) -> tuple[Floats, bool]:
    """Its corners (4, 2) in pixels, and whether they are an outline."""
    is_box = len(own.prompt_px) == 2
    if own.best and not (is_box and misfit(own.best, own.prompt_px) > _MAX_BOX_MISFIT):
        return next(ranked_boxes(own.boxes, own.totals, own.prompt_px)), True
    length_px = usual[own.name] / own.scale if own.name in usual else _UNKNOWN_LENGTH_PX
    size = np.ptp(own.prompt_px, axis=0) if is_box else np.full(2, length_px)
    return rectangles(own.prompt_px.mean(axis=0)[None], size[:1], size[1:], np.zeros(1))[0], False
