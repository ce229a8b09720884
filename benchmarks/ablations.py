"""The paper's two ablations in small: the lite backbone under the paper's losses, on ships."""

import argparse
import statistics
from pathlib import Path

import dafne_geo
from dafne_geo.zoo.folder import open_model

RECIPE = Path(__file__).with_name("ablations.toml")
# With the paper's mAP on HRSC2016, from its tables 1 and 2. `direct` is also "no center-ness".
VARIANTS = {
    "direct": 61.68,
    "offset": 64.84,
    "iterative": 55.24,
    "center-to-corner": 65.77,
    "centerness-axis-aligned": 70.30,
    "centerness-oriented": 78.87,
}


def main() -> None:
    """Train what `folder` does not hold yet, and print the table."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with the splits train and val")
    parser.add_argument("folder", type=Path, help="for the models; a stopped run goes on from them")
    parser.add_argument("--steps", type=int, help="by default the recipe's")
    parser.add_argument("--seeds", type=int, default=3)
    arguments = parser.parse_args()
    print("| Variant | AP here, mean | Least to most | The paper's |\n|---|---|---|---|")
    for variant, published in VARIANTS.items():
        scores = []
        for seed in range(arguments.seeds):
            output = arguments.folder / f"{variant}-{seed}"
            if not output.exists() or open_model(output).card.scores is None:
                data = {"data": arguments.data / "train", "val": arguments.data / "val"}
                dafne_geo.train(
                    output, recipe=f"{RECIPE}:{variant}", seed=seed, steps=arguments.steps, **data
                )
            scored = open_model(output).card.scores
            assert scored is not None
            scores.append(100 * scored.map)
        spread = f"{min(scores):.1f} to {max(scores):.1f}"
        print(
            f"| {variant} | {statistics.mean(scores):.1f} | {spread} | {published} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
