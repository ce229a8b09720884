"""How a job went."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

from dafne_geo.jobs.store import Tally
from dafne_geo.raster.georeference import Georeference
from dafne_geo.raster.opening import Source


@dataclass(frozen=True)
class Outcome:
    """A scene that is finished under the fingerprint `key`, or that failed with `error`."""

    source: Source
    key: str = ""
    georeference: Georeference = Georeference()
    tally: Tally | None = None
    resumed: bool = False
    outside_area: bool = False
    error: str | None = None


@dataclass(frozen=True)
class Summary:
    """The outcome of each scene, and the names of the area's polygons."""

    outcomes: list[Outcome]
    area_names: list[str]
    model: str
    device: str
    min_score: float
    seconds: float

    @property
    def failures(self) -> list[str]:
        """One message for each scene that failed."""
        return [outcome.error for outcome in self.outcomes if outcome.error]

    @property
    def counts(self) -> dict[str, int]:
        """Objects by class, the most frequent first."""
        return _total([outcome.tally.counts for outcome in self.outcomes if outcome.tally])

    @property
    def areas(self) -> list[tuple[str, dict[str, int]]]:
        """The counts in each polygon, if there are several."""
        tallies = [outcome.tally for outcome in self.outcomes if outcome.tally]
        return [
            (name, _total([tally.by_area.get(str(number), {}) for tally in tallies]))
            for number, name in enumerate(self.area_names if len(self.area_names) > 1 else ())
        ]

    def as_dict(self) -> dict[str, Any]:
        """What `--summary` writes."""
        scenes = [
            {
                "source": outcome.source.name,
                "status": "failed" if outcome.error else "done",
                "counts": outcome.tally.counts if outcome.tally else {},
                "seconds": outcome.tally.seconds if outcome.tally else 0.0,
                "resumed": outcome.resumed,
                "error": outcome.error,
            }
            for outcome in self.outcomes
        ]
        return {
            "total": sum(self.counts.values()),
            "counts": self.counts,
            "areas": [
                {"name": name, "total": sum(c.values()), "counts": c} for name, c in self.areas
            ],
            "failed": len(self.failures),
            "seconds": round(self.seconds, 3),
            "model": self.model,
            "min_score": self.min_score,
            "device": self.device,
            "scenes": scenes,
        }


def _total(parts: list[dict[str, int]]) -> dict[str, int]:
    total: Counter[str] = Counter()
    for counts in parts:
        total.update(counts)
    return dict(total.most_common())
