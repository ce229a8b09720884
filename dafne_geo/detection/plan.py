"""Choosing the windows of a scene."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from dafne_geo.detection.config import SceneConfig
from dafne_geo.detection.pixel_size import visible_classes
from dafne_geo.detection.settings import Settings
from dafne_geo.raster.georeference import Georeference
from dafne_geo.raster.pixels import Extent
from dafne_geo.raster.scene import Scene
from dafne_geo.raster.windows import Window
from dafne_geo.zoo.card import Card

# The location that predicts an object lies at most this far from the object's center.
_PREDICTION_REACH_PX = 64


@dataclass(frozen=True)
class ScenePlan:
    """Everything that is needed to detect a scene, apart from its pixels and the network.

    Attributes:
        time: When the raster says that it was taken, in ISO 8601; empty if it does not say.
        windows: Those of all passes, the finest pass first, and each pass row by row.
        areas_px: The polygons of interest that touch the scene, by their number, on the working
            grid. None stands for the whole scene.
        own_pixel_size_m: That of the raster itself, if it is known.
        too_small: The wanted classes that cannot be seen at the scene's pixel size.
    """

    config: SceneConfig
    georeference: Georeference
    time: str
    windows: list[Window]
    areas_px: dict[int, shapely.Geometry] | None
    own_pixel_size_m: float | None
    too_small: tuple[str, ...]

    @property
    def stitching_order(self) -> list[int]:
        """The windows' numbers in the order that `stitch` takes: the most reduced pass first."""
        return sorted(range(len(self.windows)), key=lambda number: -self.windows[number].reduction)

    @property
    def too_small_message(self) -> str | None:
        """Tells the user which classes are not reported, if there are any."""
        if not self.too_small:
            return None
        return (
            f"Not reported, because they are too small to be seen at {self.own_pixel_size_m:.2g} m "
            f"a pixel: {', '.join(self.too_small)}."
        )


def plan_scene(
    scene: Scene,
    card: Card,
    settings: Settings,
    areas_px: dict[int, shapely.Geometry] | None = None,
    tiles: Sequence[shapely.Polygon] = (),
) -> ScenePlan:
    """Plan the windows, leaving out those that are outside the areas or known to be empty.

    Args:
        scene: The open scene.
        card: The model's card.
        settings: What to detect.
        areas_px: See `ScenePlan`.
        tiles: For a mosaic, where its tiles lie in its own pixels.
    """
    wanted = settings.classes or card.classes
    visible = visible_classes(card.inference, wanted, scene.own_pixel_size_m)
    config = SceneConfig(card, settings, scene.grid, visible, scene.enlargement)

    region_px = scene.imagery_px
    if areas_px is not None:
        union_px = shapely.union_all(list(areas_px.values()))
        region_px = union_px if region_px is None else union_px & region_px
    windows = []
    if visible and (region_px is None or not region_px.is_empty):
        for reduction in config.reductions:
            windows += _windows_of_pass(scene, config, reduction, region_px)
    if len(tiles):
        tiles_px = shapely.STRtree(shapely.transform(tiles, scene.grid.from_source))
        windows = [window for window in windows if len(tiles_px.query(window.footprint()))]
    too_small = tuple(name for name in wanted if name not in visible)
    return ScenePlan(
        config, scene.georeference, scene.time, windows, areas_px, scene.own_pixel_size_m, too_small
    )


def _windows_of_pass(
    scene: Scene, config: SceneConfig, reduction: int, region_px: shapely.Geometry | None
) -> list[Window]:
    """The windows that can find an object whose center is in `region_px`."""
    tiling, bounds = config.tiling, scene.bounds(reduction)
    if region_px is None:
        return list(tiling.windows(bounds, reduction))
    unit, margin = tiling.alignment_px, tiling.halo_px + _PREDICTION_REACH_PX
    low, high = np.reshape(region_px.bounds, (2, 2)) / reduction + [[-margin], [margin]]
    aligned = np.concatenate([np.floor(low / unit), np.ceil(high / unit)]).astype(int) * unit
    shapely.prepare(region_px)
    return [
        window
        for window in tiling.windows(bounds.intersection(Extent(*aligned.tolist())), reduction)
        if shapely.dwithin(region_px, window.footprint(), _PREDICTION_REACH_PX * reduction)
    ]
