"""The product contacts nobody, and writes no usage data."""

import os
import subprocess
import sys

import pytest

from dafne_geo import extras
from tests.training.samples import dota_folder

# Every process notes its attempts to reach anyone, and is kept from making them.
WATCH = """
import os, sys
def watch(event, arguments):
    local = event == "socket.connect" and not isinstance(arguments[1], tuple)
    if not local and event in ("socket.connect", "socket.getaddrinfo", "socket.sendto", "urllib.Request"):
        with open(os.environ["CONTACTS"], "a") as log:
            print(event, arguments, file=log)
        raise OSError("no contact is allowed")
sys.addaudithook(watch)
"""


@pytest.fixture
def watched(tmp_path):
    for name in ("site", "home"):
        (tmp_path / name).mkdir()
    (tmp_path / "site/sitecustomize.py").write_text(WATCH)
    # OpenVINO's telemetry keeps quiet by itself where it sees CI.
    env = {
        key: value
        for key, value in os.environ.items()
        if key not in ("CI", "TF_BUILD", "JENKINS_URL")
    }
    env |= {
        "PYTHONPATH": os.pathsep.join([str(tmp_path / "site"), *sys.path]),
        **dict.fromkeys(("HOME", "USERPROFILE", "LOCALAPPDATA"), str(tmp_path / "home")),
        "CONTACTS": str(tmp_path / "contacts"),
    }

    def run(code):
        subprocess.run([sys.executable, "-c", code], env=env, cwd=tmp_path, check=True, timeout=600)
        return [
            *tmp_path.glob("contacts"),
            *(
                path
                for path in (tmp_path / "home").rglob("*")
                if path.is_file() and not {"matplotlib", "compiled"} & set(path.parts)
            ),
        ]

    return run


def test_the_watch_sees_an_attempt(watched):
    assert watched(
        "import socket, contextlib\nwith contextlib.suppress(OSError): socket.getaddrinfo('localhost', 1)"
    )


def test_detect_contacts_nobody_and_never_imports_torch(watched, demo_scene):
    assert not watched(
        f"import sys, dafne_geo; assert len(dafne_geo.detect({str(demo_scene)!r}, 'a.gpkg', device='cpu'));"
        "assert 'torch' not in sys.modules and sys.modules['openvino_telemetry'] is None"
    )


def test_train_contacts_nobody(watched, tmp_path):
    extras.require("train", "This test")
    for name in ("train", "val"):
        dota_folder(tmp_path / name)
    assert not watched(
        "import dafne_geo; dafne_geo.train('model', data='train', val='val', steps=1)"
    )
    assert (tmp_path / "model/model.onnx").exists()
