"""The options of `train`."""

import os
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, model_validator

from dafne_geo.options.base import (
    BANDS_HELP,
    RESTART_HELP,
    Bands,
    Layer,
    Options,
    Text,
    option,
)
from dafne_geo.options.outline import SAM_HELP


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str | os.PathLike) else value


def _layers(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


class TrainOptions(Options):
    """The options of `train`."""

    data: Annotated[tuple[Path, ...], BeforeValidator(_listed)] = option(
        (),
        "DIR",
        "Labelled images: DOTA, YOLO, COCO, HRSC2016 or UCAS-AOD. Repeat it for several data sets.",
        repeated=True,
    )
    large_only: Path | None = option(None, "DIR", "More images, with only large objects labelled.")
    images: Annotated[tuple[Text, ...], BeforeValidator(_listed)] = option(
        (), "PATH...", "Rasters, or folders of them, for --labels.", repeated=True
    )
    labels: Annotated[tuple[Layer, ...], BeforeValidator(_layers)] = option(
        (),
        "FILE",
        "A polygon, an upright box or a point on each object, or reviewed detections. "
        "Repeat it for several layers.",
        repeated=True,
    )
    class_field: str | None = option(None, "F", "The field of --labels that names the class.")
    area: Layer | None = option(None, "FILE", "Polygons within which every object is labelled.")
    start: Text | None = option(
        None, "MODEL|imagenet", "What to start from. By default the recipe decides."
    )
    teacher: Text | None = option(
        None, "MODEL", "A larger model of the same classes, to learn from beside the labels."
    )
    val: Path | None = option(None, "DIR", "Labelled images to score the model on.")
    recipe: Text = option("fine-tune", "NAME|FILE", "A bundled recipe, or a TOML file.")
    minutes: float | None = option(None, "N", "Let the whole command take this long.", gt=0, le=1e6)
    steps: int | None = option(None, "N", "Fit the schedule to this many steps.", gt=0)
    device: str = option(
        "auto", "D", "auto, cpu, cuda or cuda:N.", pattern=r"^(auto|cpu|cuda(:\d+)?)$"
    )
    devices: int = option(1, "N", "GPUs, or CPU processes, on each node.", ge=1)
    nodes: int = option(1, "N", "Machines.", ge=1)
    bands: Bands = option(None, "3,2,1", BANDS_HELP)
    assign_crs: Text | None = option(
        None, "CRS", "The CRS of --images, where theirs is absent or wrong."
    )
    sam: Path | None = option(None, "DIR", SAM_HELP)
    seed: int = option(0, "N", "Seeds the new weights and the patches.", ge=0, lt=2**32)
    overwrite: bool = option(False, None, "Replace an earlier model.")
    restart: bool = option(False, None, RESTART_HELP)
    no_resume: bool = option(False, None, "Leave no checkpoint behind, even if the run is stopped.")

    @model_validator(mode="after")
    def _one_kind_of_data(self) -> Self:
        has_labels = bool(self.labels)
        from_layer = self.images or has_labels or self.class_field or self.area is not None
        if bool(self.data) == bool(from_layer) or bool(self.images) != has_labels:
            raise ValueError("give either --data DIR, or --images PATH with --labels FILE")
        return self
