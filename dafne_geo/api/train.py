"""`dafne_geo.train`."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from dafne_geo import extras
from dafne_geo.events import Listener, log_warnings
from dafne_geo.options import TrainOptions
from dafne_geo.options.python import (
    BandsLike,
    CrsLike,
    LayerLike,
    PathLike,
    parse_arguments,
    python_spelling,
)

if TYPE_CHECKING:
    from dafne_geo.zoo.folder import Model


@python_spelling
def train(
    output: PathLike,
    *,
    data: PathLike | Sequence[PathLike] = (),
    large_only: PathLike | None = None,
    images: PathLike | Sequence[PathLike] = (),
    labels: "LayerLike | Sequence[LayerLike] | None" = None,
    class_field: str | None = None,
    area: "LayerLike | None" = None,
    start: PathLike | None = None,
    teacher: PathLike | None = None,
    val: PathLike | None = None,
    recipe: PathLike = "fine-tune",
    minutes: float | None = None,
    steps: int | None = None,
    device: str = "auto",
    devices: int = 1,
    nodes: int = 1,
    bands: BandsLike | None = None,
    assign_crs: "CrsLike | None" = None,
    sam: PathLike | None = None,
    seed: int = 0,
    overwrite: bool = False,
    restart: bool = False,
    no_resume: bool = False,
    progress: Listener = log_warnings,
) -> "Model":
    """Train a model on folders of labelled images, or on rasters with layers of labels.

    Args:
        output: The folder to write the model to.
        data: Folders of labelled images: DOTA, YOLO, COCO, HRSC2016 or UCAS-AOD.
        large_only: One more such folder, in which only large objects are labelled.
        images: Rasters, or folders of them, for `labels`.
        labels: Vector files or GeoDataFrames, with a polygon, an upright box or a point on each
            object, or with reviewed detections.
        class_field: The field of `labels` that names the class. By default each layer is one class.
        area: Polygons within which every object is labelled.
        start: The model to start from, or `imagenet`. The command calls it `--from`.
        teacher: A larger model of the same classes, to learn from beside the labels.
        val: A folder of labelled images to score the model on.
        recipe: A bundled recipe's name, or a TOML file.
        minutes: Let the whole call take this long.
        steps: Fit the schedule to this many steps.
        device: `auto`, `cpu`, `cuda` or `cuda:N`.
        devices: GPUs, or CPU processes, on each machine.
        nodes: The number of machines.
        bands: Red, green and blue, or one grey band, counted from 1.
        assign_crs: The CRS of `images`, where theirs is missing or wrong.
        sam: A folder with SAM's weights, for points and upright boxes. By default they are
            downloaded on first use.
        seed: Seeds the new weights and the patches.
        overwrite: Replace an earlier model.
        restart: Discard the checkpoint of an unfinished run.
        no_resume: Leave no checkpoint behind, even if the run is stopped.
        progress: Called with each `Event`. By default warnings go to the logger `dafne_geo`.

    Returns:
        The model: its `folder`, and its `card` with the held-out `scores`.
    """
    started = time.monotonic()
    options = parse_arguments(TrainOptions, locals())
    extras.require("train", "Training")
    from dafne_geo.training.run import train

    return train(Path(output), options, progress, started)
