"""How a job went."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any

from dafne_geo.jobs.coverage import AreaCount
from dafne_geo.jobs.records import Outcome
from dafne_geo.sources.source import Skipped


@dataclass(frozen=True)
class Summary:
    """The result of a job, without its objects.

    Attributes:
        outcomes: One for each scene. With `append`, only for those that were new or changed.
        unchanged: With `append`, the number of scenes that the output held already.
        skipped: The files that were found among the inputs and not read, each with the reason.
        different_pixels: Pairs of indices into `outcomes`: scenes that cover the same area with
            different pixels, as those of two dates do.
        areas: The counts in each polygon of interest, date by date. Empty if there is only one
            polygon, and one date that shows all of it.
        model: The model's name.
        device: What it ran on.
        min_scores: The minimum score of each class.
        seconds: How long the job took.
    """

    outcomes: list[Outcome]
    unchanged: int
    skipped: list[Skipped]
    different_pixels: set[tuple[int, int]]
    areas: list[AreaCount]
    model: str
    device: str
    min_scores: dict[str, float]
    seconds: float

    @property
    def failures(self) -> list[str]:
        """One message for each scene that failed."""
        return [outcome.error for outcome in self.outcomes if outcome.error]

    @property
    def counts(self) -> dict[str, int]:
        """Objects by class, the most frequent first."""
        return _total(self.outcomes)

    @property
    def duplicates(self) -> int:
        """How many objects are not counted, because a scene with the same pixels has them too."""
        return sum(len(outcome.duplicates) for outcome in self.outcomes)

    @property
    def overlapping(self) -> list[tuple[str, dict[str, int]]]:
        """Separate counts for the scenes that overlap with different pixels.

        They are by time if that tells all such scenes apart. Otherwise they are by scene, with one
        more entry for the scenes that overlap no other.
        """
        times = [outcome.record.time if outcome.record else "" for outcome in self.outcomes]
        pairs = self.different_pixels
        if pairs and all(times[i] and times[j] and times[i] != times[j] for i, j in pairs):
            by_time = defaultdict(list)
            for time, outcome in zip(times, self.outcomes, strict=True):
                if outcome.record:
                    by_time[time or "unknown time"].append(outcome)
            return [(time, _total(by_time[time])) for time in sorted(by_time)]
        numbers = {number for pair in pairs for number in pair}
        groups = [
            (self.outcomes[n].source.name, _total([self.outcomes[n]])) for n in sorted(numbers)
        ]
        others = _total(o for number, o in enumerate(self.outcomes) if number not in numbers)
        return [*groups, ("other scenes", others)] if groups and others else groups

    def notes(self) -> list[str]:
        """What the user should know about overlapping scenes."""
        notes = []
        if self.duplicates:
            notes.append(
                f"{self.duplicates:,} objects lie in several scenes that show the same pixels, "
                "and are counted once."
            )
        if self.different_pixels:
            first, second = (self.outcomes[n].source.name for n in min(self.different_pixels))
            notes.append(
                f"Scenes such as {first} and {second} overlap with different pixels, as two dates do. "
                "Each keeps its objects, so the total can hold an object more than once. "
                "To count the area once, add --mosaic."
            )
        return notes

    def as_dict(self) -> dict[str, Any]:
        """What `--summary` writes."""
        return {
            "total": sum(self.counts.values()),
            "counts": self.counts,
            "areas": [
                area._asdict() | {"time": area.time or None, "total": _sum(area.counts)}
                for area in self.areas
            ],
            "overlapping": _named_counts(self.overlapping),
            "duplicates": self.duplicates,
            "unchanged": self.unchanged,
            "failed": len(self.failures),
            "seconds": round(self.seconds, 3),
            "model": self.model,
            "min_score": min(self.min_scores.values()),
            "min_scores": self.min_scores,
            "device": self.device,
            "scenes": [_describe(outcome) for outcome in self.outcomes],
            "skipped": [asdict(entry) for entry in self.skipped],
        }


def _sum(counts: dict[str, int] | None) -> int | None:
    return None if counts is None else sum(counts.values())


def _total(outcomes: Iterable[Outcome]) -> dict[str, int]:
    total: Counter[str] = Counter()
    for outcome in outcomes:
        total.update(outcome.counts.by_class)
    return dict(total.most_common())


def _named_counts(groups: list[tuple[str, dict[str, int]]]) -> list[dict[str, Any]]:
    return [{"name": name, "total": sum(c.values()), "counts": c} for name, c in groups]


def _describe(outcome: Outcome) -> dict[str, Any]:
    record = outcome.record
    return {
        "source": outcome.source.name,
        "status": "failed" if outcome.failure else "done",
        "time": (record.time or None) if record else None,
        "counts": _total([outcome]),
        "duplicates": len(outcome.duplicates),
        "too_small": record.too_small if record else [],
        "seconds": record.seconds if record else 0.0,
        "resumed": outcome.resumed,
        "error": outcome.error,
        "code": outcome.failure.code if outcome.failure else None,
    }
