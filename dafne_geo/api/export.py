"""`dafne_geo.export`."""

from dafne_geo.options.base import Format
from dafne_geo.options.export import ExportOptions
from dafne_geo.options.python import (
    CrsLike,
    LayerLike,
    NamesLike,
    PathLike,
    parse_arguments,
    python_spelling,
)


@python_spelling
def export(
    detections: "LayerLike",
    output: PathLike,
    *,
    min_score: float | None = None,
    score_offset: float | None = None,
    classes: NamesLike | None = None,
    crs: "CrsLike | None" = None,
    layer: str = "detections",
    format: Format | None = None,
    overwrite: bool = False,
) -> dict[str, int]:
    """Filter and convert an earlier result. Objects that a review rejected are left out.

    Args:
        detections: A vector file or a GeoDataFrame with the fields `class` and `score`.
        output: The file to write. Its extension gives the format.
        min_score: Leave out objects with a lower score, unless a review accepted them.
        score_offset: In place of `min_score`, use each class's default score plus this.
        classes: Only these classes.
        crs: The output's CRS. By default that of `detections`.
        layer: The layer's name in a GeoPackage.
        format: The format, where the extension does not give it.
        overwrite: Replace an earlier result.

    Returns:
        The number of objects written, by class.
    """
    options = parse_arguments(ExportOptions, locals())
    from dafne_geo.vector.export import export

    return export(detections, output, options)
