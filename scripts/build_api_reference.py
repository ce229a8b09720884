"""Writes docs/api.md from the docstrings. With --check, fails if that page is out of date."""

import argparse
import re
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import griffe

ROOT = Path(__file__).resolve().parents[1]
PAGE = ROOT / "docs/api.md"
_INTRODUCTION = """# Python API

`scripts/build_api_reference.py` builds this page from the docstrings. Keyword options mean what the
command's options of the same name do. The [notebooks](../notebooks) show the API in use."""
_TRAINING_PARTS = (
    "datasets.scenes.LabelledScenes",
    "datasets.sampler.ObjectSampler",
    "datasets.collate.collate_samples",
    "training.task.DafneTask",
    "network.dafne.Dafne",
    "network.losses.DafneLoss",
    "network.targets.Targets",
)
_SETTINGS = (
    "training.recipe.Recipe",
    "training.data_sets.DataSet",
    "architecture.Architecture",
    "network.losses.Objective",
    "training.optimisers.Optimisation",
    "datasets.sampler.Sampling",
    "datasets.augmentation.Augmentation",
    "zoo.card.Inference",
)
# Frameworks call these; users do not.
_HOOKS = re.compile(r"on_|configure_|.*_step$")


def build_page() -> str:
    """The whole page, as Markdown."""
    package = griffe.load("dafne_geo", search_paths=[ROOT], docstring_parser="google")
    public = sorted(str(name) for name in package.exports or () if not str(name).startswith("_"))
    blocks = [_INTRODUCTION]
    for title, paths, with_methods in (
        ("The package", public, True),
        ("Parts for TorchGeo and PyTorch", _TRAINING_PARTS, True),
        ("Settings in a recipe", _SETTINGS, False),
    ):
        blocks.append(f"## {title}")
        for path in paths:
            member = package[path]
            blocks += [f"### `dafne_geo.{path}`", *_describe(member)]
            for name, method in member.members.items() if with_methods and member.is_class else ():
                if method.is_function and not name.startswith("_") and not _HOOKS.match(name):
                    blocks += [f"#### `{member.name}.{name}`", *_describe(method)]
    return "\n\n".join(blocks) + "\n"


def _describe(member: Any) -> Iterator[str]:
    """The Markdown blocks of one function or class: its signature, and then its docstring."""
    if member.parameters:
        yield _code(textwrap.fill(_signature(member), 96, subsequent_indent="    "))
    for section in member.docstring.parse(warnings=False) if member.docstring else ():
        kind = section.kind.value
        if kind == "text":
            yield section.value
        elif kind == "admonition":
            yield _code(section.value.description.replace(">>> ", ""))
        elif kind == "returns":
            yield "Returns: " + " ".join(entry.description for entry in section.value)
        else:
            yield f"| {kind.capitalize()} | |\n|---|---|\n" + "\n".join(map(_row, section.value))


def _signature(member: Any) -> str:
    parts: list[str] = []
    for parameter in member.parameters:
        if parameter.kind is griffe.ParameterKind.keyword_only and "*" not in parts:
            parts.append("*")
        if parameter.name not in ("self", "cls"):
            parts.append(parameter.name + ("" if parameter.required else f"={parameter.default}"))
    return f"{member.name}({', '.join(parts)})"


def _row(entry: Any) -> str:
    name = getattr(entry, "name", entry.annotation)
    return f"| `{name}` | {' '.join(entry.description.split())} |"


def _code(text: str) -> str:
    return f"```python\n{text}\n```"


def main() -> None:
    """Write or check the page."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    if not parser.parse_args().check:
        PAGE.write_text(build_page(), encoding="utf-8")
    elif PAGE.read_text(encoding="utf-8") != build_page():
        sys.exit(f"{PAGE.name} is out of date. Run scripts/{Path(__file__).name}.")


if __name__ == "__main__":
    main()
