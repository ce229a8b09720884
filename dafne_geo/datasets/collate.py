"""Joining samples: into a batch, and where two datasets cover one place."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

# These hold one row for each object, so their length differs from sample to sample.
OBJECT_KEYS = ("corners", "label", "upright", "front")
# In a batch, these are lists with one tensor for each sample.
LIST_KEYS = (*OBJECT_KEYS, "mistakes")


def collate_samples(samples: Sequence[dict[str, Any]]) -> dict[str, Any]:
    """The `collate_fn` for a `DataLoader`: it makes the batches that `DafneTask` takes.

    Images and masks are stacked. What concerns objects stays a list with one tensor for each
    sample, as in TorchGeo's own detection datasets.
    """
    batch: dict[str, Any] = {}
    for key in samples[0]:
        values = [sample[key] for sample in samples]
        if key == "labelled_from_px":
            batch[key] = pad_sequence(values, batch_first=True, padding_value=torch.inf)
        elif key in LIST_KEYS or not isinstance(values[0], Tensor):
            batch[key] = values
        else:
            batch[key] = torch.stack(values)
    return batch


def merge_samples(samples: Sequence[dict[str, Any]]) -> dict[str, Any]:
    """Merge samples of one place. Boxes are joined, where TorchGeo would take their maximum."""
    merged: dict[str, Any] = {}
    for sample in samples:
        for key, value in sample.items():
            if key not in merged:
                merged[key] = value
            elif key in (*OBJECT_KEYS, "labelled_from_px", "mistakes"):
                merged[key] = torch.cat([merged[key], value])
            else:
                merged[key] = torch.maximum(merged[key], value)
    if "corners" in merged and len(merged["label"]):
        # Two splits of one dataset both report an object that lies near their border.
        rows = torch.cat([merged["corners"].flatten(1), merged["label"][:, None]], dim=1)
        repeated = (rows[:, None] == rows).all(dim=2).tril(-1).any(dim=1)
        merged |= {key: merged[key][~repeated] for key in OBJECT_KEYS if key in merged}
    return merged
