"""`dafne_geo.import_model`."""

from pathlib import Path
from typing import TYPE_CHECKING

from dafne_geo.options.models import ImportOptions
from dafne_geo.options.python import PathLike, parse_arguments, python_spelling

if TYPE_CHECKING:
    from dafne_geo.zoo.folder import Model


@python_spelling
def import_model(
    file: PathLike,
    output: PathLike,
    *,
    pixel_size: float | tuple[float, float] | str | None = None,
    overwrite: bool = False,
) -> "Model":
    """Make a model folder from someone else's model, as `dafne-geo models import` does.

    Args:
        file: An oriented-box ONNX file exported by Ultralytics, a zipped model folder, or one of
            the checkpoints that DAFNe's authors published.
        output: The model folder to write.
        pixel_size: The metres per pixel that it was trained at, or the finest and the coarsest.
            Imagery is resampled to that. By default it runs at each raster's own pixels.
        overwrite: Replace an earlier model.

    Returns:
        The model: its `folder` and its `card`.
    """
    options = parse_arguments(ImportOptions, locals())
    from dafne_geo.zoo import importing

    return importing.import_model(Path(file), Path(output), options)
