"""A loaded model that finds the objects in a scene."""

import logging
import os
from typing import TYPE_CHECKING, Literal, Self

import shapely
from affine import Affine

from dafne_geo.detection.frames import as_frame, as_inputs
from dafne_geo.detection.imagery import scene_coverage
from dafne_geo.detection.metadata import layer_metadata
from dafne_geo.detection.parallel import in_order, threads_for
from dafne_geo.detection.plan import ScenePlan, plan_scene
from dafne_geo.detection.settings import Settings, reading_for
from dafne_geo.detection.stitching import stitch
from dafne_geo.detection.table import as_part, fields_of, is_from_stac, tabulate
from dafne_geo.detection.window import WindowResult, detect_window
from dafne_geo.errors import UsageError
from dafne_geo.geometry.boxes import Boxes
from dafne_geo.options.base import Precision, RunOptions
from dafne_geo.options.detect import DetectOptions
from dafne_geo.options.python import (
    BandsLike,
    BoxLike,
    CrsLike,
    LayerLike,
    NamesLike,
    PathLike,
    RasterLike,
    ResolutionLike,
    parse_arguments,
    python_spelling,
)
from dafne_geo.raster.reader import SceneReader
from dafne_geo.raster.scene import Scene
from dafne_geo.raster.windows import Window
from dafne_geo.runtimes.base import Runtime
from dafne_geo.runtimes.devices import load_runtime, resolve_device, unused_gpu_advice, usable_cores
from dafne_geo.sources.inputs import find_inputs
from dafne_geo.sources.virtual import open_scene
from dafne_geo.vector.area import read_area
from dafne_geo.vector.coverage import Coverage
from dafne_geo.vector.features import Features
from dafne_geo.zoo.card import Card
from dafne_geo.zoo.folder import DEFAULT_MODEL, Model, open_model

if TYPE_CHECKING:
    from geopandas import GeoDataFrame

_log = logging.getLogger("dafne_geo")


class Detector:
    """Loads a model once, and finds its objects in any number of scenes or arrays.

    Several threads may use one detector at the same time.

    Example:
        >>> detector = Detector()
        >>> ships = detector.detect("harbour.tif", classes=["ship"])

    Args:
        model: A bundled model's name, or a model folder.
        device: `auto`, `cpu`, `cuda` or `cuda:N`. `auto` takes a GPU if PyTorch can use one.
        precision: The number format to compute in. `auto` takes the fastest that suits the device.

    Attributes:
        card: The model's description, with its `classes` and its `terms` of use.
        runtime: The loaded network.
    """

    card: Card
    runtime: Runtime
    _model_sha256 = ""

    @python_spelling
    def __init__(
        self, model: PathLike = DEFAULT_MODEL, device: str = "auto", precision: Precision = "auto"
    ) -> None:
        options = parse_arguments(RunOptions, locals())
        opened = model if isinstance(model, Model) else open_model(os.fspath(model))
        if options.device == "auto" and (advice := unused_gpu_advice()):
            _log.warning(advice)
        self.card, self._model_sha256 = opened.card, opened.digest
        self.runtime = load_runtime(opened, resolve_device(options.device), options.precision)

    @classmethod
    def from_runtime(cls, card: Card, runtime: Runtime) -> Self:
        """A detector around a network that is already loaded, such as one that is being trained."""
        detector = cls.__new__(cls)
        detector.card, detector.runtime = card, runtime
        return detector

    def __repr__(self) -> str:
        return f"<Detector {self.card.name} on {self.device}>"

    @property
    def device(self) -> str:
        """What the network runs on, in words."""
        return self.runtime.device

    @python_spelling
    def detect(
        self,
        source: "RasterLike",
        *,
        classes: NamesLike | None = None,
        min_score: float | None = None,
        aoi: "LayerLike | None" = None,
        bbox: BoxLike | None = None,
        transform: Affine | None = None,
        crs: "CrsLike | None" = None,
        bands: BandsLike | None = None,
        resolution: ResolutionLike | None = None,
        assign_crs: "CrsLike | None" = None,
        assign_pixel_size: float | None = None,
        shape: Literal["rectangle", "quad"] = "rectangle",
        window: int | None = None,
        tta: bool = False,
    ) -> "GeoDataFrame":
        """Find the objects in one scene. The options are those of `dafne_geo.detect`.

        Args:
            source: A path, a URL, a STAC item's file, an open rasterio dataset, a rioxarray array,
                or a NumPy array with its bands first or last.

        Returns:
            One row for each object, with the model and the settings in its `attrs`.

        Raises:
            DafneError: If the scene cannot be read, or an option is wrong.
        """
        given, options = as_inputs(source, transform, parse_arguments(DetectOptions, locals()))
        settings = Settings.from_options(options, self.card)
        area = read_area(options.aoi, options.bbox)
        sources = find_inputs(given).sources
        if len(sources) != 1:
            raise UsageError(
                f"The input holds {len(sources):,} scenes, and a Detector takes one at a time. "
                "Use dafne_geo.detect for several."
            )
        with open_scene(sources[0], reading_for(options, self.card, settings)) as scene:
            plan = plan_scene(scene, self.card, settings, area.on(scene) if area else None)
            if area and not plan.areas_px:
                raise area.missed(scene.name)
            if plan.too_small_message:
                _log.warning(plan.too_small_message)
            results = self._run(plan, scene)

        table = tabulate(plan, sources[0], _stitched(plan, results))
        imagery = scene_coverage(plan, sources[0], (result.imagery_px for result in results))
        fields, own_crs = fields_of(table, is_from_stac(sources[0])), plan.georeference.crs
        metadata = layer_metadata(self.card, self._model_sha256, options, settings, area)
        metadata |= Coverage(tuple(imagery), own_crs, settings.min_scores(self.card)).to_metadata()
        parts = [as_part(table, fields, own_crs)]
        return as_frame(Features(fields, parts, own_crs, self.card.classes, metadata), options.crs)

    def find_boxes(
        self, scene: Scene, settings: Settings, within_px: shapely.Geometry | None = None
    ) -> Boxes:
        """The objects of an open scene, on its working grid.

        Args:
            scene: The scene.
            settings: What to look for.
            within_px: Only objects whose centers are in this shape on the working grid.
        """
        areas_px = None if within_px is None else {0: within_px}
        plan = plan_scene(scene, self.card, settings, areas_px)
        return _stitched(plan, self._run(plan, scene))

    def _run(self, plan: ScenePlan, scene: Scene) -> list[WindowResult]:
        """Read and run the windows, on as many threads as keep the network busy."""
        threads = threads_for(self.runtime)
        with SceneReader(scene, min(threads, usable_cores())) as reader:

            def run(window: Window) -> WindowResult:
                pixels = reader.read(window.extent, window.reduction)
                return detect_window(self.runtime, plan.config, window, pixels)

            return list(in_order(run, plan.windows, threads))


def _stitched(plan: ScenePlan, results: list[WindowResult]) -> Boxes:
    return Boxes.join(stitch(plan, (results[number].boxes for number in plan.stitching_order)))
