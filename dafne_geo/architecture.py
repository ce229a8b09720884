"""The shape of a network, as recipes and model cards state it."""

from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator


class Strict(BaseModel):
    """A frozen record in which an unknown key is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Normalisation(Strict):
    """How RGB bytes become the backbone's input. `mean` and `std` follow `channel_order`."""

    channel_order: Literal["rgb", "bgr"] = "rgb"
    mean: tuple[float, float, float] = (123.675, 116.28, 103.53)
    std: tuple[float, float, float] = (58.395, 57.12, 57.375)

    @property
    def mean_rgb(self) -> tuple[float, ...]:
        """The colour that the backbone sees as zero."""
        return self.mean if self.channel_order == "rgb" else self.mean[::-1]


class Architecture(Strict):
    """Everything that is needed to build a network, apart from its classes.

    Attributes:
        family: `paper` has one head for P3 to P7, with GroupNorm. `lite` has a head per level,
            with batch norm, so that no layer pools over the window.
        backbone: A timm model name, with the tag of its ImageNet weights.
        stride_in_1x1: Put each bottleneck's stride in its first convolution, as MSRA's ResNets do.
        frozen_norms: Batch norms keep their statistics and parameters in training.
        levels: Pyramid levels; level `l` has stride `2 ** l`.
        widths: Channels of each level.
        tower_depth: Convolutions in each tower of the head.
        corners: How the head predicts the corners: one of the paper's four strategies.
        centerness: Which of the paper's center-ness functions the head learns, if any.
        heading: The head also predicts which side of a box is the front.
    """

    family: Literal["lite", "paper"] = "lite"
    backbone: str = "mobilenetv4_conv_small.e2400_r224_in1k"
    stride_in_1x1: bool = False
    frozen_norms: bool = False
    normalisation: Normalisation = Normalisation()
    levels: tuple[int, ...] = (2, 3, 4)
    widths: tuple[int, ...] = (32, 64, 128)
    tower_depth: int = Field(1, ge=1, le=16)
    corners: Literal["direct", "offset", "iterative", "center-to-corner"] = "center-to-corner"
    centerness: Literal["none", "axis-aligned", "oriented"] = "oriented"
    heading: bool = False

    @model_validator(mode="after")
    def _levels_fit_the_family(self) -> Self:
        if not self.levels or len(self.levels) != len(self.widths):
            raise ValueError("give one width for each level")
        if self.family == "paper":
            if self.levels != (3, 4, 5, 6, 7) or len(set(self.widths)) > 1:
                raise ValueError("the paper family has levels 3 to 7, all of one width")
        elif self.levels != tuple(range(max(self.levels[0], 2), min(self.levels[-1], 5) + 1)):
            raise ValueError("the lite family has consecutive levels between 2 and 5")
        return self

    @property
    def strides(self) -> tuple[int, ...]:
        """Pixels between the locations of each level."""
        return tuple(2**level for level in self.levels)

    @property
    def alignment_px(self) -> int:
        """The coarsest stride anywhere in the network."""
        return max(32, *self.strides)


class YoloArchitecture(Strict):
    """An oriented-box network that was imported from Ultralytics. It can be run, but not trained.

    Attributes:
        input_px: The height and width that it takes.
        selects_boxes: The graph itself keeps only its best boxes, with NMS or as YOLO26 does.
    """

    family: Literal["yolo"] = "yolo"
    input_px: tuple[int, int]
    selects_boxes: bool

    @property
    def alignment_px(self) -> int:
        """The coarsest stride anywhere in the network."""
        return 32
