"""The GPU runtime: PyTorch with batched windows. It also runs on the CPU."""

import queue
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field, replace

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
from dafne_geo.runtimes.dafne import HEADS, DafneRuntime, LevelOutputs, decode, min_logit
from dafne_geo.zoo.card import Card


@dataclass(frozen=True)
class _Request:
    rgb: NDArray[np.uint8]
    min_logit: float
    result: Future[list[LevelOutputs]] = field(default_factory=Future)


class TorchRuntime(DafneRuntime):
    """Runs the waiting windows of one shape as a batch.

    The network always runs on one thread of its own, whichever threads call `run`, because
    PyTorch builds and keeps a separate cuDNN cache for every thread that uses it.

    Args:
        network: It is moved to `device`, and to half precision if `half`.
        device: A PyTorch device.
        half: Compute in float16.
        batch: The maximum batch size. It is halved whenever memory runs out.
    """

    def __init__(self, network: Dafne, device: str, half: bool, batch: int = 4) -> None:
        self._device = torch.device(device)
        cuda = self._device.type == "cuda"
        name = f" {torch.cuda.get_device_name(self._device)}" if cuda else ""
        self.device = f"{device}{name} (PyTorch, {'float16' if half else 'float32'})"
        self.batch, self.parallel = batch, 2 * batch
        self._network = network.eval().to(self._device, torch.float16 if half else torch.float32)
        self._network.to(memory_format=torch.channels_last)
        self._buffer = torch.empty(0, dtype=torch.uint8)
        self._incoming: queue.SimpleQueue[_Request] = queue.SimpleQueue()
        self._waiting: list[_Request] = []
        self._network_thread = ThreadPoolExecutor(1, "dafne-network")

    def run(self, rgb: NDArray[np.uint8], min_logit: float) -> list[LevelOutputs]:
        """Run one image (H, W, 3), in a batch with those of other threads."""
        request = _Request(rgb, min_logit)
        self._incoming.put(request)
        self._network_thread.submit(self._serve_until_done, request)
        return request.result.result()

    def _serve_until_done(self, request: _Request) -> None:
        while not request.result.done():
            while not self._incoming.empty():
                self._waiting.append(self._incoming.get())
            shape = self._waiting[0].rgb.shape
            self._serve(
                [other for other in self._waiting if other.rgb.shape == shape][: self.batch]
            )
            self._waiting = [other for other in self._waiting if not other.result.done()]

    def _serve(self, batch: list[_Request]) -> None:
        """Answer the requests, or leave them waiting for a smaller batch if memory runs out."""
        try:
            for request, levels in zip(batch, self._run_batch(batch), strict=True):
                request.result.set_result(levels)
        except torch.OutOfMemoryError:
            self.batch = max(len(batch) // 2, 1)
            if len(batch) == 1:
                problem = f"{self.device} has too little memory. Give a smaller --window."
                batch[0].result.set_exception(DafneError(problem, "out_of_memory"))
        except Exception as error:
            for request in batch:
                request.result.set_exception(error)

    @torch.inference_mode()
    def _run_batch(self, batch: list[_Request]) -> list[list[LevelOutputs]]:
        size = len(batch) * batch[0].rgb.size
        if len(self._buffer) < size:
            pinned = self._device.type == "cuda"
            self._buffer = torch.empty(size, dtype=torch.uint8, pin_memory=pinned)
        images = self._buffer[:size].view(len(batch), 3, *batch[0].rgb.shape[:2])
        for image, request in zip(images.numpy(), batch, strict=True):
            image[...] = request.rgb.transpose(2, 0, 1)
        images = images.to(self._device, non_blocking=True)
        levels = self._network(images.permute(0, 2, 3, 1).contiguous())
        min_logits = torch.tensor([request.min_logit for request in batch], device=self._device)
        return _by_image(levels, self._network.architecture.strides, min_logits)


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
