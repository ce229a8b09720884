"""Counts by zone, date and class, with the share of each zone that had imagery."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import pyarrow as pa
import shapely
from numpy.typing import NDArray

from dafne_geo.analysis.grid import covered_shares
from dafne_geo.analysis.objects import Objects
from dafne_geo.analysis.projection import hectares, moved_area
from dafne_geo.analysis.styles import graduated_style
from dafne_geo.analysis.zones import Zones, locate
from dafne_geo.errors import DafneError
from dafne_geo.geometry.quads import Floats
from dafne_geo.vector.features import Features, Part

MAX_ROWS = 5_000_000
# A zone that only borders on the imagery overlaps it by a sliver after reprojection.
_SLIVER = 1e-3
_ROWS_AT_ONCE = 32768


@dataclass(frozen=True)
class Tally:
    """The counts of `objects` in `zones`. NaN stands for a value that is not known.

    Attributes:
        counts: (periods, zones).
        by_class: (periods, zones, classes).
        imaged: (periods, zones), the share of the zone that had imagery.
        per_ha: (periods, zones), the count over the imaged part of the zone.
        outside: (periods,), the objects that are in no zone.
    """

    objects: Objects
    zones: Zones
    counts: Floats
    by_class: Floats
    imaged: Floats
    per_ha: Floats
    outside: NDArray[np.int64]

    @classmethod
    def of(cls, objects: Objects, zones: Zones) -> Self:
        """Count each object in every zone that holds its center."""
        shape = (len(objects.periods), len(zones.shapes), len(objects.classes))
        if shape[0] * shape[1] > MAX_ROWS:
            raise DafneError(
                f"{shape[1]:,} zones on {shape[0]:,} dates are over the limit of {MAX_ROWS:,} rows. "
                "Give fewer zones, or one --date.",
                "too_large",
            )
        point, zone = locate(objects.centers, objects.crs, zones.shapes, zones.crs)
        by_class = np.zeros(shape)
        np.add.at(by_class, (objects.period_numbers[point], zone, objects.class_numbers[point]), 1)
        counts, imaged = by_class.sum(axis=2), np.full(shape[:2], np.nan)
        if objects.scenes is None:
            is_unknown = counts == 0
        else:
            for number, period in enumerate(objects.periods):
                area = objects.imaged(period)
                imaged[number] = _imaged_shares(objects, zones, area, counts[number])
                for column, name in enumerate(objects.classes):
                    if (fine := objects.imaged(period, name)) is not area:
                        found = by_class[number, :, column]
                        found[_imaged_shares(objects, zones, fine, found) == 0] = np.nan
            is_unknown = imaged == 0
        counts[is_unknown] = by_class[is_unknown] = np.nan

        areas_ha = hectares(zones.shapes, zones.crs, objects.metres_per_unit)
        areas_ha = areas_ha * np.nan_to_num(imaged, nan=1)
        per_ha = counts / np.where(areas_ha > 0, areas_ha, np.nan)
        outside = np.bincount(np.delete(objects.period_numbers, point), minlength=shape[0])
        return cls(objects, zones, counts, by_class, imaged, per_ha, outside)

    def features(self) -> Features:
        """The layer `counts`: one row for each zone and date."""
        periods, zones = self.counts.shape

        def whole(values: Floats) -> pa.Array:
            return pa.array(
                np.nan_to_num(values).astype(np.int64).ravel(), mask=np.isnan(values).ravel()
            )

        def rounded(values: Floats) -> pa.Array:
            return pa.array(
                [float(f"{v:.5g}") for v in values.ravel().tolist()], pa.float64(), from_pandas=True
            )

        taken = {"fid", "geometry", "geom", "count", "per_ha", "imaged", "time"}
        class_fields = [_free_name(name, "class_", taken) for name in self.objects.classes]
        own = self.zones.values.take(np.tile(np.arange(zones), periods))
        columns = {
            _free_name(name, "zone_", taken): (
                column.cast(pa.string()) if column.type == pa.null() else column
            )
            for name, column in zip(own.column_names, own.columns, strict=True)
        }
        columns["count"] = whole(self.counts)
        columns |= {name: whole(self.by_class[..., n]) for n, name in enumerate(class_fields)}
        columns |= {"per_ha": rounded(self.per_ha), "imaged": rounded(self.imaged)}
        times = pa.array([period or None for period in self.objects.periods], pa.string())
        table = pa.table(columns | {"time": times.take(np.repeat(np.arange(periods), zones))})

        shapes = self.zones.shapes.copy()
        single = shapely.get_num_geometries(shapes) == 1
        shapes[single] = shapely.get_geometry(shapes[single], 0)
        shapes = np.tile(shapes, periods)
        parts = [
            Part(table[n : n + _ROWS_AT_ONCE], shapes[n : n + _ROWS_AT_ONCE], self.zones.crs)
            for n in range(0, len(table), _ROWS_AT_ONCE)
        ]
        kept = ("software", "model", "terms")
        return Features(
            table.schema,
            parts,
            self.zones.crs,
            self.objects.classes,
            {key: text for key, text in self.objects.metadata.items() if key in kept},
            "Polygon" if single.all() else "MultiPolygon",
            qml=graduated_style(self.counts, self.objects.periods),
        )


def _imaged_shares(
    objects: Objects, zones: Zones, area: shapely.Geometry, counts: Floats
) -> Floats:
    area = moved_area(area, objects.crs, zones.crs)
    if zones.crs is not None and zones.crs.is_geographic:
        area = shapely.union_all([shapely.affinity.translate(area, x) for x in (-360, 0, 360)])
    shares = covered_shares(zones.shapes, area)
    # Imagery that lies well within a very large zone is a small share of it too, but no sliver.
    small = np.flatnonzero((shares > 0) & (shares < _SLIVER) & (counts == 0))
    covered = shapely.area(zones.shapes[small]) * shares[small]
    shares[small[covered < _SLIVER * shapely.area(shapely.get_parts(area)).min(initial=np.inf)]] = 0
    return np.where(shares > 1 - 1e-5, 1.0, shares)


def _free_name(name: str, prefix: str, taken: set[str]) -> str:
    """`name`, with `prefix` if a field has it already. Most formats ignore letter case."""
    while not name or name.casefold() in taken:
        name = prefix + name
    taken.add(name.casefold())
    return name
