"""The changes of `transforms` and `sensor`, for a whole batch at once on the training device.

They take half of a loader's time, and a GPU has time to spare. Each crop of a mosaic still gets
random choices of its own: these are drawn for all N crops of the batch, and looked up by pixel.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from dafne_geo.datasets import appearance
from dafne_geo.datasets.augmentation import Augmentation

_BLOCK_PX = 8


@dataclass(frozen=True)
class _Crops:
    """The crops of a batch.

    Attributes:
        numbers: (B, 1, H, W), the crop that each pixel belongs to.
        starts_px: (N, 2), the left and top of each, like `sizes_px`.
        random: For their random choices.
    """

    numbers: Tensor
    starts_px: NDArray[Any]
    sizes_px: NDArray[Any]
    random: np.random.Generator

    @classmethod
    def of(
        cls, images: Tensor, crops: Sequence[Sequence[tuple[float, ...]]], seeds: list[int]
    ) -> Self:
        numbers = np.zeros((len(images), 1, *images.shape[2:]), np.int16)
        rows = [(patch, *map(int, crop[:4])) for patch, own in enumerate(crops) for crop in own]
        for number, (patch, left, top, width, height) in enumerate(rows):
            numbers[patch, 0, top : top + height, left : left + width] = number
        places, on_device = np.array(rows), torch.from_numpy(numbers).to(images.device).long()
        return cls(on_device, places[:, 1:3], places[:, 3:], np.random.default_rng(seeds))

    def __len__(self) -> int:
        return len(self.starts_px)

    def tensor(self, values: Any) -> Tensor:
        return torch.as_tensor(values, dtype=torch.float32, device=self.numbers.device)

    def by_pixel(self, values: Any) -> Tensor:
        """(B, 1, H, W) from one value for each crop."""
        return self.tensor(values)[self.numbers]

    def chance(self, probability: float) -> NDArray[np.bool_]:
        return self.random.random(len(self)) < probability

    def uniform(self, low: float, high: float) -> NDArray[Any]:
        return self.random.uniform(low, high, len(self))

    def log_uniform(self, low: float, high: float) -> NDArray[Any]:
        return np.exp(self.uniform(math.log(low), math.log(high)))


def transform_batch(batch: dict[str, Any], augmentation: Augmentation) -> dict[str, Any]:
    """A batch of `PlainPatches` with its images changed as `Augmentation.transforms` would."""
    batch = dict(batch)
    given, share = batch.pop("crops"), augmentation.appearance_share
    crops = _Crops.of(batch["image"], given, batch.pop("seed"))
    images = batch["image"].float() / 255
    has_imagery = images.amax(dim=1, keepdim=True) > 0
    if share:
        images = _jitter(images, crops, np.full(len(crops), appearance.SLIGHT_JITTER_STRENGTH))
        images = _jitter(images, crops, 1.0 * crops.chance(share * appearance.STRONG_JITTER_SHARE))
        images = _change_tone(images, crops, crops.chance(share))
        is_grey = crops.chance(share * appearance.GREY_SHARE)
        images = torch.lerp(images, _grey(images), crops.by_pixel(is_grey))
        is_degraded = crops.chance(share * appearance.DEGRADED_SHARE)
        kinds = np.where(is_degraded, crops.random.integers(3, size=len(crops)), -1)
        images = _degrade(images * has_imagery, crops, kinds == 0, kinds == 1, kinds == 2)
    factors = np.array([crop[4] for own in given for crop in own])
    if (factors > 1).any():
        images = _coarser_sensor(images, crops, factors)
    return batch | {"image": (images.clamp(0, 1) * has_imagery * 255).round().to(torch.uint8)}


def _grey(images: Tensor) -> Tensor:
    return (images * images.new_tensor(appearance.LUMA)[:, None, None]).sum(dim=1, keepdim=True)


def _jitter(images: Tensor, crops: _Crops, strengths: NDArray[Any]) -> Tensor:
    """Saturation, hue, brightness, gamma and white balance. A strength of 0 changes nothing."""
    saturation = (crops.log_uniform(*appearance.SATURATION) ** strengths)[:, None, None]
    hue = crops.random.normal(0, appearance.HUE_SIGMA * strengths)[:, None, None]
    matrices = crops.tensor(appearance.colour_matrix(saturation, hue))
    mixed = (matrices[crops.numbers[:, 0]] * images.permute(0, 2, 3, 1)[..., None, :]).sum(dim=-1)
    gain, gamma = (
        (crops.log_uniform(*appearance.GAIN_AND_GAMMA) ** strengths)[:, None] for _ in range(2)
    )
    cast_sigmas = appearance.CAST_SIGMA * strengths[:, None]
    cast = np.exp(crops.random.normal(0, cast_sigmas, (2, len(crops), 3)))
    return _with_curve(
        mixed.permute(0, 3, 1, 2), crops, gamma * cast[0], gain * np.sqrt(cast[1]), 0
    )


def _with_curve(images: Tensor, crops: _Crops, gamma: Any, gain: Any, offset: Any) -> Tensor:
    """`images ** gamma * gain + offset`, where each is (N, 1) or (N, 3)."""
    gamma, gain, offset = (
        crops.tensor(value).expand(len(crops), 3)[crops.numbers[:, 0]].permute(0, 3, 1, 2)
        for value in (gamma, gain, offset)
    )
    return (images.clamp(0, 1) ** gamma * gain + offset).clamp(0, 1)


def _change_tone(images: Tensor, crops: _Crops, chosen: NDArray[np.bool_]) -> Tensor:
    """Darken the midtones, add haze, underexpose or stretch the contrast of the `chosen` crops."""
    kinds = np.where(chosen, crops.random.choice(list("ddhhus"), len(crops)), "")
    dark, median, bright = _quantiles(images, crops, appearance.STRETCH_QUANTILES)
    is_stretched = crops.tensor(np.isin(kinds, ["d", "s"]))
    black = dark * crops.tensor(crops.uniform(0, 1)) * is_stretched
    white = bright.clamp(min=appearance.MIN_WHITE)
    white = white * crops.tensor(crops.uniform(*appearance.WHITE_FACTOR))
    span = torch.where(is_stretched > 0, (white - black).clamp(min=appearance.MIN_SPAN), 1)
    images = (images - black[crops.numbers]) / span[crops.numbers]

    middle = ((median - black) / span).clamp(*appearance.MEDIAN_LIMITS)
    wanted = crops.uniform(*appearance.DARKENED_MEDIAN)
    darkening = (crops.tensor(np.log(wanted)) / middle.log()).clamp(*appearance.DARKENING_GAMMA)
    haze_gamma = np.where(kinds == "h", crops.log_uniform(*appearance.HAZE_GAMMA), 1)
    gamma = torch.where(crops.tensor(kinds == "d") > 0, darkening, crops.tensor(haze_gamma))
    haze = crops.uniform(*appearance.HAZE) * (kinds == "h")
    tint = crops.random.normal(appearance.HAZE_TINT, appearance.HAZE_TINT_SIGMA, (len(crops), 3))
    gain = np.where(kinds == "u", crops.log_uniform(*appearance.UNDEREXPOSURE), 1 - haze)
    light = haze[:, None] * (crops.uniform(*appearance.HAZE_LIGHT)[:, None] + tint)
    return _with_curve(images, crops, gamma[:, None], gain[:, None], light)


def _quantiles(images: Tensor, crops: _Crops, shares: tuple[float, ...]) -> list[Tensor]:
    """Of each crop's brightness (N,), apart from black."""
    bins = (crops.numbers * 256 + (_grey(images) * 255).round().long()).flatten()
    counts = bins.new_zeros(len(crops) * 256).index_add_(0, bins, torch.ones_like(bins))
    totals = counts.view(-1, 256)[:, 1:].cumsum(dim=1)
    return [(totals < share * totals[:, -1:]).sum(dim=1) / 255 for share in shares]


def _degrade(
    images: Tensor,
    crops: _Crops,
    noisy: NDArray[np.bool_],
    sharpened: NDArray[np.bool_],
    compressed: NDArray[np.bool_],
) -> Tensor:
    generator = torch.Generator(images.device).manual_seed(int(crops.random.integers(2**63)))
    noise = torch.randn(crops.numbers.shape, generator=generator, device=images.device)
    sigmas = noisy * crops.log_uniform(*appearance.NOISE_SIGMA_OF_255) / 255
    images = images + noise * crops.by_pixel(sigmas)
    detail = images - _blurred(images, crops, np.ones(len(crops)))
    amounts = sharpened * crops.uniform(*appearance.SHARPENING_PERCENT) / 100
    images = (images + detail * crops.by_pixel(amounts)).clamp(0, 1)
    quality = crops.uniform(*appearance.JPEG_QUALITY)
    scales = np.where(quality < 50, 50 / quality, 2 - quality / 50)
    with_artefacts = _quantised_blocks(images, crops.by_pixel(scales))
    return torch.lerp(images, with_artefacts, crops.by_pixel(compressed))


def _quantised_blocks(images: Tensor, scales: Tensor) -> Tensor:
    """JPEG's artefacts in the brightness: each block's cosine transform is coarsely rounded."""
    side, (height, width) = _BLOCK_PX, images.shape[2:]
    steps = torch.arange(side, device=images.device)
    basis = torch.cos((2 * steps + 1) * steps[:, None] * math.pi / (2 * side))
    basis = basis / basis.norm(dim=1, keepdim=True)
    grey = _grey(images)
    padded = functional.pad(grey, (0, -width % side, 0, -height % side), "replicate")
    blocks = padded.unfold(2, side, side).unfold(3, side, side)
    quanta = (11 + 7.5 * (steps + steps[:, None])) / 255 * scales[..., ::side, ::side, None, None]
    rounded = basis.T @ ((basis @ blocks @ basis.T / quanta).round() * quanta) @ basis
    return images + rounded.transpose(3, 4).reshape(padded.shape)[..., :height, :width] - grey


def _coarser_sensor(images: Tensor, crops: _Crops, factors: NDArray[Any]) -> Tensor:
    """Reduce each crop into its own top left corner, degrade it there, and enlarge it again."""
    sizes_px = np.maximum(np.round(crops.sizes_px / factors[:, None]), 1)
    steps, small = crops.sizes_px / sizes_px, replace(crops, sizes_px=sizes_px)
    optics_px = crops.uniform(*appearance.OPTICS_BLUR_PX)
    # Averaging over a coarse pixel blurs by a sixth of its size squared, and the optics add to that.
    coarse = _blurred(images, crops, factors * np.sqrt(1 / 6 + optics_px**2), steps)
    soft = _blurred(coarse, small, crops.uniform(*appearance.COLOUR_BLUR_PX))
    is_soft = crops.chance(appearance.SOFT_COLOUR_CHANCE)
    coarse = torch.lerp(coarse, soft - _grey(soft) + _grey(coarse), crops.by_pixel(is_soft))
    chances = (appearance.NOISE_CHANCE, appearance.SHARPENING_CHANCE, appearance.JPEG_CHANCE)
    coarse = _degrade(coarse, small, *map(crops.chance, chances))
    enlarged = _resampled(coarse, small, 1 / steps, _cubic, 2)
    return torch.where(crops.by_pixel(factors) > 1, enlarged, images)


def _cubic(distances: Tensor) -> Tensor:
    d = distances.abs().clamp(max=2)
    return torch.where(d < 1, (1.5 * d - 2.5) * d * d + 1, ((2.5 - 0.5 * d) * d - 4) * d + 2)


def _blurred(
    images: Tensor, crops: _Crops, sigmas_px: NDArray[Any], steps: NDArray[Any] | None = None
) -> Tensor:
    sigmas, steps = crops.by_pixel(sigmas_px), np.ones((len(crops), 2)) if steps is None else steps
    reach = math.ceil(2.5 * sigmas_px.max())
    return _resampled(images, crops, steps, lambda d: torch.exp(-0.5 * (d / sigmas) ** 2), reach)


def _resampled(
    images: Tensor,
    crops: _Crops,
    steps: NDArray[Any],
    kernel: Callable[[Tensor], Tensor],
    reach: int,
) -> Tensor:
    """Filter each crop along both axes, taking a pixel every `steps` (N, 2). No crop sees another."""
    for axis, dimension in enumerate((3, 2)):
        start, size, step = (
            crops.by_pixel(values[:, axis]) for values in (crops.starts_px, crops.sizes_px, steps)
        )
        places = torch.arange(images.shape[dimension], device=images.device)
        offsets = (places if dimension == 3 else places[:, None]) - start
        centers = (offsets + 0.5) * step - 0.5
        total, weight_sum = torch.zeros_like(images), torch.zeros_like(centers)
        for tap in range(1 - reach, reach + 1):
            source = centers.floor() + tap
            weights = kernel(source - centers)
            indices = (start + torch.minimum(source.clamp(min=0), size - 1)).long()
            total += weights * images.gather(dimension, indices.expand_as(images))
            weight_sum += weights
        images = total / weight_sum
    return images
