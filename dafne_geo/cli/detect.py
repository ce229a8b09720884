"""`dafne-geo detect`."""

from typing import Annotated, Any

import typer

from dafne_geo.allocator import tune_for_windows
from dafne_geo.api import detect as api
from dafne_geo.cli.declare import Progress, ProgressStyle, with_options
from dafne_geo.cli.display import print_counts, print_table, say, watching
from dafne_geo.options import DetectOptions


@with_options(DetectOptions)
def detect(
    inputs: Annotated[
        list[str],
        typer.Argument(metavar="INPUT...", help="Rasters, folders, patterns, lists, URLs or STAC."),
    ],
    output: Annotated[
        str,
        typer.Option(
            "--output", "-o", metavar="OUTPUT", help="A vector file, or a folder for one per scene."
        ),
    ],
    progress: Progress = ProgressStyle.bar,
    **options: Any,
) -> None:
    """Find objects in rasters, and write them as oriented polygons."""
    tune_for_windows()
    with watching(progress) as listener:
        summary = api.detect_to_file(inputs, output, progress=listener, **options)
    failed, scenes = len(summary.failures), len(summary.outcomes)
    if progress != ProgressStyle.json and failed < scenes:
        print_counts(summary.counts)
        _print_groups("area", summary.areas, list(summary.counts))
        _print_groups("overlapping", summary.overlapping, list(summary.counts))
    if failed:
        if scenes > 1:
            say(f"{failed:,} of {scenes:,} scenes failed. The same command tries only those again.")
        raise typer.Exit(1)


def _print_groups(title: str, groups: list[tuple[str, dict[str, int]]], classes: list[str]) -> None:
    if groups:
        rows = [
            (name, *(counts.get(key, 0) for key in classes), sum(counts.values()))
            for name, counts in groups
        ]
        print()
        print_table([(title, *classes, "total"), *rows])
