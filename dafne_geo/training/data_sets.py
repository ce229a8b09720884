"""Several data sets in one run, each of which may label only some classes."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from pydantic import Field

from dafne_geo.architecture import Strict
from dafne_geo.errors import DafneError
from dafne_geo.labels.records import LabelledImage
from dafne_geo.text import read_text


class DataSet(Strict):
    """What a recipe says about one folder of labelled images.

    Attributes:
        share: Its share of the training patches. By default it grows with the number of objects.
        classes: The classes of which every object is labelled. By default those that occur in it.
        min_length_px: Shorter objects may be present without a label.
        pixel_size_m: For images whose label files state none.
        fronts: Where a box's first side is the object's front: true for all oriented boxes, or a
            file beside the data sets. Each of its lines has an image's name, and then the numbers
            of such objects, from 0.
    """

    share: float | None = Field(None, gt=0)
    classes: tuple[str, ...] | None = None
    min_length_px: float = Field(0.0, ge=0)
    pixel_size_m: float | None = Field(None, gt=0)
    fronts: bool | str = False

    def apply(
        self, name: str, images: Sequence[LabelledImage], front_classes: Sequence[str] = ()
    ) -> list[LabelledImage]:
        """The `images` of the data set `name` with these settings. Only `front_classes` keep fronts."""
        classes = self.classes
        if classes is None:
            classes = tuple(name for image in images for name in image.labels.names.tolist())
        # Images without any label were given as background, for every class.
        labelled_classes = frozenset(classes) or None
        listed = _read_fronts(Path(self.fronts)) if isinstance(self.fronts, str) else {}
        described = []
        for image in images:
            labels = image.labels
            has_front = np.isin(labels.names, front_classes)
            if self.fronts is not True:
                has_front &= np.isin(range(len(labels)), listed.get(Path(image.source).stem, []))
            described.append(
                replace(
                    image,
                    labels=replace(labels, fronts=labels.fronts * has_front[:, None]),
                    labelled_classes=labelled_classes,
                    min_length_px=self.min_length_px,
                    pixel_size_m=image.pixel_size_m or self.pixel_size_m,
                    data_set=name,
                )
            )
        return described


def _read_fronts(path: Path) -> dict[str, list[int]]:
    fronts = {}
    for number, line in enumerate(read_text(path).splitlines(), start=1):
        if not (words := line.replace(",", " ").replace(";", " ").split()):
            continue
        if not all(word.isdecimal() for word in words[1:]):
            raise DafneError(
                f"{path}, line {number}: expected an image's name, and then object numbers."
            )
        fronts[words[0]] = [int(word) for word in words[1:]]
    return fronts
