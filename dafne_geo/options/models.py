"""The options of `models import`."""

from typing import Annotated, Any

from pydantic import BeforeValidator

from dafne_geo.options.base import Options, option, split_commas


def _pixel_sizes(value: Any) -> Any:
    if value is None:
        return None
    sizes = [value] if isinstance(value, int | float) else [float(v) for v in split_commas(value)]
    if len(sizes) not in (1, 2) or not 0 < sizes[0] <= sizes[-1] < 1e6:
        raise ValueError(
            "give metres per pixel, such as 0.3, or the finest and the coarsest: 0.2,0.5"
        )
    return sizes[0], sizes[-1]


class ImportOptions(Options):
    """The options of `models import`."""

    pixel_size: Annotated[tuple[float, float] | None, BeforeValidator(_pixel_sizes)] = option(
        None,
        "METRES[,METRES]",
        "The pixel size that the model was trained at, or a range. Imagery is resampled to it.",
    )
    overwrite: bool = option(False, None, "Replace an earlier model.")
