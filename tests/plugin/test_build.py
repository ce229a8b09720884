"""The two zips, and the plugin's source as a whole."""

import ast
import configparser
import sys
import zipfile
from pathlib import PurePosixPath

import pytest

from tests.plugin.launching import ROOT

SOURCES = sorted((ROOT / "qgis_plugin").rglob("*.py"))


def contents(path):
    """The names in the zip's one folder, its metadata as QGIS reads it, and its licence."""
    with zipfile.ZipFile(path) as opened:
        metadata = configparser.ConfigParser()
        metadata.read_string(opened.read("dafne_geo_qgis/metadata.txt").decode())
        names = {PurePosixPath(name).relative_to("dafne_geo_qgis") for name in opened.namelist()}
        return names, metadata["general"], opened.read("dafne_geo_qgis/LICENSE").decode()


@pytest.mark.skipif(sys.platform == "win32", reason="the zip is built with uv on Linux")
def test_the_zip_with_the_engine_states_the_terms_of_its_model(archive):
    names, metadata, licence = contents(archive)
    assert sum(name.suffix == ".whl" for name in names) == 1
    assert "non-commercial" in metadata["license"] and not metadata["engine"]
    assert licence.index("dafne-lite-dota: Non-commercial") < licence.index("MIT License")


def test_the_zip_without_the_engine_has_no_binaries_and_is_all_mit(build, tmp_path):
    address = "https://example.org/my%20wheels/dafne_geo-1.0-py3-none-any.whl"
    names, metadata, licence = contents(build(tmp_path, {"email": "a@example.org"}, address))
    assert {name.suffix for name in names} <= {".py", ".svg", ".txt", ".md", ".png", ".jpg", ""}
    assert {"__init__.py", "docs/qgis.md", metadata["icon"]} <= set(map(str, names))
    assert (metadata["engine"], metadata["email"]) == (address, "a@example.org")
    assert metadata["license"] == "MIT" and licence == (ROOT / "LICENSE").read_text("utf-8")
    assert "non-commercial" in metadata["about"]


@pytest.mark.parametrize("engine", ["dafne-geo", "other==1.0", "https://me:pw@example.org/a.whl"])
def test_an_engine_without_a_version_or_with_a_password_is_refused(build, tmp_path, engine):
    with pytest.raises(SystemExit, match="--engine"):
        build(tmp_path, {}, engine)


def test_every_translated_text_is_a_literal_that_xgettext_can_find():
    calls = [
        (path.name, node)
        for path in SOURCES
        for node in ast.walk(ast.parse(path.read_bytes(), feature_version=(3, 9)))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "tr"
    ]
    assert len(calls) > 100
    assert not [(name, c.lineno) for name, c in calls if not isinstance(c.args[0], ast.Constant)]
