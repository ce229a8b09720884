"""The `compare` command."""

import json
from contextlib import ExitStack
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np
import shapely

from dafne_geo.analysis.alignment import align
from dafne_geo.analysis.comparison import Comparison, no_overlap
from dafne_geo.analysis.pair import Pair
from dafne_geo.analysis.report.changes import change_page, overview
from dafne_geo.analysis.shifts import ShiftField
from dafne_geo.detection.frames import as_frame, as_inputs
from dafne_geo.detection.settings import Settings, reading_for
from dafne_geo.errors import UsageError
from dafne_geo.events import Event, Listener, warning
from dafne_geo.jobs.job import Job
from dafne_geo.jobs.preview import save_preview
from dafne_geo.options.answers import CompareOptions
from dafne_geo.options.detect import DetectOptions
from dafne_geo.options.python import PathLike, RasterLike
from dafne_geo.raster.areas import to_map
from dafne_geo.sources.virtual import open_scene
from dafne_geo.targets import File
from dafne_geo.vector.area import read_area
from dafne_geo.vector.gate import Gate
from dafne_geo.vector.output import Output

if TYPE_CHECKING:
    from geopandas import GeoDataFrame

# An object is looked for on the other date down to this share of its minimum score.
LOW_SCORE_RATIO = 0.35
# Detection reaches this far beyond the area of interest, so that an object on its edge is found on
# both dates. Alignment looks at least at this much around it.
_MARGIN_PX, _ALIGNMENT_MARGIN_PX = 128, 512


def compare(
    rasters: "tuple[RasterLike, RasterLike]",
    path: PathLike | None,
    options: CompareOptions,
    listener: Listener,
) -> "GeoDataFrame":
    """Align two rasters, detect both, and write what changed. The summary is in the frame's `attrs`."""
    output = Output.at(path, options.format, options.layer, options.crs) if path else None
    report = File(options.report, (".html", ".htm")) if options.report else None
    summary_file = File(options.summary, (".json",)) if options.summary else None
    preview = File(options.preview, (".png",)) if options.preview else None
    detecting = options.for_detection()
    jobs = [_job(raster, detecting, listener) for raster in rasters]
    inputs = [file for job in jobs for file in job.inputs.files()]
    gate = Gate(
        [*inputs, *jobs[0].model.files(), options.aoi],
        [output, report, summary_file, preview],
        options.overwrite,
    )
    card = jobs[0].model.card
    settings = Settings.from_options(detecting, card)
    reading = replace(reading_for(detecting, card, settings), resolution="native")

    with ExitStack() as stack:
        before, after = (stack.enter_context(open_scene(job.sources[0], reading)) for job in jobs)
        if output:
            output.crs_for(before.georeference.crs, before.name)
        area = read_area(options.aoi, options.bbox)
        within_px = shapely.box(*before.bounds())
        if area:
            within_px = shapely.union_all(list(area.on(before).values()))
        pair = _aligned(Pair.of(before, after), within_px, options.shift)

        min_scores = settings.min_scores(card)
        rivals = [group for group in card.inference.rivals if set(group) & set(min_scores)]
        classes = tuple(sorted({*min_scores, *(name for group in rivals for name in group)}))
        low = {"min_score": LOW_SCORE_RATIO * min(min_scores.values()), "classes": classes}
        frames = _detect_both(rasters, pair, within_px, detecting.model_copy(update=low), listener)
        comparison = Comparison.of(pair, frames, card, min_scores, within_px, listener)
        if all(comparison.times) and comparison.times[0][:10] > comparison.times[1][:10]:
            message = (
                f"{before.name} was taken after {after.name}, so arrived and left are swapped."
            )
            listener(warning(message, "dates_swapped"))

        summary = comparison.summary()
        metadata = _metadata(comparison, summary, min_scores)
        if output:
            output.write(comparison.features(metadata), gate)
        if report:
            with gate.writing(report) as ready:
                ready.write_text(change_page(comparison), encoding="utf-8", errors="replace")
        if preview:
            with gate.writing(preview) as ready:
                save_preview(overview(comparison), ready)
        if summary_file:
            with gate.writing(summary_file) as ready:
                ready.write_text(json.dumps(summary, indent=2), encoding="utf-8")
        frame = as_frame(comparison.features(metadata), options.crs)
    frame.attrs["summary"] = summary
    listener(Event("done", message=f"Wrote {output.label}." if output else None, answer=summary))
    return frame


def _job(raster: "RasterLike", options: DetectOptions, listener: Listener) -> Job:
    inputs, options = as_inputs(raster, None, options)
    job = Job(inputs, None, options, listener)
    if len(job.sources) != 1:
        raise UsageError(
            f"An input holds {len(job.sources):,} scenes, such as {job.sources[0].name}, and compare "
            "takes one for each date. If they are tiles of one image, add --mosaic."
        )
    return job


def _aligned(pair: Pair, within_px: shapely.Geometry, shift: tuple[float, float] | None) -> Pair:
    overlap_px = pair.overlap_px()
    if not (overlap_px & within_px).area:
        raise no_overlap(pair)
    if shift is None:
        return align(pair, overlap_px & within_px.buffer(_ALIGNMENT_MARGIN_PX, quad_segs=2))
    center_px = shapely.get_coordinates((overlap_px & within_px).centroid)[0]
    shift_px = np.linalg.solve(pair.steps_on_ground(center_px), shift).astype(float)
    return replace(pair, shift=ShiftField(shifts_px=shift_px[None]))


def _detect_both(
    rasters: "tuple[RasterLike, RasterLike]",
    pair: Pair,
    within_px: shapely.Geometry,
    options: DetectOptions,
    listener: Listener,
) -> "list[GeoDataFrame]":
    """Detect only where the scenes overlap. Each date is half of the progress."""
    needed_px = (pair.overlap_px() & within_px).buffer(_MARGIN_PX, join_style="mitre")
    needed_px = needed_px.segmentize(needed_px.length / 64)
    to_own_map = (lambda points: to_map(pair.before, points, None), pair.to_after_map)
    frames: list[GeoDataFrame] = []

    def pass_on(event: Event) -> None:
        if event.event == "start" and not frames:
            listener(replace(event, total=2))
        elif event.event == "progress" and event.code != "too_small":
            done = None if event.done is None else len(frames) + event.done
            listener(replace(event, done=done, total=event.total and 2))

    for raster, placed in zip(rasters, to_own_map, strict=True):
        within = options.model_copy(update={"aoi": shapely.transform(needed_px, placed)})
        frames.append(_job(raster, within, pass_on).run_to_frame())
    return frames


def _metadata(
    comparison: Comparison, summary: dict[str, Any], min_scores: dict[str, float]
) -> dict[str, str]:
    """The settings as the user gave them, and not those of the search at a low score."""
    settings = json.loads(comparison.metadata["settings"]) | {
        "min_score": min(min_scores.values()),
        "min_scores": min_scores,
        "classes": list(min_scores),
    }
    return {"settings": json.dumps(settings), "shift": json.dumps(summary["shift"])}
