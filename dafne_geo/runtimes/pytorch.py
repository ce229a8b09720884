"""The GPU runtime: PyTorch with batched windows. It also runs on the CPU."""

import os
import queue
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from dafne_geo.errors import DafneError
from dafne_geo.geometry.boxes import Boxes
from dafne_geo.geometry.nms import batched_nms
from dafne_geo.geometry.quads import fit_rectangles, rectangles
from dafne_geo.network.dafne import Dafne
from dafne_geo.network.head import Level
from dafne_geo.runtimes.base import iou_thresholds_of
from dafne_geo.runtimes.canvas import Canvas, cubic_taps
from dafne_geo.runtimes.dafne import HEADS, DafneRuntime, LevelOutputs, decode, min_logit
from dafne_geo.zoo.card import Card

_BATCHES_IN_FLIGHT = 2
_MAX_FEEDING_THREADS = 32


@dataclass(frozen=True)
class _Request:
    """An `image` (H, W, 3) on the device. Its result is its levels, and a call that waits for them."""

    image: Tensor
    result: Future[tuple[list[Level], Callable[[], None]]] = field(default_factory=Future)


class TorchRuntime(DafneRuntime):
    """Runs the waiting windows of one shape as a batch.

    Each calling thread uploads its own image, enlarges it on the device if it is a canvas, and
    downloads its own results. On a GPU these use CUDA streams of their own, so that they overlap
    with the network. The network always runs on one thread of its own, because PyTorch builds and
    keeps a separate cuDNN cache for every thread that uses it.

    Args:
        network: It is moved to `device`, and to half precision if `half`.
        device: A PyTorch device.
        half: Compute in float16.
        batch: The maximum batch size. It is halved whenever memory runs out.
    """

    def __init__(self, network: Dafne, device: str, half: bool, batch: int = 4) -> None:
        self._device = torch.device(device)
        self._is_cuda = cuda = self._device.type == "cuda"
        name = f" {torch.cuda.get_device_name(self._device)}" if cuda else ""
        self.device = f"{device}{name} (PyTorch, {'float16' if half else 'float32'})"
        self.batch, self.parallel = batch, _BATCHES_IN_FLIGHT * batch
        if cuda:  # It takes all cores to read and post-process as fast as a GPU computes.
            self.parallel = max(self.parallel, min(os.cpu_count() or 1, _MAX_FEEDING_THREADS))
        self._network = network.eval().to(self._device, torch.float16 if half else torch.float32)
        self._network.to(memory_format=torch.channels_last)
        self._uploads, self._downloads = (
            torch.cuda.Stream(self._device) if cuda else None for _ in range(2)
        )
        self._incoming: queue.SimpleQueue[_Request] = queue.SimpleQueue()
        self._waiting: list[_Request] = []
        self._in_flight: deque[Callable[[], None]] = deque()
        self._network_thread = ThreadPoolExecutor(1, "dafne-network")

    def run(self, rgb: NDArray[np.uint8], min_logit: float) -> list[LevelOutputs]:
        """Run one image (H, W, 3), in a batch with those of other threads."""
        return self._run(lambda: self._upload(rgb.transpose(2, 0, 1)), min_logit)

    def run_canvas(self, canvas: Canvas, min_logit: float) -> list[LevelOutputs]:
        """Like `run`. Only the pixels of the canvas's source go to the device."""
        return self._run(lambda: self.draw(canvas), min_logit)

    def draw(self, canvas: Canvas) -> Tensor:
        """What `Canvas.draw` gives, on the device, as (3, H, W)."""
        background = self._upload(np.array(canvas.background, np.uint8))
        image = background[:, None, None].repeat(1, *canvas.shape)
        for crop in canvas.crops:
            part, (left, top, right, bottom) = canvas.source_of(crop)
            target, values = (
                image[:, crop.rows, crop.columns],
                self._upload(part.transpose(2, 0, 1)),
            )
            # Along the rows, and then, once transposed, along the columns.
            for start, end, count in (
                (left, right, target.shape[2]),
                (top, bottom, target.shape[1]),
            ):
                taps = cubic_taps(start, end, count, values.shape[2])
                indices, weights = self._upload(taps[0]), self._upload(taps[1])
                values = (values[:, :, indices] * weights).sum(dim=3).mT
            target.copy_((values + 0.5).clamp(0, 255))
        return image

    @torch.inference_mode()
    def _run(self, make_image: Callable[[], Tensor], min_logit: float) -> list[LevelOutputs]:
        # Each stage is waited for before the next one starts, and its tensors are held until the
        # end. So no stream reads what another still writes, or has reused.
        try:
            with _on(self._uploads):
                request = _Request(make_image().permute(1, 2, 0).contiguous())
                self._mark()()
            self._incoming.put(request)
            self._network_thread.submit(self._serve_until_done, request)
            levels, wait = request.result.result()
            wait()
            with _on(self._downloads):
                min_logits = torch.full((1,), min_logit, device=self._device)
                return _by_image(levels, self._network.architecture.strides, min_logits)[0]
        except torch.OutOfMemoryError:
            problem = f"{self.device} has too little memory. Give a smaller --window."
            raise DafneError(problem, "out_of_memory") from None

    def _upload(self, values: NDArray[Any]) -> Tensor:
        """Through page-locked memory, from which a GPU copies while it computes."""
        dtype = getattr(torch, values.dtype.name)
        staged = torch.empty(values.shape, dtype=dtype, pin_memory=self._is_cuda)
        staged.numpy()[...] = values
        return staged.to(self._device, non_blocking=True)

    def _mark(self) -> Callable[[], None]:
        """A call that waits for the work which this thread's stream has been given so far."""
        if not self._is_cuda:
            return lambda: None
        event = torch.cuda.Event(blocking=True)
        event.record(torch.cuda.current_stream(self._device))
        return event.synchronize

    def _serve_until_done(self, request: _Request) -> None:
        while not request.result.done():
            # While the device is busy, more requests arrive and make the next batch larger.
            while len(self._in_flight) >= _BATCHES_IN_FLIGHT:
                with suppress(RuntimeError):  # The threads that wait for that batch report it.
                    self._in_flight.popleft()()
            while not self._incoming.empty():
                self._waiting.append(self._incoming.get())
            shape = self._waiting[0].image.shape
            self._serve(
                [other for other in self._waiting if other.image.shape == shape][: self.batch]
            )
            self._waiting = [other for other in self._waiting if not other.result.done()]

    @torch.inference_mode()
    def _serve(self, batch: list[_Request]) -> None:
        """Answer the requests, or leave them waiting for a smaller batch if memory runs out."""
        try:
            levels = self._network(torch.stack([request.image for request in batch]))
            self._in_flight.append(wait := self._mark())
        except Exception as error:
            if isinstance(error, torch.OutOfMemoryError) and len(batch) > 1:
                self.batch = len(batch) // 2
                return
            for request in batch:
                request.result.set_exception(error)
            return
        for number, request in enumerate(batch):
            own = [_of_image(level, number) for level in levels]
            request.result.set_result((own, wait))


def _on(stream: "torch.cuda.Stream | None") -> AbstractContextManager[Any]:
    return nullcontext() if stream is None else torch.cuda.stream(stream)


def _of_image(level: Level, number: int) -> Level:
    heads: list[Any] = [None if head is None else head[number : number + 1] for head in level]
    return Level(*heads)


def decode_batch(levels: Sequence[Level], card: Card, min_score: float) -> list[Boxes]:
    """The rectangles of each image in a batch of the network's outputs, after NMS.

    This is for single patches. A whole scene needs a `Detector`, which also handles its seams.
    """
    logits, thresholds = levels[0].logits, iou_thresholds_of(card)
    min_logits = torch.full(
        (len(logits),), min_logit(card.inference, min_score), device=logits.device
    )
    results = []
    for outputs in _by_image(levels, card.dafne.strides, min_logits):
        boxes = decode(outputs, card.inference, min_score).boxes
        boxes = replace(boxes, corners_px=rectangles(*fit_rectangles(boxes.corners_px)))
        results.append(boxes[batched_nms(boxes, thresholds)])
    return results


def _by_image(
    levels: Sequence[Level], strides: Sequence[int], min_logits: Tensor
) -> list[list[LevelOutputs]]:
    by_level = [
        _above_threshold(level, stride, min_logits)
        for level, stride in zip(levels, strides, strict=True)
    ]
    return [list(of_image) for of_image in zip(*by_level, strict=True)]


def _above_threshold(level: Level, stride_px: int, min_logits: Tensor) -> list[LevelOutputs]:
    """One level's outputs for each image. Only the locations that pass leave the device."""
    passed = (level.logits.amax(dim=1) > min_logits[:, None, None]).nonzero()
    image, row, column = passed.unbind(1)
    heads = {
        name: head[image, :, row, column].detach().float().cpu().numpy()
        for name in HEADS
        if (head := getattr(level, name)) is not None
    }
    places = passed.cpu().numpy()
    outputs = []
    for number in range(len(min_logits)):
        of_image = places[:, 0] == number
        values = {name: head[of_image] for name, head in heads.items()}
        outputs.append(LevelOutputs(stride_px, places[of_image][:, [2, 1]], **values))
    return outputs
