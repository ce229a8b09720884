"""`dafne-geo models`."""

from pathlib import Path
from typing import Annotated

import typer

from dafne_geo import extras
from dafne_geo.cli.declare import AsJson
from dafne_geo.cli.display import print_json, print_table, say
from dafne_geo.zoo.folder import bundled_names, open_model

app = typer.Typer(no_args_is_help=True, help="List, show and import models.")


@app.command("list")
def list_models(as_json: AsJson = False) -> None:
    """List the bundled models."""
    cards = [open_model(name).card for name in bundled_names()]
    if as_json:
        print_json([card.model_dump(mode="json") for card in cards])
        return
    rows = [
        (c.name, len(c.classes), f"{c.scores.map:.3f}" if c.scores else "-", c.terms) for c in cards
    ]
    print_table(
        [("name", "classes", "mAP", "terms".ljust(max(len(c.terms) for c in cards))), *rows]
    )


@app.command()
def show(
    model: Annotated[str, typer.Argument(metavar="M", help="A bundled name or a folder.")],
    as_json: AsJson = False,
) -> None:
    """Show a model's classes, scores and terms."""
    card = open_model(model).card
    if as_json:
        print_json(card.model_dump(mode="json") | {"weak_classes": card.weak_classes})
        return
    inference, scores = card.inference, card.scores
    facts = {
        "Name": card.name,
        "About": card.description,
        "Terms": card.terms,
        "Network": f"{card.architecture.family}, on {card.architecture.backbone}",
        "Pixel size": "{:.3g} to {:.3g} m".format(*inference.pixel_size_m)
        if inference.pixel_size_m
        else "any",
        "Default score": inference.default_score,
        "Trained on": card.stages and card.stages[-1].data,
        "Scored on": f"{scores.data}: mAP {scores.map:.3f}"
        if scores
        else "nothing; its accuracy is unmeasured",
    }
    print(
        "\n".join(f"{name + ':':<15}{value}" for name, value in facts.items() if value), end="\n\n"
    )
    ap = scores.ap if scores else {}
    rows = [
        (
            name,
            f"{ap[name]:.3f}" if name in ap else "-",
            "too weak to rely on" * (name in card.weak_classes),
        )
        for name in card.classes
    ]
    print_table([("class", "AP", ""), *rows])


@app.command("import")
def import_model(
    checkpoint: Annotated[
        Path, typer.Argument(metavar="CHECKPOINT", help="One of the DAFNe authors' .pth files.")
    ],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="MODEL", help="The model folder to write.")
    ],
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace an earlier model.")
    ] = False,
) -> None:
    """Turn a published DAFNe checkpoint into a model folder."""
    extras.require("train", "Importing a checkpoint")
    from dafne_geo.zoo.published import import_checkpoint

    card = import_checkpoint(checkpoint, output, overwrite).card
    say(f"Wrote {output}. {card.description}")
