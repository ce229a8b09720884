"""SAM 2.1 (Ravi et al. 2024): its weights, its image encoder and its mask decoder."""

from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from PIL import Image
from torch import Tensor

from dafne_geo import extras
from dafne_geo.errors import DafneError
from dafne_geo.events import Listener, ignore, warning
from dafne_geo.geometry.quads import Floats
from dafne_geo.raster.pixels import BLACK
from dafne_geo.runtimes.devices import resolve_device

HUB_NAME = "facebook/sam2.1-hiera-tiny"
# SAM was trained on 1,024 pixels. At half of that a window takes a fifth of the time, and a prompt
# a quarter. Objects seen from above are small, so they do not need the wider context.
INPUT_PX = 512
_FILES = ("config.json", "model.safetensors")
_MEAN, _STD = (123.675, 116.28, 103.53), (58.395, 57.12, 57.375)
_MIN_MEDIAN = 0.4

Encoding = list[Tensor]


class Sam:
    """The loaded network.

    Args:
        folder: A folder with the weights. By default they are downloaded once, and then cached.
        device: `auto`, `cpu`, `cuda` or `cuda:N`.
        listener: Is told before a download starts.
    """

    def __init__(
        self, folder: Path | None = None, device: str = "auto", listener: Listener = ignore
    ) -> None:
        extras.require("outline", "Outlining")
        self.device = torch.device(resolve_device(device))
        self._network = _load(folder or _downloaded(listener)).to(self.device)

    @torch.inference_mode()
    def encode(self, rgb: NDArray[np.uint8]) -> Encoding:
        """The features of a square image (S, S, 3), after it is resized to `INPUT_PX`."""
        image = Image.fromarray(_brightened(rgb))
        resized = image.resize((INPUT_PX, INPUT_PX), Image.Resampling.BICUBIC)
        values = torch.from_numpy((np.asarray(resized) - _MEAN) / _STD).float().permute(2, 0, 1)
        return list(self._network.get_image_embeddings(values[None].to(self.device)))

    @torch.inference_mode()
    def masks(self, encoding: Encoding, prompt: Floats) -> tuple[NDArray[np.float32], Floats]:
        """SAM's three answers to a point (1, 2) or to a box's two corners (2, 2).

        Positions are fractions of the image's side.

        Returns:
            The masks' logits (3, M, M), and SAM's own estimate (3,) of each mask's IoU.
        """
        pixels = torch.tensor(prompt * INPUT_PX - 0.5, dtype=torch.float32, device=self.device)
        given = (
            {"input_points": pixels.view(1, 1, 1, 2)}
            if len(prompt) == 1
            else {"input_boxes": pixels.view(1, 1, 4)}
        )
        answer = self._network(image_embeddings=encoding, multimask_output=True, **given)
        return answer.pred_masks[0, 0].cpu().numpy(), answer.iou_scores[0, 0].cpu().double().numpy()


def _brightened(rgb: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """A dark image with the midtones of a photograph. In the dark, SAM joins objects to their shadows."""
    median = np.median(rgb[rgb > BLACK]) / 255 if (rgb > BLACK).any() else 1
    if median >= _MIN_MEDIAN:
        return rgb
    curve = 255 * np.linspace(0, 1, 256) ** (np.log(_MIN_MEDIAN) / np.log(median))
    return np.asarray(curve.round().astype(np.uint8)[rgb])


def _downloaded(listener: Listener) -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache
    from huggingface_hub.utils import disable_progress_bars

    paths = [try_to_load_from_cache(HUB_NAME, name) for name in _FILES]
    if not all(isinstance(path, str) for path in paths):
        message = (
            f"Downloading {HUB_NAME} (160 MB, Apache 2.0) from huggingface.co, only this once."
        )
        listener(warning(message, "downloading"))
        disable_progress_bars()
        try:
            paths = [hf_hub_download(HUB_NAME, name) for name in _FILES]
        except Exception as error:  # The hub's client passes on the errors of its HTTP library.
            raise DafneError(
                f"{HUB_NAME} could not be downloaded from huggingface.co. Check the connection, or "
                f"copy its {' and '.join(_FILES)} into a folder and name that with --sam.",
                "download_failed",
            ) from error
    return Path(str(paths[-1])).parent


def _load(folder: Path) -> Any:
    from safetensors import SafetensorError
    from transformers import Sam2Config, Sam2Model
    from transformers.utils import logging

    fix = f"Give a folder with the {' and '.join(_FILES)} of {HUB_NAME}."
    if missing := [name for name in _FILES if not (folder / name).is_file()]:
        raise DafneError(f"{folder} has no {missing[0]}. {fix}", "bad_model")
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        config: Any = Sam2Config.from_pretrained(folder, local_files_only=True)
        config.prompt_encoder_config.image_size = INPUT_PX
        config.vision_config.backbone_feature_sizes = [[INPUT_PX // s] * 2 for s in (4, 8, 16)]
        loaded: Any = Sam2Model.from_pretrained(
            folder, config=config, local_files_only=True, output_loading_info=True
        )
    except (OSError, ValueError, RuntimeError, SafetensorError) as error:
        raise DafneError(f"{folder} cannot be loaded as SAM 2.1. {fix}", "bad_model") from error
    network, report = loaded
    if report["missing_keys"]:
        raise DafneError(f"{folder} holds another model than SAM 2.1. {fix}", "bad_model")
    return network.eval()
