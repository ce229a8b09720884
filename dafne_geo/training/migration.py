"""Bringing checkpoints of format 1, from version 0.3.1 and before, to the present format."""

from pathlib import Path
from typing import Any

import torch

from dafne_geo.files import replacing


def migrate_checkpoint(path: Path) -> bool:
    """Rewrite the checkpoint at `path` if it has format 1, and return whether it had."""
    checkpoint = torch.load(path, map_location="cpu", weights_only=True)
    if "seconds" not in checkpoint:
        return False
    callbacks, step = checkpoint["callbacks"], checkpoint["global_step"]
    callbacks["Clock"] = {"seconds": checkpoint.pop("seconds")}
    state = checkpoint["state_dict"]
    checkpoint["state_dict"] = current = _network(state, "network.")
    if average := _network(state, "average."):
        checkpoint |= {
            "state_dict": average,
            "current_model_state": current,
            "averaging_state": {"n_averaged": torch.tensor(step)},
        }
        callbacks["MovingAverage"] = {"latest_update_step": step}
    if kept := callbacks["Validation"]["kept"]:
        score = kept.pop("best_score")
        # Format 1 chose one score for all classes, and applied these limits afterwards.
        scores = dict.fromkeys(kept["ap"], round(min(max(score, 0.15), 0.6), 2)) if score else {}
        kept["default_scores"] = scores
    with replacing(path) as ready:
        torch.save(checkpoint, ready)
    return True


def _network(state: dict[str, Any], prefix: str) -> dict[str, Any]:
    """The tensors under `prefix`, named as those of the task's network."""
    return {
        "network." + name.removeprefix(prefix): value
        for name, value in state.items()
        if name.startswith(prefix)
    }
