"""The Python API's signatures and errors."""

import inspect
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

import dafne_geo
from dafne_geo.cli.main import app
from dafne_geo.errors import DafneError, ErrorCode
from dafne_geo.options import DetectOptions
from dafne_geo.options.python import python_spelling

ROOT = Path(__file__).parents[1]


def keywords(function):
    parameters = inspect.signature(function).parameters.values()
    assert all(p.kind != p.VAR_KEYWORD for p in parameters)
    return {p.name: p for p in parameters if p.kind == p.KEYWORD_ONLY}


@pytest.mark.parametrize("name", ["detect", "detect_to_file", "evaluate", "export", "train"])
def test_every_option_of_a_command_is_typed_in_its_function(name):
    command = next(
        c.callback for c in app.registered_commands if name.startswith(c.callback.__name__)
    )
    parameters = keywords(getattr(dafne_geo, name))
    assert set(parameters) - {"progress", "transform"} == set(keywords(command))
    assert all(p.annotation is not p.empty for p in parameters.values())


@pytest.mark.parametrize(
    "function", [dafne_geo.detect, dafne_geo.detect_to_file, dafne_geo.Detector.detect]
)
def test_the_defaults_in_a_signature_are_the_declared_ones(function):
    for name, parameter in keywords(function).items():
        if name not in ("progress", "transform"):
            assert parameter.default == DetectOptions.model_fields[name].default


def test_errors_spell_options_as_keywords_and_leave_paths_alone():
    @python_spelling
    def fail():
        raise DafneError("a--b/--c.tif and --d.tif need --assign-crs, or --from.")

    with pytest.raises(DafneError) as caught:
        fail()
    assert str(caught.value) == "a--b/--c.tif and --d.tif need `assign_crs`, or `start`."
    assert "--assign-crs" in caught.value.message
    with pytest.raises(dafne_geo.UsageError, match=r"^`min_score`: "):
        dafne_geo.detect("a.tif", min_score=7)


def test_the_manual_lists_every_error_code():
    manual = (ROOT / "docs/bulk.md").read_text(encoding="utf-8")
    assert [code for code in get_args(ErrorCode) if f"`{code}`" not in manual] == []


def test_mypy_accepts_a_correct_script_and_rejects_a_misspelt_option(tmp_path):
    pytest.importorskip("mypy")
    script = tmp_path / "script.py"
    script.write_text(
        "import dafne_geo\n"
        "dafne_geo.Detector(device='auto').detect('a.tif', classes=['ship'], min_score=0.5)\n"
        "dafne_geo.Detector().detect('a.tif', clases=['ship'])\n"
        "dafne_geo.detect('a.tif', min_scor=0.5)\n"
    )
    # Only the modules with these signatures are read, which takes seconds and not minutes.
    files = ["__init__", "api/detect", "options/python", "options/base", "detection/detector"]
    command = [sys.executable, "-m", "mypy", "--follow-imports=skip", "--no-site-packages"]
    command += ["--config-file=", f"--cache-dir={tmp_path}", script]
    command += [f"dafne_geo/{name}.py" for name in files]
    output = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    errors = [line for line in output.splitlines() if "script.py" in line and "error:" in line]
    assert len(errors) == 2 and '"clases"' in errors[0] and '"min_scor"' in errors[1]
