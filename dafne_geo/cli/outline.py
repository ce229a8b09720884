"""`dafne-geo outline`."""

import json
import sys
from collections import Counter
from functools import partial
from typing import Annotated, Any

import typer

from dafne_geo import extras
from dafne_geo.api import outline as api
from dafne_geo.cli.declare import Progress, ProgressStyle, with_options
from dafne_geo.cli.display import print_counts, watching
from dafne_geo.errors import UsageError
from dafne_geo.options import OutlineOptions, parse


@with_options(OutlineOptions)
def outline(
    rasters: Annotated[
        list[str] | None, typer.Argument(metavar="RASTER...", help="Rasters, or folders of them.")
    ] = None,
    output: Annotated[
        str | None, typer.Option("--output", "-o", metavar="OUTPUT", help="The file to write.")
    ] = None,
    serve: Annotated[
        bool, typer.Option("--serve", help="Stay running, and answer JSON lines from stdin.")
    ] = False,
    progress: Progress = ProgressStyle.bar,
    **options: Any,
) -> None:
    """Turn points or upright boxes into oriented boxes, with SAM 2.1."""
    if serve:
        if rasters or output or options["prompts"]:
            raise UsageError(
                "--serve takes its pictures and prompts from stdin, and writes no file."
            )
        _serve(parse(OutlineOptions, options))
        return
    if not (rasters and output):
        raise UsageError("Give a raster, --prompts FILE and -o OUTPUT.")
    with watching(progress) as listener:
        boxes = api.outline(rasters, output, progress=listener, **options)
    if progress != ProgressStyle.json:
        print_counts(dict(Counter(boxes["class"]).most_common()))


def _serve(options: OutlineOptions) -> None:
    write = partial(print, file=sys.stdout, flush=True)
    with watching(ProgressStyle.json) as listener:
        extras.require("outline", "Outlining")
        from dafne_geo.outlining.sam import Sam
        from dafne_geo.outlining.server import serve

        sam = Sam(options.sam, options.device, listener)
        # Unbuffered, since Python cannot exit while a thread holds the lock of buffered input.
        with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as lines:
            serve(sam, lines, lambda reply: write(json.dumps(reply)))
