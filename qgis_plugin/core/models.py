"""The models that the user can choose from."""

from __future__ import annotations

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from qgis.core import QgsSettings

from .engine import Engine
from .places import home
from .watcher import Watcher

DEFAULT_MODEL = "dafne-lite-dota"
_SETTING = "dafne-geo/models"


@dataclass(frozen=True)
class Model:
    """What `--model` takes, and what its card says."""

    reference: str
    name: str
    classes: list[str]
    terms: str
    default_scores: dict[str, float]
    pixel_size_m: list[float] | None
    ap: dict[str, float]

    @classmethod
    def of(cls, reference: str, card: dict[str, Any]) -> Model:
        """From the content of `model.json`."""
        inference, scores = card["inference"], card.get("scores") or {}
        by_class = inference.get("default_scores", {})
        facts = (
            card["classes"],
            card["terms"],
            {name: by_class.get(name, inference["default_score"]) for name in card["classes"]},
            inference["pixel_size_m"],
        )
        return cls(reference, Path(reference).name, *facts, scores.get("ap", {}))


def models_folder() -> Path:
    """Where the dock trains into."""
    return home() / "models"


def resolve(name: str) -> str:
    """A model that was trained here, by its name; anything else as the engine should see it."""
    if (models_folder() / name / "model.json").is_file():
        return str(models_folder() / name)
    return str(Path(name).resolve()) if Path(name).exists() else name


def remember(folder: Path) -> None:
    """List the model in `folder` from now on."""
    QgsSettings().setValue(_SETTING, json.dumps([str(path) for path in {*_remembered(), folder}]))


def _remembered() -> list[Path]:
    return [Path(path) for path in json.loads(QgsSettings().value(_SETTING, "[]"))]


def own_models() -> list[Model]:
    """Those that were trained or added here, and are still there."""
    models = []
    for folder in sorted({*models_folder().glob("*"), *_remembered()}):
        try:
            models.append(Model.of(str(folder), json.loads((folder / "model.json").read_bytes())))
        except (OSError, ValueError, KeyError, TypeError):
            continue
    return models


def bundled_models(engine: Engine, watcher: Watcher) -> list[Model]:
    """Those that the engine ships."""
    return [Model.of(card["name"], card) for card in engine.ask(["models", "list"], watcher)]
