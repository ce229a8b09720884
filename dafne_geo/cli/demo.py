"""`dafne-geo demo`."""

from pathlib import Path
from typing import Annotated

import typer

from dafne_geo.cli.declare import ProgressStyle
from dafne_geo.cli.display import print_counts, say, watching


def demo(
    folder: Annotated[str, typer.Argument(metavar="[DIR]", help="Where to write.")] = "dafne-demo",
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Also replace files that were changed since.")
    ] = False,
    scene_only: Annotated[
        bool, typer.Option("--scene-only", help="Only draw the scene, and detect nothing.")
    ] = False,
) -> None:
    """Draw a small scene, find its objects, and write a GeoPackage and a preview."""
    from dafne_geo.demo.run import PREVIEW, run_demo, write_scene_only

    if scene_only:
        say(f"Wrote {write_scene_only(folder, overwrite)}. The scene is drawn, not real.")
        return
    with watching(ProgressStyle.bar) as listener:
        summary = run_demo(folder, overwrite, listener)
    print_counts(summary.counts)
    say(f"The scene is drawn, not real. See {Path(folder) / PREVIEW}, then try your own raster:")
    say("  dafne-geo detect YOUR.tif -o objects.gpkg --preview objects.png")
