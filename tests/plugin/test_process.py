"""How the plugin runs programs. This needs no QGIS, and also runs on Windows."""

import json
import os
import sys
import time

import pytest

from qgis_plugin.core.process import Line, Program
from tests.painting import one_car
from tests.running import PROGRAM

VARIABLES = os.environ | {"PYTHONUTF8": "1"}


def python(code, *arguments, folder=None):
    return Program([sys.executable, "-u", "-c", code, *arguments], VARIABLES, folder)


def to_the_end(program):
    lines, end = [], time.monotonic() + 120
    while program.status is None:
        assert time.monotonic() < end
        lines += program.lines(0.05)
    program.stop(0)
    return lines


def test_arguments_and_output_keep_their_spaces_quotes_and_letters(tmp_path):
    argument = '--output=C:\\Häfen & "港"\\%PATH% x\\'
    code = (
        "import os, sys; print(sys.argv[1]); print(os.getcwd(), end='', file=sys.stderr); exit(3)"
    )
    program = python(code, argument, folder=tmp_path)
    assert set(to_the_end(program)) == {Line(argument, False), Line(str(tmp_path), True)}
    assert program.status == 3


def test_much_output_on_both_streams_and_bad_bytes_block_nothing():
    code = (
        "import os\nfor _ in range(300): os.write(1, b'x' * 999 + b'\\n'); os.write(2, b'\\xff\\n')"
    )
    lines = to_the_end(python(code))
    assert lines.count(Line("x" * 999, False)) == lines.count(Line("\ufffd", True)) == 300


def test_a_running_program_answers_each_request_and_ends_with_its_input():
    program = python("import sys\nfor line in sys.stdin: print(line.upper(), end='')")
    for word in ("é", "again"):
        program.send(word)
        assert program.lines(60) == [Line(word.upper(), False)] and program.status is None
    program.close_input()
    assert not to_the_end(program) and program.status == 0


def test_a_program_that_reads_nothing_blocks_no_request_and_is_killed():
    program = python("import time; print('up'); time.sleep(600)")
    assert program.lines(60)
    program.send("x" * 1_000_000)
    program.stop(0.05)
    to_the_end(program)
    assert program.status != 0


def test_a_missing_program_is_an_error(tmp_path):
    with pytest.raises(FileNotFoundError):
        Program([tmp_path / "dafne-geo"], VARIABLES)


def test_closing_its_input_stops_the_engine_which_leaves_nothing_behind(tmp_path):
    for number in range(40):
        one_car(tmp_path / f"in/{number}.tif")
    output = ["-o", tmp_path / "out/cars.gpkg", "--no-resume", "--progress", "json"]
    variables = VARIABLES | {"DAFNE_GEO_STOP_WITH_STDIN": "1"}
    program = Program(
        [*PROGRAM, "detect", tmp_path / "in", "--resolution", "0.02", *output], variables
    )
    events = []
    while not events:
        assert program.status is None
        events += [json.loads(line.text) for line in program.lines(1) if not line.is_stderr]
    program.stop(60)
    to_the_end(program)
    assert events[0]["event"] == "start" and program.status == 130
    assert not list((tmp_path / "out").glob("*"))
