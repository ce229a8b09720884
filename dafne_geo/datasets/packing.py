"""Batches on their way from a reading process to the training device.

Every tensor that leaves a process takes a file of shared memory, and every copy to a GPU takes a
call. So the many small tensors of a batch's objects travel as a few large ones.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from dafne_geo.datasets.collate import LIST_KEYS, collate_samples
from dafne_geo.network.turning import turned_boxes, turned_map, turned_vectors


class Rows(NamedTuple):
    """The `values` of all samples, joined, and how many each sample has."""

    values: Tensor
    counts: NDArray[np.int64]


def pack_samples(samples: Sequence[dict[str, Any]]) -> dict[str, Any]:
    """`collate_samples`, with `Rows` in place of the lists of tensors."""
    batch = collate_samples(samples)
    return batch | {
        key: Rows(torch.cat(batch[key]), np.array([len(rows) for rows in batch[key]]))
        for key in LIST_KEYS
    }


def with_turns(batch: dict[str, Any], turns: int) -> dict[str, Any]:
    """A packed batch, followed by copies that are each turned a quarter further: `turns` in all."""
    side_px = batch["image"].shape[-1]

    def joined(key: str, values: Tensor) -> Tensor:
        if key in ("image", "known"):
            return torch.cat([turned_map(values, turn) for turn in range(turns)])
        if key in ("corners", "mistakes"):
            return torch.cat([turned_boxes(values, turn, side_px) for turn in range(turns)])
        if key == "front":
            return torch.cat([turned_vectors(values, turn) for turn in range(turns)])
        return torch.cat([values] * turns)

    return {
        key: Rows(joined(key, value.values), np.tile(value.counts, turns))
        if isinstance(value, Rows)
        else joined(key, value)
        for key, value in batch.items()
    }


def unpacked(batch: dict[str, Any]) -> dict[str, Any]:
    """The batch as `collate_samples` gives it."""
    return {
        key: list(value.values.split(value.counts.tolist())) if isinstance(value, Rows) else value
        for key, value in batch.items()
    }
