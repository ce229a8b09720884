"""QGIS runs this once its window is up."""

import json
import os
import sys

import pytest
from qgis.PyQt.QtCore import QTimer


def run():
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    folder = json.loads(os.environ["DAFNE_CHECKS"])["inside"]
    sys.path.insert(0, folder)
    sys.dont_write_bytecode = True
    options = [
        "-q",
        "--tb=short",
        "--durations=4",
        "-p",
        "no:cacheprovider",
        "-c",
        os.devnull,
        "--rootdir",
        folder,
        "--confcutdir",
        folder,
    ]
    checks = [
        f"{folder}/check_{name}.py"
        for name in ("setup", "dock", "web_layers", "teaching", "unload")
    ]
    status = pytest.main([*options, *checks])
    sys.stdout.flush()
    os._exit(status)


QTimer.singleShot(0, run)
