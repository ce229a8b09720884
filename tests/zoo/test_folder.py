"""Model folders of earlier releases."""

import json

import dafne_geo
from dafne_geo.zoo.folder import open_model
from tests.painting import with_card

# All that a card of format 1 says, apart from its name, terms and classes.
ARCHITECTURE = {
    "family": "lite",
    "backbone": "mobilenetv4_conv_small.e2400_r224_in1k",
    "stride_in_1x1": False,
    "frozen_norms": False,
    "normalisation": {
        "channel_order": "rgb",
        "mean": [123.675, 116.28, 103.53],
        "std": [58.395, 57.12, 57.375],
    },
    "levels": [2, 3, 4],
    "widths": [32, 64, 128],
    "tower_depth": 1,
    "corners": "center-to-corner",
    "centerness": "oriented",
}
INFERENCE = {
    "pixel_size_m": [0.15, 0.4],
    "window_px": 1536,
    "fixed_window": False,
    "halo_px": 96,
    "longest_px": 224,
    "default_score": 0.58,
    "least_probability": 0.04,
    "centerness_power": 0.15,
    "nms_iou": 0.3,
    "rivals": [["small-vehicle", "large-vehicle"]],
    "across_classes_iou": 0.7,
    "lengths_m": {"plane": [4.0, 110.0]},
    "patch_overlap_px": None,
    "short_side_px": None,
    "tta_sizes_px": [],
}


def test_a_folder_of_format_1_runs_with_its_one_default_score(demo_scene, tmp_path):
    folder = with_card(tmp_path / "old")
    card = {
        "format_version": 1,
        "name": "old",
        "terms": "",
        "classes": open_model().card.classes,
        "bands": ["red", "green", "blue"],
        "architecture": ARCHITECTURE,
        "inference": INFERENCE,
        "stages": [{"recipe": "fine-tune", "data": "", "steps": 9, "patches": 36, "minutes": 1.0}],
        "scores": {"data": "", "map": 0.5, "ap": {"plane": 0.5}},
    }
    (folder / "model.json").write_text(json.dumps(card))
    found = dafne_geo.detect(demo_scene, model=folder)
    more = dafne_geo.detect(demo_scene, model=folder, min_score=0.3)
    assert 10 < len(found) == (more["score"] >= 0.58).sum() < len(more)
    assert found["heading"].isna().all()
