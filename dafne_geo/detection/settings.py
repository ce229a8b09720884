"""The user's choices about what to detect, and what follows from them for a given model."""

from dataclasses import dataclass
from typing import Self

from dafne_geo.class_names import choose_classes
from dafne_geo.detection.pixel_size import PixelSizeRule
from dafne_geo.errors import UsageError
from dafne_geo.options.detect import DetectOptions
from dafne_geo.raster.georeference import parse_crs
from dafne_geo.raster.scene import Reading
from dafne_geo.zoo.card import Card


@dataclass(frozen=True)
class Settings:
    """What to detect, and how.

    Attributes:
        min_score: For all classes. None takes the model's default for each class.
        classes: The classes to report, as the model spells them. None reports all.
        window_px: None takes the model's.
        tta: Test-time augmentation: also look at flipped and resized copies.
        quads: Keep the four corners as predicted, instead of fitting a rectangle.
    """

    min_score: float | None = None
    classes: tuple[str, ...] | None = None
    window_px: int | None = None
    tta: bool = False
    quads: bool = False

    @classmethod
    def from_options(cls, options: DetectOptions, card: Card) -> Self:
        """Check the options, also against the model, and take those that concern detection."""
        _check_window(options.window, card)
        for crs in filter(None, (options.crs, options.assign_crs)):
            parse_crs(crs)
        classes = choose_classes(options.classes, card.classes) if options.classes else None
        return cls(options.min_score, classes, options.window, options.tta, options.shape == "quad")

    def min_scores(self, card: Card) -> dict[str, float]:
        """The minimum score of each class that is to be reported."""
        return {
            name: card.inference.default_score_of(name)
            if self.min_score is None
            else self.min_score
            for name in self.classes or card.classes
        }


def reading_for(options: DetectOptions, card: Card, settings: Settings) -> Reading:
    """How rasters are to be read for this model and these classes."""
    return Reading(
        bands=options.bands,
        resolution=options.resolution,
        limits_m=card.inference.pixel_size_m,
        assigned_crs=options.assign_crs,
        assigned_pixel_size_m=options.assign_pixel_size,
        pixel_size_for=PixelSizeRule(card.inference, settings.classes or card.classes),
        enlarges_later=_looks_first(card, settings),
    )


def _looks_first(card: Card, settings: Settings) -> bool:
    """Crops need a network that takes any shape, and leaves long objects to another pass."""
    inference = card.inference
    takes_crops = not inference.fixed_window and inference.longest_px is not None
    return inference.look_first_score is not None and takes_crops and not settings.tta


def _check_window(window_px: int | None, card: Card) -> None:
    if window_px is None:
        return
    inference = card.inference
    if inference.fixed_window and window_px != inference.window_px:
        raise UsageError(
            f"This model works on windows of {inference.window_px} pixels only. Leave out --window."
        )
    minimum = 2 * inference.halo_for(window_px) + 2 * card.architecture.alignment_px
    if window_px < minimum:
        raise UsageError(f"--window: this model needs at least {minimum} pixels.")
