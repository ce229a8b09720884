"""`dafne-geo detect`."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from dafne_geo.allocator import share_freed_memory
from dafne_geo.api import detect as api
from dafne_geo.cli.declare import Progress, ProgressStyle, with_options
from dafne_geo.cli.display import print_counts, print_table, say, watching
from dafne_geo.options import DetectOptions

if TYPE_CHECKING:
    from dafne_geo.jobs.summary import Summary


@with_options(DetectOptions)
def detect(
    inputs: Annotated[
        list[str],
        typer.Argument(metavar="INPUT...", help="Rasters, folders, patterns, lists, URLs or STAC."),
    ],
    output: Annotated[
        str,
        typer.Option(
            "--output",
            "-o",
            metavar="OUTPUT",
            help="A vector file, a folder for one per scene, or a postgresql:// address.",
        ),
    ],
    progress: Progress = ProgressStyle.bar,
    **options: Any,
) -> None:
    """Find objects in rasters, and write them as oriented polygons."""
    share_freed_memory()
    with watching(progress) as listener:
        summary = api.detect_to_file(inputs, output, progress=listener, **options)
    failed, scenes = len(summary.failures), len(summary.outcomes)
    if progress != ProgressStyle.json and failed < scenes:
        _print_results(summary)
    if failed:
        if scenes > 1:
            say(f"{failed:,} of {scenes:,} scenes failed. The same command tries only those again.")
        raise typer.Exit(1)


def _print_results(summary: "Summary") -> None:
    classes = list(summary.counts)

    def cells(counts: dict[str, int] | None) -> list[object]:
        if counts is None:
            return ["-"] * (len(classes) + 1)
        return [*(counts.get(name, 0) for name in classes), sum(counts.values())]

    # A sum over several dates of one place means nothing.
    if summary.overlapping:
        rows = [(name, *cells(counts)) for name, counts in summary.overlapping]
        print_table([("date or scene", *classes, "total"), *rows])
    else:
        print_counts(summary.counts)
    if summary.areas:
        rows = [(a.name, a.time or "-", f"{a.imaged:.0%}", *cells(a.counts)) for a in summary.areas]
        print()
        print_table([("area", "date", "imaged", *classes, "total"), *rows])
