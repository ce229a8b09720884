"""The files that a job writes beside its layer: the summary, the preview and the style."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Self

from dafne_geo.errors import DafneError
from dafne_geo.events import Listener, warning
from dafne_geo.jobs.delivery import Delivery
from dafne_geo.jobs.preview import draw_preview, save_preview
from dafne_geo.jobs.runner import Search
from dafne_geo.jobs.summary import Summary
from dafne_geo.options.detect import DetectOptions
from dafne_geo.targets import File
from dafne_geo.vector.style import class_colours, qgis_style


@dataclass(frozen=True)
class Reports:
    """Each is None unless it was asked for."""

    summary: File | None
    preview: File | None
    style: File | None

    @classmethod
    def of(cls, options: DetectOptions) -> Self:
        """Check the names that the options give."""
        named = ((options.summary, ".json"), (options.preview, ".png"), (options.style, ".qml"))
        return cls(*(File(path, (suffix,)) if path else None for path, suffix in named))

    def files(self) -> list[File | None]:
        """For the gate."""
        return [self.summary, self.preview, self.style]

    def write(
        self, summary: Summary, delivery: Delivery, search: Search, listener: Listener
    ) -> None:
        """Write those that were asked for."""
        if self.preview:
            _write_preview(self.preview, summary, delivery, search, listener)
        if self.style:
            with _writing(self.style, delivery) as path:
                qml = qgis_style(class_colours(list(summary.min_scores)), with_fronts=True)
                path.write_text(qml, "utf-8")
        if self.summary:
            with _writing(self.summary, delivery) as path:
                text = json.dumps(summary.as_dict(), indent=1, ensure_ascii=False)
                path.write_text(text, "utf-8", errors="replace")


@contextmanager
def _writing(file: File, delivery: Delivery) -> Iterator[Path]:
    with delivery.gate.writing(file, partial(delivery.store.save_output, file)) as path:
        yield path


def _write_preview(
    file: File, summary: Summary, delivery: Delivery, search: Search, listener: Listener
) -> None:
    """Draw the first scene that is within the area and can still be read."""
    for outcome in summary.outcomes:
        if outcome.record is None or outcome.record.outside_area:
            continue
        try:
            with delivery.scenes.borrow(outcome.source) as scene:
                tables = delivery.store.tables(outcome.record)
                picture = draw_preview(scene, search.area, tables, search.card.classes)
        except DafneError as error:
            listener(warning(f"A scene cannot be previewed: {error.message}", "no_preview"))
            continue
        with _writing(file, delivery) as path:
            save_preview(picture, path)
        return
