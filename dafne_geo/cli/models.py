"""`dafne-geo models`."""

from pathlib import Path
from typing import Annotated, Any

import typer

from dafne_geo.api import models as api
from dafne_geo.cli.declare import AsJson, with_options
from dafne_geo.cli.display import print_json, print_table, say
from dafne_geo.options.models import ImportOptions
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
        "Network": "YOLO, imported"
        if card.architecture.family == "yolo"
        else f"DAFNe ({card.dafne.family}), on {card.dafne.backbone}",
        "Pixel size": "{:.3g} to {:.3g} m".format(*inference.pixel_size_m)
        if inference.pixel_size_m
        else "any",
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
            f"{inference.default_score_of(name):.2f}",
            "too weak to rely on" * (name in card.weak_classes),
        )
        for name in card.classes
    ]
    print_table([("class", "AP", "default score", ""), *rows])


@app.command("import")
@with_options(ImportOptions)
def import_model(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE",
            help="An oriented-box .onnx from Ultralytics, a zipped model, or a DAFNe author's .pth.",
        ),
    ],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="MODEL", help="The model folder to write.")
    ],
    **options: Any,
) -> None:
    """Make a model folder from someone else's model."""
    card = api.import_model(file, output, **options).card
    say(f"Wrote {output}, with the classes {', '.join(card.classes)}. Terms: {card.terms}")
