import pytest

from dafne_geo.demo.run import PREVIEW, SCENE, run_demo
from dafne_geo.errors import DafneError
from dafne_geo.events import ignore


def test_the_demo_replaces_its_own_files_but_not_one_that_was_changed(paint, tmp_path):
    for _ in range(2):
        run_demo(str(tmp_path), False, ignore)
    (tmp_path / PREVIEW).write_text("mine")
    written = (tmp_path / SCENE).stat().st_mtime_ns
    with pytest.raises(DafneError, match="exists"):
        run_demo(str(tmp_path), False, ignore)
    assert (tmp_path / PREVIEW).read_text() == "mine"
    assert (tmp_path / SCENE).stat().st_mtime_ns == written
    run_demo(str(tmp_path), True, ignore)
    assert (tmp_path / PREVIEW).read_bytes().startswith(b"\x89PNG")
