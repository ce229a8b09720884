import torch

from dafne_geo.training.migration import migrate_checkpoint


def test_a_checkpoint_of_format_1_keeps_its_weights_average_clock_and_best_result(tmp_path):
    path, now, mean = tmp_path / "last.ckpt", torch.tensor([1.0]), torch.tensor([2.0])
    kept = {"weights": {"scales": mean}, "map": 0.5, "ap": {"ship": 0.5}, "best_score": 0.912}
    torch.save(
        {
            "global_step": 7,
            "seconds": 12.5,
            "state_dict": {"network.scales": now, "average.scales": mean},
            "callbacks": {"Validation": {"done": 1, "kept": kept}},
            "optimizer_states": ["as it was"],
        },
        path,
    )
    assert migrate_checkpoint(path) and not migrate_checkpoint(path)
    kept = {"weights": {"scales": mean}, "map": 0.5, "ap": {"ship": 0.5}}
    assert torch.load(path) == {
        "global_step": 7,
        "state_dict": {"network.scales": mean},
        "current_model_state": {"network.scales": now},
        "averaging_state": {"n_averaged": 7},
        "callbacks": {
            "Validation": {"done": 1, "kept": kept | {"default_scores": {"ship": 0.6}}},
            "Clock": {"seconds": 12.5},
            "MovingAverage": {"latest_update_step": 7},
        },
        "optimizer_states": ["as it was"],
    }
