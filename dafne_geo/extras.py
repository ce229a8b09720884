"""Saying how to install the optional parts."""

import json
import sys
from importlib import metadata, util
from urllib.parse import urlsplit

from dafne_geo.errors import DafneError

MODULES = {
    "gpu": ("torch", "timm", "safetensors"),
    "outline": ("torch", "transformers", "scipy"),
    "train": ("torch", "timm", "torchgeo", "lightning", "tensorboard", "onnxscript", "nncf"),
    "cluster": ("distributed",),
    "postgis": ("psycopg",),
}


def is_installed(extra: str) -> bool:
    """Whether `extra` can be imported, without importing it."""
    return all(util.find_spec(module) is not None for module in MODULES[extra])


def install_line(extra: str) -> str:
    """The command that adds `extra`, from wherever this copy was installed from."""
    origin = json.loads(metadata.distribution("dafne-geo").read_text("direct_url.json") or "{}")
    if "url" not in origin:
        return (
            f'uv pip install --python "{sys.executable}" ".[{extra}]" (in a clone of the project)'
        )
    parts = urlsplit(origin["url"])
    url = ("git+" if "vcs_info" in origin else "") + origin["url"].removesuffix(f"?{parts.query}")
    backend = "" if extra in ("cluster", "postgis") else " --torch-backend=auto"
    return f'uv pip install --python "{sys.executable}"{backend} "dafne-geo[{extra}] @ {url}"'


def require(extra: str, purpose: str) -> None:
    """Stop with the line that installs `extra`, unless it is there."""
    if not is_installed(extra):
        raise DafneError(
            f"{purpose} needs the [{extra}] extra. Install it with:\n{install_line(extra)}",
            "missing_extra",
        )
