"""The models that the user can choose from."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from qgis.core import QgsFeedback, QgsSettings

from .engine import Engine, flags
from .places import home, unused_path
from .watcher import Failure, Watcher

DEFAULT_MODEL = "dafne-lite-dota"
CARD = "model.json"
_FOLDERS, _BUNDLED = "dafne-geo/models", "dafne-geo/bundled-models"


@dataclass(frozen=True)
class Model:
    """What `--model` takes, and what its card says."""

    reference: str
    name: str
    classes: list[str]
    terms: str
    default_scores: dict[str, float]
    pixel_size_m: list[float] | None
    class_pixel_size_m: dict[str, float]
    ap: dict[str, float]

    @classmethod
    def of(cls, reference: str, card: dict[str, Any]) -> Model:
        """From the content of `model.json`."""
        inference, scores = card["inference"], card.get("scores") or {}
        by_class = inference.get("default_scores", {})
        return cls(
            reference,
            Path(reference).name,
            card["classes"],
            card["terms"],
            {name: by_class.get(name, inference["default_score"]) for name in card["classes"]},
            inference.get("pixel_size_m"),
            inference.get("class_pixel_size_m", {}),
            scores.get("ap", {}),
        )

    @classmethod
    def in_folder(cls, folder: Path) -> Model | None:
        """None if `folder` has no card that can be read."""
        try:
            return cls.of(str(folder), json.loads((folder / CARD).read_bytes()))
        except (OSError, ValueError, KeyError, TypeError, AttributeError):
            return None


def models_folder() -> Path:
    """Where the dock puts the models that it trains or imports."""
    return home() / "models"


def resolve(name: str) -> str:
    """What the engine needs for a name from the list of models, or for a path."""
    if Path(name).exists() and not (models_folder() / name / CARD).is_file():
        return str(Path(name).resolve())
    listed = [models_folder() / name, *(path for path in _remembered() if path.name == name)]
    if name == DEFAULT_MODEL:
        listed = listed[:1]
    return next((str(folder) for folder in listed if (folder / CARD).is_file()), name)


def find_model(name: str, watcher: Watcher) -> Model:
    """The model of that name or path. The engine is only asked about one that is not listed."""
    reference = resolve(name or DEFAULT_MODEL)
    listed = next((model for model in all_models() if model.reference == reference), None)
    return listed or Model.of(reference, Engine.find().ask(["models", "show", reference], watcher))


def remember(folder: Path) -> None:
    """List the model in `folder` from now on."""
    QgsSettings().setValue(_FOLDERS, json.dumps([str(path) for path in {*_remembered(), folder}]))


def _remembered() -> list[Path]:
    return sorted(Path(path) for path in json.loads(QgsSettings().value(_FOLDERS, "[]")))


def own_models() -> list[Model]:
    """Those that were trained or added here, and are still there."""
    folders = sorted({*models_folder().glob("*"), *_remembered()})
    return [model for model in map(Model.in_folder, folders) if model]


def bundled_models(engine: Engine, watcher: Watcher) -> list[Model]:
    """Ask the engine which models it ships. The answer is kept for `all_models`."""
    cards = engine.ask(["models", "list"], watcher)
    QgsSettings().setValue(_BUNDLED, json.dumps({engine.program: cards}))
    return [Model.of(card["name"], card) for card in cards]


def all_models() -> list[Model]:
    """The bundled models, if there is an engine that works, and the user's own."""
    bundled = []
    with suppress(Failure):
        engine = Engine.find()
        if cards := json.loads(QgsSettings().value(_BUNDLED, "{}")).get(engine.program):
            bundled = [Model.of(card["name"], card) for card in cards]
        else:
            bundled = bundled_models(engine, Watcher(QgsFeedback()))
    return bundled + own_models()


def import_model(file: Path, pixel_size_m: float | None, watcher: Watcher) -> Path:
    """Make a model folder in the profile from a zip or an ONNX file, and return it."""
    folder = unused_path(models_folder(), file.stem)
    options = flags(output=folder, pixel_size=pixel_size_m)
    Engine.find().run(["models", "import", file, *options], watcher)
    return folder
