"""The jobs that count objects, draw plots, and compare two dates."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsGeometry, QgsRasterLayer, QgsVectorLayer

from .detection import DetectionOptions
from .engine import flags
from .fetching import ASK_MEGAPIXELS
from .i18n import tr
from .imagery import Imagery
from .jobs import Job
from .vectors import moved, polygon_layer, save_layer, shown_source
from .watcher import Failure, Watcher


class ResultJob(Job):
    """Run `count` or `sample` on the objects that the layer `detections` shows.

    Args:
        command: The engine's command.
        detections: The layer.
        options: The command's options, as `flags` takes them. Layers among them are copied.
    """

    def __init__(self, command: str, detections: QgsVectorLayer | None, **options: Any) -> None:
        super().__init__()
        if detections is None:
            raise Failure(tr("Choose a layer of detections."))
        for name, value in options.items():
            if isinstance(value, QgsVectorLayer):
                options[name] = save_layer(value, self.scratch / f"{name}.gpkg", name)
        source = shown_source(detections, self.scratch / "detections.gpkg")
        plots = ["-n", options.pop("n")] if "n" in options else []
        self.arguments = [command, source, *plots, *flags(**options)]

    def _work(self, watcher: Watcher) -> dict[str, Any]:
        return self.call(self.arguments, watcher)


class Comparison(Job):
    """Find what changed between two raster layers.

    Args:
        layers: The earlier and the later.
        area: Where to compare, in the CRS of the earlier. None for all that both show.
        options: What to look for.
        align: Measure the shift between them. Otherwise their georeferencing is trusted.
        outputs: The engine's options for the files to write.
    """

    def __init__(
        self,
        layers: tuple[QgsRasterLayer | None, QgsRasterLayer | None],
        area: QgsGeometry | None,
        options: DetectionOptions,
        align: bool,
        outputs: list[str],
    ) -> None:
        super().__init__()
        before, after = layers
        if before is None or after is None or before is after:
            raise Failure(tr("Choose two raster layers: an earlier and a later one."))
        # A web layer reaches far, so it is fetched only where the other date has imagery.
        needed = area or QgsGeometry.fromRect(before.extent())
        if area is None and before.providerType() != "gdal":
            needed = moved(QgsGeometry.fromRect(after.extent()), after.crs(), before.crs())
        size_m = options.fetching_size_m()
        self.imagery = first, second = [
            Imagery(layer, moved(needed, before.crs(), layer.crs()), size_m)
            for layer in (before, after)
        ]
        if first.assigned_crs != second.assigned_crs:
            raise Failure(
                tr(
                    "A layer was given another CRS in QGIS than its file has. Export it with that CRS."
                )
            )
        fetches = [one.fetch for one in self.imagery if one.fetch and one.fetch.is_remote]
        if any(fetch.megapixels > ASK_MEGAPIXELS for fetch in fetches):
            raise Failure(
                tr("That area is too large to fetch from a web layer. Choose a smaller one.")
            )
        if first.name == second.name:
            second.name += "-later"
        if first.bands != second.bands:
            first.bands = ""  # The engine then goes by each file's own tags.
        self.arguments = [*options.flags(first), *outputs, *flags(shift=not align and "0,0")]
        if area:
            shapes = polygon_layer([area], before.crs())
            self.arguments += flags(aoi=save_layer(shapes, self.scratch / "area.gpkg", "area"))

    def _work(self, watcher: Watcher) -> dict[str, Any]:
        sources = [one.provide(self.scratch, watcher) for one in self.imagery]
        watcher.status.emit(tr("Comparing"))
        return self.call(["compare", *sources, *self.arguments], watcher)


def describe_count(answer: dict[str, Any]) -> str:
    """The engine's answer to `count`, in a few lines."""
    dates = answer.get("dates", {})
    if len(dates) > 1:
        counts = [(date or tr("Unknown date"), entry["total"]) for date, entry in dates.items()]
    else:
        counts = list(answer["classes"].items())
        counts += [(tr("Total"), answer["total"])] if len(counts) != 1 else []
    lines = [
        f"{name}: " + (tr("no imagery") if entry["count"] is None else f"{entry['count']:,}")
        for name, entry in counts
    ]
    return "\n".join([*lines, describe_estimate(answer)] if "plots" in answer else lines)


def describe_estimate(answer: dict[str, Any]) -> str:
    """The estimate of `count` with its interval."""
    total = answer["total"]
    if total["low"] is None:
        return tr("Check a second plot to get an estimate.")
    return tr("About {estimate:,.0f}. With 95% confidence {low:,} to {high:,}.").format(**total)


def describe_changes(answer: dict[str, Any]) -> str:
    """The engine's answer to `compare`."""
    shift = answer["shift"]
    distance = (shift["east"] ** 2 + shift["north"] ** 2) ** 0.5
    unit = "m" if shift["unit"] == "m" else tr("map units")
    changes = tr("{arrived:,} arrived, {left:,} left and {stayed:,} stayed.").format(
        **answer["total"]
    )
    aligned = tr(
        "The later image lies {distance:.1f} {unit} off. The outlines fit the earlier one."
    )
    return f"{changes} {aligned.format(distance=distance, unit=unit)}" if distance else changes
