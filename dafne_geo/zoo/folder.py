"""Finding and opening model folders."""

import hashlib
import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from pydantic import ValidationError

from dafne_geo.errors import DafneError, describe_invalid
from dafne_geo.files import local_path
from dafne_geo.targets import Folder
from dafne_geo.zoo.archive import unpack
from dafne_geo.zoo.card import FORMAT_VERSION, Card

CARD, WEIGHTS, ONNX = "model.json", "model.safetensors", "model.onnx"
INT8_GRAPH, INT8_WEIGHTS = "model.int8.xml", "model.int8.bin"
CURVES = "curves"
_FILES = (CARD, WEIGHTS, ONNX, INT8_GRAPH, INT8_WEIGHTS)
DEFAULT_MODEL = "dafne-lite-dota"

_PACKAGE = Path(__file__).parents[1]
# The wheel carries the folder inside the package; a checkout has it beside.
BUNDLED = (_PACKAGE if (_PACKAGE / "models").is_dir() else _PACKAGE.parent) / "models"


@dataclass(frozen=True)
class Model:
    """A model `folder` and its `card`."""

    folder: Path
    card: Card

    def __fspath__(self) -> str:
        return str(self.folder)

    @property
    def is_bundled(self) -> bool:
        """Whether it ships with the package."""
        return self.folder.parent == BUNDLED

    def files(self) -> list[Path]:
        """The files that running it may need."""
        return [self.folder / name for name in _FILES if (self.folder / name).is_file()]

    @cached_property
    def digest(self) -> str:
        """A hash of those files."""
        digest = hashlib.sha256()
        for path in self.files():
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
        return digest.hexdigest()


def bundled_names() -> list[str]:
    """The models that ship with the package."""
    return sorted(card.parent.name for card in BUNDLED.glob(f"*/{CARD}"))


def open_model(name: str | Path = DEFAULT_MODEL) -> Model:
    """A bundled model by its name, or any other by its folder or a zip file of that."""
    folder = BUNDLED / name if str(name) in bundled_names() else local_path(name)
    if folder.is_file() and folder.suffix.lower() == ".zip":
        folder = unpack(folder, _FILES)
    fix = f"Give a model's folder or zip file, or a bundled name: {', '.join(bundled_names())}."
    if folder.is_file():
        raise DafneError(
            f"{name} is a file, not a model folder. To make one from it, use: "
            f"dafne-geo models import {folder.name} -o MODEL",
            "bad_model",
        )
    if not folder.is_dir():
        raise DafneError(f"{name} does not exist. {fix}", "not_found")

    def require(file: str) -> Path:
        if not (folder / file).is_file():
            raise DafneError(f"{name} is not a model: it has no {file}. {fix}", "bad_model")
        return folder / file

    card = _read_card(require(CARD), name)
    require(ONNX)
    if card.architecture.family != "yolo":
        require(WEIGHTS)
    return Model(folder, card)


def _read_card(path: Path, name: str | Path) -> Card:
    try:
        content = json.loads(path.read_bytes())
        version = content.get("format_version") if isinstance(content, dict) else None
        if isinstance(version, int) and version > FORMAT_VERSION:
            raise DafneError(
                f"{name} has model format {version}. Update dafne-geo to use it.", "bad_model"
            )
        return Card.model_validate(content)
    except ValidationError as error:
        cause = describe_invalid(error)
    except (OSError, ValueError) as error:
        cause = str(error)
    raise DafneError(f"{name} is not a model: its {CARD} is no model card ({cause}).", "bad_model")


def write_card(card: Card, folder: Path) -> Model:
    """Write or replace `model.json`, in the present format."""
    card = card.model_copy(update={"format_version": FORMAT_VERSION})
    (folder / CARD).write_text(card.model_dump_json(indent=2) + "\n", encoding="utf-8")
    return Model(folder, card)


def model_target(folder: Path) -> Folder:
    """The model folder `folder` as an output, for the gate that decides what may be replaced."""
    return Folder(folder, "a model", (*_FILES, CURVES))
