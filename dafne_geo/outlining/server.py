"""`outline --serve`: answering clicks on a picture, with SAM loaded once.

Requests and replies are lines of JSON, which docs/teaching.md describes.
"""

import queue
import threading
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated, Any, Self

import numpy as np
from PIL import Image
from pydantic import Field, FiniteFloat, ValidationError, model_validator

from dafne_geo.architecture import Strict
from dafne_geo.errors import DafneError, UsageError, describe_invalid
from dafne_geo.geometry.quads import Floats
from dafne_geo.outlining.choice import merits, ranked_boxes, size_merits
from dafne_geo.outlining.sam import Encoding, Sam
from dafne_geo.outlining.windows import MIN_SIDE_PX, USUAL_SIDE_PX, Window, side_for, tiling
from dafne_geo.raster.scene import Reading, Scene

Reply = Callable[[dict[str, Any]], None]
Point = tuple[FiniteFloat, FiniteFloat]
Length = Annotated[float, Field(gt=0, allow_inf_nan=False)]

_MAX_VIEW_PX = 4096
# A view is encoded in at most this many windows of the side that suits its objects.
_MAX_WINDOWS = 12


class Request(Strict):
    """A new `view`, or a `point` or a `box` in the pixels of the last one.

    Attributes:
        id: Comes back in the reply.
        view: A picture file.
        box: Left, top, right and bottom.
        sizes: The lengths and widths of other objects of the class.
        others: The centers of such objects in the view.
    """

    id: int = 0
    view: Path | None = None
    point: Point | None = None
    box: tuple[FiniteFloat, FiniteFloat, FiniteFloat, FiniteFloat] | None = None
    sizes: list[tuple[Length, Length]] = Field(default_factory=list)
    others: list[Point] = Field(default_factory=list)

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if [self.view, self.point, self.box].count(None) != 2:
            raise ValueError("give one of view, point and box")
        return self


class View:
    """A picture, whose windows are encoded one by one.

    Attributes:
        waiting: The windows that are not encoded yet.
    """

    def __init__(self, sam: Sam, request: Request) -> None:
        self.sam, self.id = sam, request.id
        self.scene = Scene(_read_picture(Path(str(request.view))), Reading(raw=True))
        lengths_px = [length for length, _ in request.sizes]
        longest_px = max(self.scene.grid.width, self.scene.grid.height)
        side_px = side_for(float(np.median(lengths_px))) if lengths_px else USUAL_SIDE_PX
        side_px = min(side_px, max(longest_px, MIN_SIDE_PX))
        while len(tiling(side_px, self.scene)) > _MAX_WINDOWS:
            side_px = side_px * 5 // 4
        self._usual = tiling(side_px, self.scene)
        # The whole view serves objects that the usual windows cut, and smaller windows small ones.
        whole = tiling(longest_px, self.scene) if longest_px > side_px else []
        smaller = tiling(side_px // 2, self.scene) if side_px >= 2 * MIN_SIDE_PX else []
        self.waiting = self._usual + whole + smaller * (len(smaller) <= _MAX_WINDOWS)
        self._encoded: dict[Window, Encoding] = {}

    def encode(self, window: Window) -> None:
        """Encode one of the `waiting` windows."""
        self.waiting.remove(window)
        self._encoded[window] = window.encode(self.sam, self.scene)

    def outlines(self, prompt_px: Floats, sizes_px: Floats, others_px: Floats) -> list[Floats]:
        """The corners (4, 2) of SAM's boxes for a point (1, 2) or a box (2, 2), the best first."""
        center_px = prompt_px.mean(axis=0, keepdims=True)
        if ((center_px < 0) | (center_px > (self.scene.grid.width, self.scene.grid.height))).any():
            raise UsageError("The prompt lies outside the view.")

        def margin(window: Window) -> float:
            return float(window.margins(center_px)[0])

        if (usual := max(self._usual, key=margin)) in self.waiting:
            self.encode(usual)
        holding = [window for window in self._encoded if window.holds(center_px)[0]]
        by_side = {window.side_px: window for window in sorted([usual, *holding], key=margin)}
        boxes = [
            box
            for window in by_side.values()
            for box in window.candidates(self.sam, self._encoded[window], prompt_px)
        ]
        if not boxes:
            return []
        total = merits(boxes, prompt_px, others_px)
        total += size_merits(np.array([box.size_px for box in boxes]), sizes_px)
        return list(ranked_boxes(boxes, total, prompt_px))


def serve(sam: Sam, lines: Iterable[str | bytes], reply: Reply) -> None:
    """Answer each of the `lines` until they end, and encode the view whenever none is waiting."""
    requests: queue.SimpleQueue[str | bytes | None] = queue.SimpleQueue()

    def read() -> None:
        for line in lines:
            requests.put(line)
        requests.put(None)

    threading.Thread(target=read, daemon=True).start()
    reply({"event": "ready"})
    view, announced = None, None
    while True:
        if view and view.waiting and requests.empty():
            view.encode(view.waiting[0])
        elif (line := requests.get()) is None:
            return
        elif line.strip():
            view = _answer(sam, view, line, reply)
        if view and not view.waiting and view is not announced:
            announced = view
            reply({"event": "encoded", "id": view.id})


def _answer(sam: Sam, view: View | None, line: str | bytes, reply: Reply) -> View | None:
    """Carry out one request, and return the view that is then current."""
    request = None
    try:
        request = Request.model_validate_json(line)
        if request.view:
            view = None  # A click must never be answered from an earlier picture.
            return View(sam, request)
        if view is None:
            raise UsageError("Send a view before a point or a box.")
        prompt_px = np.sort(np.array(request.point or request.box, float).reshape(-1, 2), axis=0)
        sizes_px, others_px = (
            np.reshape(pairs, (-1, 2)) for pairs in (request.sizes, request.others)
        )
        boxes = [quad.round(2).tolist() for quad in view.outlines(prompt_px, sizes_px, others_px)]
        reply({"event": "outline", "id": request.id, "boxes": boxes})
    except ValidationError as error:
        message = f"The request is wrong: {describe_invalid(error)}."
        reply({"event": "error", "code": "usage", "message": message})
    except DafneError as error:
        identity = request.id if request else 0
        reply({"event": "error", "id": identity, "code": error.code, "message": error.message})
    return view


def _read_picture(path: Path) -> np.ndarray:
    try:
        with Image.open(path) as picture:
            if max(picture.size) > _MAX_VIEW_PX:
                raise DafneError(f"{path} is over {_MAX_VIEW_PX:,} pixels a side.", "too_large")
            return np.asarray(picture.convert("RGB")).transpose(2, 0, 1)
    except (OSError, Image.DecompressionBombError) as error:
        raise DafneError(f"{path} cannot be read as a picture.", "unreadable") from error
