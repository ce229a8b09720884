"""The `dafne-geo` program."""

import atexit
import gc
import os
import signal
import sys
import threading
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from dafne_geo import __version__
from dafne_geo.cli import (
    compare,
    count,
    demo,
    detect,
    evaluate,
    export,
    info,
    models,
    outline,
    sample,
    train,
)
from dafne_geo.cli.display import prepare_streams, say
from dafne_geo.errors import DafneError, UsageError

_FOREIGN_DATA = ("PROJ_LIB", "PROJ_DATA", "GDAL_DATA", "GDAL_DRIVER_PATH", "GEOTIFF_CSV")
_INTERRUPTED = 130
# At Python's default, collecting takes a tenth of the time of the imports.
_OBJECTS_BETWEEN_COLLECTIONS = 20_000

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (demo.demo, detect.detect, train.train, evaluate.evaluate, export.export, info.info):
    app.command()(command)
app.command()(count.count)
app.command()(sample.sample)
app.command()(compare.compare)
app.command()(outline.outline)
app.add_typer(models.app, name="models")


def _print_version(asked: bool) -> None:
    if asked:
        print(f"dafne-geo {__version__}")
        raise typer.Exit


@app.callback()
def _program(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
    verbose: Annotated[
        bool, typer.Option("--verbose", help="Show the traceback of an error.")
    ] = False,
) -> None:
    """Find ships, planes, vehicles and other objects in aerial and satellite imagery."""


def main() -> None:
    """Prepare this process, and run the command line."""
    _use_own_gis_data()
    signal.signal(signal.SIGINT, signal.default_int_handler)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if os.environ.pop("DAFNE_GEO_STOP_WITH_STDIN", None):
        _stop_with_stdin()
    prepare_streams()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(_skip_last_collection)
    run(sys.argv[1:])


def run(words: list[str]) -> None:
    """Run a command. Exit with 0 if it is done, 1 if it failed in any part, 2 for wrong usage."""
    arguments = [word for word in words if word != "--verbose"]
    try:
        app(train.spread_images(arguments), prog_name="dafne-geo")
    except SystemExit as stop:
        if stop.code != _INTERRUPTED:
            raise
        say("Stopped. The same command continues from here.")
        os._exit(_INTERRUPTED)  # A thread may still be waiting for a server.
    except Exception as error:
        if "--verbose" in words:
            raise
        if isinstance(error, DafneError):
            message = error.message
        else:
            from dafne_geo.raster.opening import root_cause

            message = f"{type(error).__name__}: {root_cause(error)}. Add --verbose to see where."
        say(f"Error: {message}")
        sys.exit(2 if isinstance(error, UsageError) else 1)


def _skip_last_collection() -> None:
    """It is a sixth of a small job. But libraries that PyTorch loads report leaks without it."""
    if "torch" not in sys.modules:
        gc.freeze()


def _use_own_gis_data() -> None:
    """QGIS and OSGeo4W point PROJ and GDAL at their own data, which the wheels' versions misread."""
    rasterio = find_spec("rasterio")
    if rasterio and rasterio.origin and (Path(rasterio.origin).parent / "proj_data").is_dir():
        for name in _FOREIGN_DATA:
            os.environ.pop(name, None)


def _stop_with_stdin() -> None:
    """Treat the end of stdin as Ctrl-C. This works on Windows too, and when the parent crashes."""
    # On Windows a pending read of stdin itself would block the loading of libraries.
    lifeline = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def watch() -> None:
        while os.read(lifeline, 1024):
            pass
        signal.raise_signal(signal.SIGINT)

    threading.Thread(target=watch, daemon=True).start()
