"""The GPU runtime: PyTorch with batched windows. It also runs on the CPU."""

import queue
import threading
from concurrent.futures import Future
from dataclasses import dataclass, field

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from dafne_geo.errors import DafneError
from dafne_geo.network.dafne import Dafne
from dafne_geo.network.head import Level
from dafne_geo.runtimes.candidates import Candidates


@dataclass(frozen=True)
class _Request:
    rgb: NDArray[np.uint8]
    min_logit: float
    answer: Future[list[Candidates]] = field(default_factory=Future)


class TorchRuntime:
    """Runs whatever windows of one shape are waiting as one batch.

    Bytes go to the device from a pinned buffer, and only the locations that fired come back.

    Args:
        network: It is moved to `device`, and to half precision if `half`.
        device: A PyTorch device.
        half: Compute in float16.
        batch: The most windows in a batch. It is halved whenever memory runs out.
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
        self._waiting: queue.SimpleQueue[_Request] = queue.SimpleQueue()
        self._taken: list[_Request] = []
        self._turn = threading.Lock()

    def run(self, rgb: NDArray[np.uint8], min_logit: float) -> list[Candidates]:
        """Run one window (H, W, 3). The thread whose turn it is also serves those that wait."""
        request = _Request(rgb, min_logit)
        self._waiting.put(request)
        while not request.answer.done():
            with self._turn:
                if not request.answer.done():
                    self._serve_oldest()
        return request.answer.result()

    def _serve_oldest(self) -> None:
        while not self._waiting.empty():
            self._taken.append(self._waiting.get())
        shape = self._taken[0].rgb.shape
        batch = [request for request in self._taken if request.rgb.shape == shape][: self.batch]
        try:
            for request, firings in zip(batch, self._run_batch(batch), strict=True):
                request.answer.set_result(firings)
        except torch.OutOfMemoryError:
            self.batch = max(len(batch) // 2, 1)
            if len(batch) == 1:
                problem = f"{self.device} has too little memory. Give a smaller --window."
                batch[0].answer.set_exception(DafneError(problem))
        except Exception as error:
            for request in batch:
                request.answer.set_exception(error)
        self._taken = [request for request in self._taken if not request.answer.done()]

    @torch.inference_mode()
    def _run_batch(self, batch: list[_Request]) -> list[list[Candidates]]:
        size = len(batch) * batch[0].rgb.size
        if len(self._buffer) < size:
            pinned = self._device.type == "cuda"
            self._buffer = torch.empty(size, dtype=torch.uint8, pin_memory=pinned)
        images = self._buffer[:size].view(len(batch), 3, *batch[0].rgb.shape[:2])
        for image, request in zip(images.numpy(), batch, strict=True):
            image[...] = request.rgb.transpose(2, 0, 1)
        images = images.to(self._device, non_blocking=True)
        levels = self._network(images.permute(0, 2, 3, 1).contiguous())
        least = torch.tensor([request.min_logit for request in batch], device=self._device)
        by_level = [
            _fired(level, stride, least)
            for level, stride in zip(levels, self._network.architecture.strides, strict=True)
        ]
        return [list(firings) for firings in zip(*by_level, strict=True)]


def _fired(level: Level, stride_px: int, least_logits: Tensor) -> list[Candidates]:
    """One level's firing locations, for each image of the batch."""
    where = (level.logits.amax(dim=1) > least_logits[:, None, None]).nonzero()
    image, row, column = where.unbind(1)
    maps = [m for m in (level.logits, level.corners, level.centerness) if m is not None]
    table = torch.cat([values[image, :, row, column] for values in maps], 1).float().cpu().numpy()
    places, classes = where.cpu().numpy(), level.logits.shape[1]
    firings = []
    for number in range(len(least_logits)):
        own = places[:, 0] == number
        logits, corners, centerness = np.split(table[own], [classes, classes + 8], axis=1)
        cells = places[own][:, [2, 1]]
        firings.append(
            Candidates(stride_px, cells, logits, corners, None if len(maps) < 3 else centerness)
        )
    return firings
