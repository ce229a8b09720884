import sys

import pytest

from dafne_geo import files
from dafne_geo.labels.listing import rasters_below
from dafne_geo.sources.inputs import find_inputs
from tests.painting import one_car


def test_files_come_in_one_order_on_every_system(tmp_path):
    # Windows ignores letter case when it sorts paths, and its separator sorts after the digits.
    names = ["B/x.tif", "a/x.tif", "a1/x.tif", "f/x.tif", "e\N{COMBINING ACUTE ACCENT}/x.tif"]
    paths = [one_car(tmp_path / name) for name in names]
    assert rasters_below(tmp_path) == paths
    for given in (tmp_path, tmp_path / "*" / "*.tif"):
        assert [source.name for source in find_inputs([given]).sources] == list(map(str, paths))


def test_a_tilde_is_the_home_folder_for_inputs_and_outputs(tmp_path, monkeypatch):
    monkeypatch.setenv("USERPROFILE" if sys.platform == "win32" else "HOME", str(tmp_path))
    path = one_car(tmp_path / "a.tif")
    assert path.samefile(find_inputs(["~/*.tif"]).sources[0].location)
    assert files.local_path("~/a.gpkg") == tmp_path / "a.gpkg"


def test_an_interrupted_write_leaves_the_earlier_file_and_nothing_else(tmp_path):
    (path := tmp_path / "a.txt").write_text("earlier")
    with pytest.raises(KeyboardInterrupt), files.replacing(path) as ready:
        ready.write_text("half")
        raise KeyboardInterrupt
    assert list(tmp_path.iterdir()) == [path] and path.read_text() == "earlier"
