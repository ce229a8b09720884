"""Importing the checkpoints that DAFNe's authors published."""

import re
import warnings
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor

from dafne_geo.architecture import Architecture, Normalisation
from dafne_geo.errors import DafneError
from dafne_geo.labels.dota import DOTA_CLASSES
from dafne_geo.network.dafne import Dafne
from dafne_geo.zoo.card import Card, Inference
from dafne_geo.zoo.folder import Model
from dafne_geo.zoo.weights import write_model


@dataclass(frozen=True)
class Release:
    """One of the four checkpoints. `short_side_px` is the size that it was tested at, if not in patches."""

    data: str
    depth: int
    classes: tuple[str, ...]
    published_map: float
    short_side_px: int | None = None


RELEASES = (
    Release("DOTA 1.0", 101, DOTA_CLASSES, 76.95),
    Release("DOTA 1.5", 101, (*DOTA_CLASSES, "container-crane"), 71.99),
    Release("HRSC2016", 50, ("ship",), 89.76, 800),
    Release("UCAS-AOD", 101, ("car", "airplane"), 89.65, 800),
)
_HEAD = r"proposal_generator\.dafne_head\."
_STAGE = r"backbone\.bottom_up\.res(\d)\.(\d+)\."
_RENAMINGS = (
    (r"backbone\.bottom_up\.stem\.conv1\.norm\.", lambda m: "backbone.body.bn1."),
    (r"backbone\.bottom_up\.stem\.", lambda m: "backbone.body."),
    (_STAGE + r"shortcut\.(norm\.)?", lambda m: f"{_block(m)}downsample.{int(bool(m[3]))}."),
    (_STAGE + r"conv(\d)\.(norm\.)?", lambda m: f"{_block(m)}{'bn' if m[4] else 'conv'}{m[3]}."),
    (r"backbone\.fpn_(lateral|output)(\d)\.", lambda m: f"pyramid.{m[1]}s.{int(m[2]) - 3}."),
    (r"backbone\.top_block\.", lambda m: "pyramid."),
    (_HEAD + r"cls_tower\.", lambda m: "heads.0.class_tower."),
    (_HEAD + r"(center|corner)s?_tower\.", lambda m: f"heads.0.{m[1]}_tower."),
    (_HEAD + r"cls_logits\.", lambda m: "heads.0.logits."),
    (_HEAD + r"ctrness\.", lambda m: "heads.0.centerness."),
    (_HEAD + r"corners_pred\.", lambda m: "heads.0.corners.0."),
    (_HEAD + r"center_pred\.", lambda m: "heads.0.center."),
    (_HEAD + r"scales\.(\d)\.scale", lambda m: f"scales.{m[1]}"),
)
_NOT_WEIGHTS = ("pixel_mean", "pixel_std", "num_batches_tracked")


def _block(match: re.Match[str]) -> str:
    return f"backbone.body.layer{int(match[1]) - 1}.{match[2]}."


def write_published_model(path: Path, folder: Path, name: str) -> Model:
    """Fill `folder` with the model `name`, from the checkpoint at `path`."""
    try:
        network, release = from_tensors(_load(path))
    except ValueError as error:
        raise DafneError(
            f"{path} is none of the four published DAFNe checkpoints: {error}.", "bad_model"
        ) from error
    return write_model(network, _card(name, release), folder)


def from_tensors(tensors: dict[str, Tensor]) -> tuple[Dafne, Release]:
    """The network that these tensors, under the authors' names, belong to.

    Raises:
        ValueError: If they are not exactly those of a release.
    """
    ours = {
        _renamed(name): value for name, value in tensors.items() if not name.endswith(_NOT_WEIGHTS)
    }
    depth = 101 if "backbone.body.layer3.22.conv1.weight" in ours else 50
    class_count = ours.get("heads.0.logits.bias", torch.empty(0)).numel()
    release = next((r for r in RELEASES if (r.depth, len(r.classes)) == (depth, class_count)), None)
    if release is None:
        raise ValueError(f"none has ResNet-{depth} and {class_count} classes")
    network = Dafne(_architecture(release), class_count)
    scales = [ours.pop(f"scales.{level}", torch.empty(0)).flatten() for level in range(5)]
    ours["scales"] = torch.cat(scales)
    wanted = {k: v.shape for k, v in network.state_dict().items() if not k.endswith(_NOT_WEIGHTS)}
    if odd := set(wanted.items()) ^ {(name, value.shape) for name, value in ours.items()}:
        raise ValueError(f"it lacks or differs in {min(odd)[0]}")
    network.load_state_dict(ours, strict=False)
    return network.eval(), release


def _load(path: Path) -> dict[str, Tensor]:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            content = torch.load(path, map_location="cpu", weights_only=True)
    except Exception as error:  # Unpickling a stranger's bytes can fail in any way.
        raise ValueError("it is not a PyTorch file of plain tensors") from error
    tensors = content.get("model") if isinstance(content, dict) else None
    if not isinstance(tensors, dict) or not all(
        isinstance(value, Tensor) for value in tensors.values()
    ):
        raise ValueError("it has no tensors under 'model'")
    return {str(name): value for name, value in tensors.items()}


def _renamed(name: str) -> str:
    for pattern, replacement in _RENAMINGS:
        if match := re.match(pattern, name):
            return replacement(match) + name[match.end() :]
    raise ValueError(f"it has the unknown tensor {name[:80]}")


def _architecture(release: Release) -> Architecture:
    return Architecture(
        family="paper",
        backbone=f"resnet{release.depth}",
        stride_in_1x1=True,
        frozen_norms=True,
        # The authors subtract the means of red, green and blue from blue, green and red.
        normalisation=Normalisation(channel_order="bgr", std=(1, 1, 1)),
        levels=(3, 4, 5, 6, 7),
        widths=(256,) * 5,
        tower_depth=4,
    )


def _card(name: str, release: Release) -> Card:
    return Card(
        name=name,
        description=(
            f"The authors' DAFNe R-{release.depth} for {release.data}. They report mAP "
            f"{release.published_map}; its accuracy through dafne-geo is unmeasured."
        ),
        terms=f"Academic use only: trained by Lang, Ventola and Kersting on {release.data}.",
        architecture=_architecture(release),
        classes=release.classes,
        inference=Inference(
            pixel_size_m=(0.1, 2.0),
            window_px=1024,
            fixed_window=True,
            halo_px=128,
            longest_px=512,
            least_probability=0.05,
            centerness_power=0.5,
            nms_iou=0.1,
            rivals=(("small-vehicle", "large-vehicle"),),
            patch_overlap_px=200,
            short_side_px=release.short_side_px,
            tta_sizes_px=(450, 500, 600, 700, 800, 900, 1000, 1100, 1200),
        ),
    )
