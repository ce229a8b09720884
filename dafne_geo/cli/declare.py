"""Command-line options from the classes that declare them."""

import inspect
from collections.abc import Callable
from enum import StrEnum
from typing import Annotated, Any

import typer

from dafne_geo.options import Options, flag


class ProgressStyle(StrEnum):
    """How progress is shown."""

    bar = "bar"
    json = "json"
    none = "none"


Progress = Annotated[ProgressStyle, typer.Option(help="A bar on stderr, or JSON lines on stdout.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def with_options[Command: Callable[..., None]](kind: type[Options]) -> Callable[[Command], Command]:
    """Give a command's `**options` the fields of `kind`. They arrive as text, for `kind` to validate."""

    def declare(command: Command) -> Command:
        signature = inspect.signature(command)
        parameters = [p for p in signature.parameters.values() if p.kind != p.VAR_KEYWORD]
        for name, field in kind.model_fields.items():
            value: Any = str | None
            if field.annotation is bool:
                value = bool
            elif field.json_schema_extra == {"repeated": True}:
                value = list[str] | None
            shown = str(field.default) if field.default and field.default != "auto" else False
            option = typer.Option(
                flag(name), metavar=field.title, help=field.description, show_default=shown
            )
            default = False if value is bool else None
            parameters.append(
                inspect.Parameter(
                    name,
                    inspect.Parameter.KEYWORD_ONLY,
                    default=default,
                    annotation=Annotated[value, option],
                )
            )
        command.__signature__ = signature.replace(parameters=parameters)  # type: ignore[attr-defined]
        command.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return command

    return declare
