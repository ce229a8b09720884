"""The card, `model.json`: all that is known about a model apart from its weights."""

from typing import Annotated, Literal, Self

from pydantic import Field, PositiveFloat, model_validator

from dafne_geo.architecture import Architecture, Strict, YoloArchitecture
from dafne_geo.errors import DafneError

FORMAT_VERSION = 2
WEAK_AP = 0.4

_SMALL_HALO_PX = 96


class Inference(Strict):
    """How the network is run over a scene.

    Attributes:
        pixel_size_m: The finest and the coarsest working pixel; None keeps every raster's own.
        window_px: The side of a window, with its halo.
        fixed_window: The network pools over its window, so every window has exactly this size.
        halo_px: Context on each side of a window's core.
        longest_px: Longer objects are left to passes over reduced copies; None makes one pass.
        default_score: The default minimum score of a class that `default_scores` does not name.
        default_scores: The default minimum score of each class.
        class_pixel_size_m: The coarsest working pixel at which each class is still found well.
        max_enlargement: Imagery is enlarged at most by this factor to reach that size.
        look_first_score: Run imagery that needs enlarging as it is first, and enlarge it only around
            boxes of at least this score, or of half of it if they are tiny. None enlarges all of it.
        max_pixel_size_m: In imagery with coarser pixels, the class is too small to be seen.
        heading_classes: The classes that have a front.
        min_heading_probability: A front that is less certain than this is not reported.
        least_probability: Locations with a lower class probability are never candidates.
        centerness_power: score = probability ** (1 - power) * center-ness ** power.
        nms_iou: The maximum IoU of two objects of one class.
        rivals: Groups of classes that NMS treats as one class.
        across_classes_iou: The maximum IoU of any two objects.
        lengths_m: The minimum and maximum length of a class, where the pixel size is known.
        patch_overlap_px: If given, scoring follows the paper: plain overlapping patches, each with
            at most 2,000 candidates a level.
        short_side_px: If given, scoring first brings each image's short side to this.
        tta_sizes_px: The sizes to which `--tta` brings a window, beside both flips.
    """

    pixel_size_m: tuple[PositiveFloat, PositiveFloat] | None = None
    window_px: int = Field(1536, gt=0, multiple_of=32)
    fixed_window: bool = False
    halo_px: int = Field(96, ge=0, multiple_of=32)
    longest_px: int | None = Field(224, gt=0)
    default_score: float = Field(0.4, ge=0, le=1)
    default_scores: dict[str, Annotated[float, Field(ge=0, le=1)]] = Field(default_factory=dict)
    class_pixel_size_m: dict[str, PositiveFloat] = Field(default_factory=dict)
    max_enlargement: float | None = Field(None, ge=1)
    look_first_score: float | None = Field(None, gt=0, lt=1)
    max_pixel_size_m: dict[str, PositiveFloat] = Field(default_factory=dict)
    heading_classes: tuple[str, ...] = ()
    min_heading_probability: float = Field(0.45, ge=0, le=1)
    least_probability: float = Field(0.04, gt=0, lt=1)
    centerness_power: float = Field(0.15, ge=0, lt=1)
    nms_iou: float = Field(0.2, ge=0, le=1)
    rivals: tuple[tuple[str, ...], ...] = ()
    across_classes_iou: float = Field(1.0, ge=0, le=1)
    lengths_m: dict[str, tuple[float, float]] = Field(default_factory=dict)
    patch_overlap_px: int | None = Field(None, ge=0)
    short_side_px: int | None = Field(None, gt=0)
    tta_sizes_px: tuple[int, ...] = ()

    def halo_for(self, window_px: int) -> int:
        """The halo of a window of this side: `halo_px`, or less where that would leave little core."""
        return min(self.halo_px, max(3 * window_px // 8 // 32 * 32, _SMALL_HALO_PX))

    def default_score_of(self, name: str) -> float:
        """The default minimum score of the class `name`."""
        return self.default_scores.get(name, self.default_score)


class Stage(Strict):
    """One run of training."""

    recipe: str
    data: str
    steps: int
    patches: int
    minutes: float


class Scores(Strict):
    """VOC 2007 AP at IoU 0.5, on `data` that the model was not trained on.

    Attributes:
        objects: The number of objects of each class in `data`.
        start_map: That of the model that training started from, if it was scored on `data` too.
        start_ap: Likewise, by class.
        kept_start: Training made it worse, so the weights are those of the start.
    """

    data: str
    map: float
    ap: dict[str, float]
    objects: dict[str, int] = Field(default_factory=dict)
    start_map: float | None = None
    start_ap: dict[str, float] = Field(default_factory=dict)
    kept_start: bool = False


class Card(Strict):
    """A model's description.

    Attributes:
        terms: On what terms it may be used. They pass to every model trained from it.
        stages: Its training, with that of the models it started from.
        int8_map: The quantised copy's mAP on the same data, if the folder holds one.
    """

    format_version: Literal[1, 2] = 2
    name: str
    description: str = ""
    terms: str
    architecture: Architecture | YoloArchitecture
    classes: tuple[str, ...] = Field(min_length=1)
    bands: tuple[str, str, str] = ("red", "green", "blue")
    inference: Inference = Inference()
    stages: tuple[Stage, ...] = ()
    scores: Scores | None = None
    int8_map: float | None = None

    @model_validator(mode="after")
    def _classes_are_distinct(self) -> Self:
        if len(set(self.classes)) < len(self.classes):
            raise ValueError("a class is named twice")
        return self

    @property
    def default_scores(self) -> list[float]:
        """The default minimum score of each of the `classes`, in their order."""
        return [self.inference.default_score_of(name) for name in self.classes]

    @property
    def dafne(self) -> Architecture:
        """The architecture, for work that only a DAFNe network can do."""
        if isinstance(self.architecture, YoloArchitecture):
            raise DafneError(
                f"{self.name} is an imported YOLO model. It runs on the CPU only, and cannot be "
                "trained further here.",
                "bad_model",
            )
        return self.architecture

    @property
    def weak_classes(self) -> dict[str, float]:
        """The classes whose AP is too low to rely on, with that AP."""
        return (
            {name: ap for name, ap in self.scores.ap.items() if ap < WEAK_AP} if self.scores else {}
        )
