"""From plots and the user's check of them to estimates for each class and for the total."""

from dataclasses import dataclass
from typing import Self

import numpy as np
import shapely
from numpy.typing import NDArray

from dafne_geo.analysis.estimate import Estimate
from dafne_geo.analysis.objects import Objects
from dafne_geo.analysis.plots import Plots
from dafne_geo.analysis.projection import moved_points
from dafne_geo.analysis.sample import size_of
from dafne_geo.analysis.zones import locate
from dafne_geo.class_names import choose_classes, class_key
from dafne_geo.errors import DafneError
from dafne_geo.events import Listener, warning
from dafne_geo.labels.records import one_spelling, refuse_other_classes, respelled
from dafne_geo.options.answers import CountOptions
from dafne_geo.vector.detections import read_batches, read_detections
from dafne_geo.vector.fields import ACCEPTED, DRAWN, REJECTED, REVIEW
from dafne_geo.vector.filters import Filters
from dafne_geo.vector.reading import Layer

_AREA_TOLERANCE = 0.01


@dataclass(frozen=True)
class Correction:
    """What the checked `plots` say.

    Attributes:
        drawn: The number of plots in the layer, checked or not.
        seen: The true objects in the checked plots.
        total: The estimate for all classes together.
        by_class: Empty if the truth names no classes.
    """

    plots: Plots
    drawn: int
    seen: int
    total: Estimate
    by_class: dict[str, Estimate]

    @classmethod
    def of(cls, plots: Plots, objects: Objects, options: CountOptions, listener: Listener) -> Self:
        """Read `options.truth` within the plots. If any plot is marked as checked, only those count."""
        _refuse_other_area(plots, objects)
        drawn = len(plots)
        if plots.checked.any():
            plots = plots.where(plots.checked)
        label, places, names = _read_truth(options, plots, listener)

        wanted = plots.classes
        if options.classes:
            wanted = choose_classes(options.classes, wanted or objects.classes)
        found = {name: plots.found[name] for name in plots.found if not wanted or name in wanted}
        by_class = {}
        if names is not None:
            known = wanted or objects.looked_for
            names = respelled(names, one_spelling(names.tolist(), [*found, *(known or ())]))
            distinct = set(names.tolist())
            advice = "Give --class-field, or rename them."
            everything = [*objects.classes, *(objects.looked_for or ())]
            refuse_other_classes(objects.label, everything, label, distinct, advice)
            others = {n for n in distinct if known and class_key(n) not in map(class_key, known)}
            if left_out := sorted(others - found.keys()):
                if not options.classes:
                    _refuse_unknown_classes(left_out, objects, label)
                message = f"Left out of the estimate, as other classes: {', '.join(left_out)}."
                listener(warning(message, "skipped"))
                keep = ~np.isin(names, left_out)
                places, names = places[keep], names[keep]
            for name in sorted({*found, *names.tolist(), *(wanted or ())}):
                by_class[name] = Estimate.of(
                    np.bincount(places[names == name], minlength=len(plots)),
                    found.get(name, np.zeros(len(plots), np.int64)),
                    plots.found_in_all.get(name, 0),
                    plots.weights,
                )
        total = Estimate.of(
            np.bincount(places, minlength=len(plots)),
            sum(found.values(), np.zeros(len(plots), np.int64)),
            sum(plots.found_in_all[name] for name in found),
            plots.weights,
        )
        return cls(plots, drawn, len(places), total, by_class)


def _refuse_other_area(plots: Plots, objects: Objects) -> None:
    imaged = objects.imaged()
    if imaged is None:
        return
    size = size_of(imaged, objects)
    middles = shapely.get_coordinates(shapely.point_on_surface(plots.shapes))
    on_imagery = shapely.intersects_xy(imaged, *moved_points(middles, plots.crs, objects.crs).T)
    if abs(size - plots.area) > _AREA_TOLERANCE * plots.area or on_imagery.mean() < 0.5:
        raise DafneError(
            f"The plots of {plots.label} were drawn for another area than the one that is counted. "
            "Give the detections, --aoi and --bbox that sample had, or draw new plots.",
            "bad_layer",
        )


def _refuse_unknown_classes(names: list[str], objects: Objects, label: str) -> None:
    """A name that the model does not have is probably the user's word for one that it has."""
    known = {*objects.metadata.get("classes", "").split("\n"), *objects.classes}
    known |= {*(objects.looked_for or ())}
    if unknown := [name for name in names if class_key(name) not in map(class_key, known)]:
        raise DafneError(
            f"{label} has the class {unknown[0]!r}, which {objects.label} does not have. Rename it, "
            "or leave it out by naming the others with --classes.",
            "bad_labels",
        )


def _read_truth(
    options: CountOptions, plots: Plots, listener: Listener
) -> tuple[str, NDArray[np.intp], NDArray[np.str_] | None]:
    """The truth's name, and for each true object in a plot that plot's index and its class."""
    layers = read_batches(options.truth, "detections")
    first = next(layers)
    if first.field(REVIEW) and first.field("score"):
        _check_review(options, plots, listener)
    if first.field("class") and first.field("score"):
        # Detections stand as they do in any count: unless they are rejected or score too low.
        filters = Filters.from_options(options.filters())
        layers = (filters.apply(batch).layer for batch in read_detections(options.truth))
    else:
        layers = read_batches(options.truth, "detections")

    field = options.class_field or first.field("class")
    places, names = [np.empty(0, np.intp)], [np.empty(0, str)]
    for layer in layers:
        if (verdicts := layer.verdicts()) is not None:
            layer = layer.where(verdicts != REJECTED)
        if not len(layer.frame):
            continue
        if plots.period and layer.field("time"):
            dates = np.strings.replace(layer.texts("time").astype("U10"), "/", "-")
            layer = layer.where(
                np.isin(dates, ["", plots.period[:10]]) | (not _is_date(plots.period))
            )
        rows, plot = _in_plots(layer, plots)
        places.append(plot)
        names.append(layer.texts(field)[rows] if field else np.full(len(rows), ""))
    place, name = np.concatenate(places), np.concatenate(names)
    if not len(place) and not plots.checked.any():
        raise DafneError(
            f"No object of {first.label} lies in a plot. Save its edits, and check its CRS. If the plots "
            "are truly empty, set their field 'checked' to 1.",
            "bad_labels",
        )
    if not field or (len(name) and (name == "").all()):
        return first.label, place, None
    if (name == "").any():
        raise DafneError(
            f"{first.label}: an object in plot {plots.numbers[place[name == ''][0]]} has an empty "
            f"{field!r}. Give each object a class, or none of them.",
            "bad_labels",
        )
    return first.label, place, name


def _is_date(period: str) -> bool:
    return period[:4].isdigit() and period[4:5] == "-"


def _in_plots(layer: Layer, plots: Plots) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The row and the plot of each object in a plot. Each part of a multipart feature is an object."""
    parts, rows = shapely.get_parts(np.asarray(layer.frame.geometry.values), return_index=True)
    centers = shapely.get_coordinates(shapely.centroid(parts))
    point, plot = locate(centers, layer.crs, plots.shapes, plots.crs)
    return rows[point], plot


def _check_review(options: CountOptions, plots: Plots, listener: Listener) -> None:
    """Refuse reviewed detections as truth where the review has not reached all plots.

    A plot that nobody looked at would seem to show that the model makes no errors.
    """
    if plots.checked.any():
        return
    has_verdict, accepts = np.zeros(len(plots), bool), False
    for layer in read_batches(options.truth, "detections"):
        rows, plot = _in_plots(layer, plots)
        verdicts = np.strings.lower(layer.texts(REVIEW))[rows]
        has_verdict[plot[np.isin(verdicts, [ACCEPTED, REJECTED, DRAWN])]] = True
        accepts |= bool((verdicts == ACCEPTED).any())
    found = sum(plots.found.values(), np.zeros(len(plots), np.int64))
    untouched = np.sort(plots.numbers[(found > 0) & ~has_verdict]).tolist()
    if not untouched:
        return
    listed = ", ".join(map(str, untouched[:10])) + ", ..." * (len(untouched) > 10)
    problem = f"No detection of {layer.label} has a verdict in these plots: {listed}."
    # Someone who only ever rejects and draws leaves a correct plot untouched.
    if accepts or not has_verdict.any():
        raise DafneError(
            f"{problem} Review them, or set the field 'checked' to 1 for the plots that are done.",
            "bad_labels",
        )
    listener(warning(f"{problem} They are taken to be correct.", "unreviewed"))
