"""QGIS runs this once its window is up."""

import json
import os
import sys

import pytest
from qgis.PyQt.QtCore import QTimer


def run():
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    given = json.loads(os.environ["DAFNE_GIVEN"])
    folder = given["inside"]
    sys.path.insert(0, folder)
    sys.dont_write_bytecode = True
    options = [
        *("-q", "--tb=short", "--durations=6", "-p", "no:cacheprovider", "--no-summary"),
        *("-c", os.devnull, "--rootdir", folder, "--confcutdir", folder),
        *("-o", "faulthandler_timeout=600"),
        *("-k", os.environ.get("DAFNE_CHECKS_K", "")),
    ]
    checks = [f"{folder}/check_{name}.py" for name in given["checks"].split()]
    status = pytest.main([*options, *checks])
    sys.stdout.flush()
    os._exit(status)


QTimer.singleShot(0, run)
