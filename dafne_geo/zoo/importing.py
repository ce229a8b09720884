"""Making a model folder from a file of another kind."""

import shutil
from pathlib import Path

from dafne_geo import extras
from dafne_geo.errors import DafneError
from dafne_geo.files import exclusive, local_path
from dafne_geo.options.models import ImportOptions
from dafne_geo.vector.gate import Gate
from dafne_geo.zoo.folder import Model, model_target, open_model, write_card


def import_model(file: Path, output: Path, options: ImportOptions) -> Model:
    """Write an Ultralytics ONNX file, a zipped model or a DAFNe checkpoint as the folder `output`."""
    file, target = local_path(file), model_target(output)
    if not file.is_file():
        raise DafneError(f"{file} is not a file. Check the path.", "not_found")
    gate = Gate([file], [target], options.overwrite)
    with exclusive(target.path), gate.writing(target) as folder:
        card = _write(file, folder, target.path.name).card
        if options.pixel_size:
            sizes = {"pixel_size_m": options.pixel_size, "class_pixel_size_m": {}}
            card = card.model_copy(update={"inference": card.inference.model_copy(update=sizes)})
            write_card(card, folder)
    return Model(target.path, card)


def _write(file: Path, folder: Path, name: str) -> Model:
    suffix = file.suffix.lower()
    if suffix == ".onnx":
        from dafne_geo.zoo.ultralytics import read_card, write_yolo_model

        return write_yolo_model(file, read_card(file, name), folder)
    if suffix == ".zip":
        model = open_model(file)
        return Model(shutil.copytree(model.folder, folder), model.card)
    if suffix == ".pt":
        raise DafneError(
            f"{file} is a PyTorch file. Export an Ultralytics model to ONNX first, with: "
            f"yolo export model={file.name} format=onnx",
            "bad_model",
        )
    extras.require("train", "Importing a checkpoint")
    from dafne_geo.zoo.published import write_published_model

    return write_published_model(file, folder, name)
