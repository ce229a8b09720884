"""Settings for downloads from huggingface.co."""

import os

_TIMEOUT = "HF_HUB_ETAG_TIMEOUT"
_MAX_SECONDS = 24 * 3600


def limit_hub_timeout() -> None:
    """Call this before importing `huggingface_hub`.

    Behind a slow mirror the timeout may be set to years, but the client fails on over 24 days.
    """
    seconds = os.environ.get(_TIMEOUT, "")
    if seconds.isdecimal() and int(seconds) > _MAX_SECONDS:
        os.environ[_TIMEOUT] = str(_MAX_SECONDS)
