"""Choosing between the trained weights and the start, and saying why."""

from dataclasses import dataclass
from typing import Any

from dafne_geo.errors import DafneError
from dafne_geo.events import Event, warning
from dafne_geo.training.validation import ScoredWeights
from dafne_geo.zoo.card import Scores

# Less than this is no difference: one object that changes places with another moves the AP as much.
_MAP_TOLERANCE = 0.01
# After a review the held-out objects are mostly the start's own boxes, on which it cannot but score
# 1. The result may then be lower by what one miss costs: its share of them, and this step of the
# 11-point AP.
_REVIEW_TOLERANCE = 0.1
# The result must still find this share of the start's confident detections.
_MIN_RETAINED_SHARE = 0.95


@dataclass(frozen=True)
class Outcome:
    """The `trained` weights and the `start`, if it was scored, on the same held-out data.

    Attributes:
        is_reviewed: That data comes from a review of the start's detections.
    """

    trained: ScoredWeights
    start: ScoredWeights | None
    is_reviewed: bool = False

    @property
    def forgot(self) -> bool:
        """Whether the trained weights lost the start's detections, and score no better for it."""
        if self.start is None or self.trained.map > self.start.map + _MAP_TOLERANCE:
            return False
        return self.trained.retained < _MIN_RETAINED_SHARE * self.start.retained

    @property
    def keeps_start(self) -> bool:
        """Whether the start is the better model."""
        tolerance = _MAP_TOLERANCE
        if self.is_reviewed:
            tolerance = _REVIEW_TOLERANCE + 1 / max(sum(self.trained.objects.values()), 1)
        return self.forgot or bool(self.start and self.start.map > self.trained.map + tolerance)

    @property
    def chosen(self) -> ScoredWeights:
        """The weights to write."""
        return self.start if self.start and self.keeps_start else self.trained

    def refuse_blind_model(self) -> None:
        """Raise an error if the chosen weights find none of the held-out objects."""
        if (objects := sum(self.chosen.objects.values())) and not self.chosen.found:
            raise DafneError(
                f"The trained model finds none of the {objects:,} held-out objects, so it was not "
                "written. Check that the boxes fit the objects in this imagery, and that no object "
                "near a label lacks one. Then add labels, or give more minutes.",
                "nothing_learned",
            )

    def scores(self, data: str) -> Scores:
        """For the card. `data` describes the held-out data."""
        return Scores(
            data=data,
            map=round(self.chosen.map, 4),
            ap=_rounded(self.chosen.ap),
            objects=self.chosen.objects,
            start_map=round(self.start.map, 4) if self.start else None,
            start_ap=_rounded(self.start.ap) if self.start else {},
            kept_start=self.keeps_start,
        )

    def as_dict(self) -> dict[str, Any]:
        """What the `done` event adds to the card's scores."""
        return {
            "trained_map": round(self.trained.map, 4),
            "trained_ap": _rounded(self.trained.ap),
            "kept_start": self.keeps_start,
            "start_confident": self.start.retained if self.start else 0,
            "still_found": self.trained.retained,
        }

    def event(self) -> Event:
        """Both scores in words. It is a warning if the start is kept."""
        trained, start, sentences = self.trained, self.start, []
        if objects := sum(trained.objects.values()):
            before = f"{start.map:.3f} before training and " if start else ""
            sentences.append(
                f"On {objects:,} held-out objects, mAP is {before}{trained.map:.3f} after training."
            )
        if start and start.retained:
            sentences.append(
                f"Of {start.retained:,} objects that the start was sure of, the trained "
                f"model finds {min(trained.retained, start.retained):,}."
            )
        if not self.keeps_start:
            return Event("progress", message=" ".join(sentences) or None)
        sentences.append(
            "The start is better, so the model has the start's weights. Add labels, or train longer."
        )
        return warning(" ".join(sentences), "kept_start")


def _rounded(by_class: dict[str, float]) -> dict[str, float]:
    return {name: round(value, 4) for name, value in by_class.items()}
