"""What a running job tells whoever is watching."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True)
class Event:
    """One line of `--progress json`. Fields that do not apply are None."""

    event: Literal["start", "progress", "scene", "error", "done"]
    done: float | None = None
    total: float | None = None
    device: str | None = None
    message: str | None = None
    code: str | None = None
    source: str | None = None
    counts: dict[str, int] | None = None
    scores: dict[str, Any] | None = None


Listener = Callable[[Event], None]


def ignore(_: Event) -> None:
    """The listener of a job that nobody watches."""
