import sys
import traceback

import pytest


@pytest.fixture(autouse=True)
def no_exception_escapes_a_slot(monkeypatch):
    escaped = []
    monkeypatch.setattr(
        sys,
        "excepthook",
        lambda *error: escaped.append("".join(traceback.format_exception(*error))),
    )
    yield
    assert not escaped, escaped[0]
