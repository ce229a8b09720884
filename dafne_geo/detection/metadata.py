"""What a layer of detections records about how it was made."""

import json

from dafne_geo.detection.settings import Settings
from dafne_geo.options.detect import DetectOptions
from dafne_geo.vector.area import Area
from dafne_geo.version import __version__
from dafne_geo.zoo.card import Card

_RECORDED_OPTIONS = {
    "bands",
    "resolution",
    "window",
    "mosaic",
    "assign_crs",
    "assign_pixel_size",
    "shape",
    "tta",
    "precision",
    "bbox",
    "crs",
}


def layer_metadata(
    card: Card, model_sha256: str, options: DetectOptions, settings: Settings, area: Area | None
) -> dict[str, str]:
    """The software, the model with its terms and default scores, and the settings."""
    recorded = options.model_dump(include=_RECORDED_OPTIONS) | {
        "min_score": min(settings.min_scores(card).values()),
        "min_scores": settings.min_scores(card),
        "classes": settings.classes and sorted(settings.classes),
        "aoi": area.digest() if area and options.aoi is not None else None,
    }
    return {
        "software": f"dafne-geo {__version__}",
        "model": card.name,
        "model_sha256": model_sha256,
        "terms": card.terms,
        "classes": "\n".join(card.classes),
        "default_score": str(card.inference.default_score),
        "default_scores": json.dumps(Settings().min_scores(card), ensure_ascii=False),
        "settings": json.dumps(recorded, ensure_ascii=False),
    }
