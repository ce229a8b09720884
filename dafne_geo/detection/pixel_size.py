"""Which classes can be seen at a scene's pixel size, and the pixel size to look for them at."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from dafne_geo.zoo.card import Inference

# Map projections make a nominal 0.6 m pixel slightly larger or smaller on the ground.
_TOLERANCE = 1.02


def visible_classes(
    inference: Inference, classes: Sequence[str], pixel_size_m: float | None
) -> tuple[str, ...]:
    """Those `classes` that are large enough for imagery of this pixel size, if it is known."""
    return tuple(
        name
        for name in classes
        if (pixel_size_m or 0) <= _TOLERANCE * inference.max_pixel_size_m.get(name, math.inf)
    )


def is_too_coarse(inference: Inference, name: str, pixel_size_m: float) -> bool:
    """Whether the class `name` is found better in finer pixels than these."""
    return pixel_size_m > _TOLERANCE * _needed_m(inference, name)


def _needed_m(inference: Inference, name: str) -> float:
    return inference.class_pixel_size_m.get(name, (inference.pixel_size_m or (0, math.inf))[1])


@dataclass(frozen=True)
class PixelSizeRule:
    """Chooses the working pixel size at which a model looks for `classes`."""

    inference: Inference
    classes: tuple[str, ...]

    def __call__(self, own_m: float) -> float:
        """The working pixel size for a scene whose own pixels measure `own_m`.

        The scene is enlarged until every visible class is found well, but no more than the model
        allows. A scene that is finer than the model's range is reduced.
        """
        inference = self.inference
        finest = inference.pixel_size_m[0] if inference.pixel_size_m else 0
        needed = [_needed_m(inference, n) for n in visible_classes(inference, self.classes, own_m)]
        most_enlarged = own_m / (inference.max_enlargement or math.inf)
        return max(min([own_m, *needed]), most_enlarged, finest)
