"""Keeping credentials out of messages, and libraries from reporting their use."""

import os
import re
import sys

# `Path` folds the two slashes of a URL into one, and on Windows turns them around.
_SCHEME = r"(?:\b[a-z][a-z0-9+]+://|\b(?:https?|ftp|postgres(?:ql)?|tcp|tls):[/\\])"
# A password that was not percent-encoded may hold any character, but it does not look like a port,
# and its user does not look like a drive.
_LOGIN = re.compile(
    rf"({_SCHEME})(?![a-z]:[/\\])[^/\\\s:@]*:(?!\d+[/\\?])[^\s@]*@(?:[^/\\\s?]*@)?"
    r"|(\bhttps?:[/\\]+)[^/\\\s?]*@",
    re.IGNORECASE,
)
_QUERY = re.compile(rf"({_SCHEME}[^\s?]*|/vsicurl)\?[^\s'\"]*[^\s'\".,:;)]", re.IGNORECASE)
_PASSWORD = re.compile(r"\s?\b(?:password|pwd)=(?:'[^']*'|\S*)", re.IGNORECASE)


def hide_credentials(text: str) -> str:
    """`text` without the logins and queries of the URLs in it, and without `password=...`."""
    return _PASSWORD.sub("", _QUERY.sub(r"\1", _LOGIN.sub(r"\1\2", text)))


def silence_telemetry() -> None:
    """Call this before importing OpenVINO, NNCF or timm.

    The first two send usage events through `openvino_telemetry` and write an identifier to the home
    folder. Both fall back to a stub when that import fails, and None in `sys.modules` makes it fail.
    """
    sys.modules.setdefault("openvino_telemetry", None)  # type: ignore[arg-type]
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
