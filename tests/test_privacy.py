"""Credentials stay out of messages."""

from pathlib import PurePosixPath, PureWindowsPath

import pytest

from dafne_geo.errors import DafneError
from dafne_geo.privacy import hide_credentials


@pytest.mark.parametrize("form", [str, PurePosixPath, PureWindowsPath])
@pytest.mark.parametrize(
    "address",
    [
        "https://me:secret@example.org/a.tif",
        "https://secret@example.org/a.tif",
        "HTTP://example.org:8080/a.tif?sig=secret&more=secret",
        "postgresql://me:/secret#1@secret@example.org/gis",
        "tcp://me:secret@example.org:8786",
    ],
)
def test_an_error_never_holds_the_credentials_of_an_address(address, form):
    error = DafneError(f"Nothing is at {form(address)}. Check it.")
    assert "secret" not in f"{error} {error.message}"
    assert "example.org" in error.message and error.message.endswith(". Check it.")


@pytest.mark.parametrize(
    "text",
    [
        "data/what? #2@home.tif",
        r"C:\Users\me@work\a.tif",
        "zip://C:/me@work/a.zip!b.tif",
        "https://example.org:8080/me@work/a.tif",
        "dafne-geo[train] @ git+ssh://git@example.org/dafne-geo.git",
    ],
)
def test_other_text_stays_as_it_is(text):
    assert hide_credentials(text) == text
