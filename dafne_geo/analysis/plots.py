"""A layer of plots. Its fields hold all that the estimate needs, so it works in any format."""

from dataclasses import dataclass, replace
from typing import Self
from urllib.parse import unquote

import numpy as np
import pandas
import pyarrow as pa
import shapely
from numpy.typing import NDArray
from pyproj import CRS

from dafne_geo.analysis.styles import plot_style
from dafne_geo.errors import DafneError
from dafne_geo.geometry.quads import Floats
from dafne_geo.options.base import split_commas
from dafne_geo.raster.areas import Geometries
from dafne_geo.vector.features import Features, Part
from dafne_geo.vector.reading import LayerLike, read_layer

_UNCHECKED = ("", "0", "0.0", "false", "no", "f", "n")


@dataclass(frozen=True)
class Plots:
    """Random plots, and what the model had found when they were drawn.

    The estimate corrects those numbers, and not the detections as they are now: a review that
    changes the detections within the plots would otherwise hide the errors that it found.

    Attributes:
        label: What messages call the layer.
        numbers: (N,), from 1, in the order in which to check them.
        weights: (N,), see `Partition.draw`.
        checked: (N,), which plots the user has marked as done.
        found: For each class, its objects in each plot (N,).
        found_in_all: For each class, its objects in the whole area.
        classes: The classes that the plots were drawn for. None for all.
        period: The date of the imagery.
        area: The size of the whole area, in hectares. Without a CRS, in square map units.
    """

    label: str
    shapes: Geometries
    crs: CRS | None
    numbers: NDArray[np.int64]
    weights: Floats
    checked: NDArray[np.bool_]
    found: dict[str, NDArray[np.int64]]
    found_in_all: dict[str, int]
    classes: tuple[str, ...] | None
    period: str
    area: float

    def __len__(self) -> int:
        return len(self.shapes)

    @classmethod
    def read(cls, source: LayerLike) -> Self:
        """Read what `features` gave. Rows may have been sorted, deleted or reprojected."""
        layer = read_layer(source, "plots")
        if not len(layer.frame):
            raise DafneError(f"{layer.label} has no plots. Draw some with sample.", "bad_layer")
        try:
            numbers, weights, areas = (
                pandas.to_numeric(np.strings.replace(layer.texts(name), ",", ".")).astype(float)
                for name in ("plot", "weight", "area_all")
            )
            rows = [_parse_by_class(text) for text in layer.texts("by_class").tolist()]
            totals = {name: total for name, (_, total) in rows[0].items()}
            found = {name: np.array([row[name][0] for row in rows]) for name in totals}
            if not (np.isfinite([numbers, weights]).all() and (weights > 0).all()):
                raise ValueError
        except (DafneError, ValueError, KeyError):
            raise DafneError(
                f"{layer.label} is not a layer of plots as sample writes it, with the fields plot, "
                "weight, by_class and area_all filled in. Plots that were chosen by hand cannot "
                "give an unbiased estimate.",
                "bad_layer",
            ) from None
        if len(set(numbers.tolist())) < len(numbers):
            raise DafneError(
                f"{layer.label} has a plot number twice. Give the plots of one run of sample.",
                "bad_layer",
            )

        def texts(name: str) -> NDArray[np.str_]:
            return layer.texts(name) if layer.field(name) else np.full(len(numbers), "")

        return cls(
            layer.label,
            layer.polygons(),
            layer.crs,
            numbers.astype(np.int64),
            weights,
            ~np.isin(np.strings.lower(texts("checked")), _UNCHECKED),
            found,
            totals,
            tuple(split_commas(str(texts("classes")[0]))) or None,
            str(texts("time")[0]),
            float(areas[0]),
        )

    def where(self, keep: NDArray[np.bool_]) -> Self:
        """Only these plots."""
        return replace(
            self,
            shapes=self.shapes[keep],
            numbers=self.numbers[keep],
            weights=self.weights[keep],
            checked=self.checked[keep],
            found={name: counts[keep] for name, counts in self.found.items()},
        )

    def by_class(self) -> list[str]:
        """For each plot, each class's objects in it and in the whole area: `ship=3/531;car=0/12`."""
        return [
            ";".join(
                f"{name.replace('%', '%25').replace(';', '%3B')}={self.found[name][n]}/{total}"
                for name, total in self.found_in_all.items()
            )
            for n in range(len(self))
        ]

    def features(self) -> Features:
        """The layer `plots`."""
        table = pa.table(
            {
                "plot": self.numbers,
                "found": sum(self.found.values(), np.zeros(len(self), np.int64)),
                "checked": self.checked.astype(np.int32),
                "weight": self.weights,
                "classes": pa.array(
                    [",".join(self.classes or ()) or None] * len(self), pa.string()
                ),
                "time": pa.array([self.period or None] * len(self), pa.string()),
                "by_class": self.by_class(),
                "area_all": [self.area] * len(self),
            }
        )
        is_simple = (shapely.get_type_id(self.shapes) == shapely.GeometryType.POLYGON).all()
        return Features(
            table.schema,
            [Part(table, self.shapes, self.crs)],
            self.crs,
            (),
            geometry_type="Polygon" if is_simple else "MultiPolygon",
            qml=plot_style(),
        )


def _parse_by_class(text: str) -> dict[str, tuple[int, int]]:
    found = {}
    for entry in filter(None, text.split(";")):
        name, _, numbers = entry.rpartition("=")
        in_plot, in_all = map(int, numbers.split("/"))
        found[unquote(name)] = in_plot, in_all
    return found
