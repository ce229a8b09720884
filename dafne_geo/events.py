"""What a running job reports about its progress."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

# The codes of `progress` events whose message the user should not miss.
WarningCode = Literal[
    "skipped",
    "too_small",
    "overlap",
    "kept_earlier",
    "no_preview",
    "stored_score",
    "no_coverage",
    "undated",
    "unreviewed",
    "area_misses",
    "dates_swapped",
    "downloading",
    "not_outlined",
    "kept_start",
]


@dataclass(frozen=True)
class Event:
    """One line of `--progress json`. Fields that do not apply are None.

    Attributes:
        event: What happened. `scene` is a finished scene, and `error` a failed scene or job.
        done: How much of `total` is done: scenes, or percent in training.
        device: What the network runs on.
        message: A sentence for the user.
        code: The kind of error or warning, for programs.
        source: The scene's name.
        counts: Objects by class, of the scene or of the whole job.
        scores: The accuracy, after training or evaluation.
        answer: What `count --json` or `compare --json` prints.
    """

    event: Literal["start", "progress", "scene", "error", "done"]
    done: float | None = None
    total: float | None = None
    device: str | None = None
    message: str | None = None
    code: str | None = None
    source: str | None = None
    counts: dict[str, int] | None = None
    scores: dict[str, Any] | None = None
    answer: dict[str, Any] | None = None


Listener = Callable[[Event], None]


def warning(message: str, code: WarningCode) -> Event:
    """An event about something that does not stop the job, but changes what its result means."""
    return Event("progress", message=message, code=code)


def ignore(_: Event) -> None:
    """A listener that does nothing."""


def log_warnings(event: Event) -> None:
    """A listener that passes warnings, and the reason for an unused GPU, to Python's logging."""
    if event.message and (event.event == "start" or (event.event == "progress" and event.code)):
        logging.getLogger("dafne_geo").warning(event.message)
