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
    """Train a model and write it to the folder `output`. `--from` is called `start` here.

    Returns:
        The model: its `folder`, and its `card` with the held-out `scores`.
    """
    started = time.monotonic()
    options = parse_arguments(TrainOptions, locals())
    extras.require("train", "Training")
    from dafne_geo.training.run import train

    return train(Path(output), options, progress, started)
