"""The options of each command, declared once for the command line and the Python API."""

from dafne_geo.options.base import Options, flag, parse
from dafne_geo.options.detect import DetectOptions
from dafne_geo.options.evaluate import EvaluateOptions
from dafne_geo.options.export import OutputOptions
from dafne_geo.options.outline import OutlineOptions
from dafne_geo.options.train import TrainOptions

__all__ = [
    "DetectOptions",
    "EvaluateOptions",
    "Options",
    "OutlineOptions",
    "OutputOptions",
    "TrainOptions",
    "flag",
    "parse",
]
