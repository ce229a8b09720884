"""The minimum score of each class, for a position of the slider."""

from __future__ import annotations

import math
from dataclasses import dataclass, field

# The dock detects down to this score, so that the slider can also show more than the defaults.
LOWEST_SCORE = 0.1


@dataclass(frozen=True)
class Thresholds:
    """The slider moves every class's minimum score by the same amount from its default.

    Attributes:
        position: The minimum score of the class with the highest default.
        defaults: The model's default for each class. If empty, `position` applies to all classes.
    """

    position: float
    defaults: dict[str, float] = field(default_factory=dict)

    @classmethod
    def at_defaults(cls, defaults: dict[str, float]) -> Thresholds:
        """Where the slider starts."""
        position = round(max(defaults.values(), default=0), 2)
        return cls(position, {} if set(defaults.values()) == {position} else defaults)

    @property
    def offset(self) -> float:
        """How far the slider is from the defaults."""
        return round(self.position - round(max(self.defaults.values(), default=0), 2), 2)

    @property
    def highest_position(self) -> float:
        """The position at which every class needs a score of 1."""
        scores = self.defaults.values()
        return 1 + max(scores, default=0) - min(scores, default=0)

    def lowest_position(self, stored: dict[str, float]) -> float:
        """The position at which everything is shown, given the score that each class is stored at."""
        top = round(max(self.defaults.values(), default=0), 2)
        positions = (score + top - self.defaults.get(name, top) for name, score in stored.items())
        return max(math.floor(round(100 * min(positions, default=0), 4)) / 100, 0)

    def of(self, name: str) -> float:
        """The minimum score of a class."""
        score = self.defaults[name] + self.offset if name in self.defaults else self.position
        return min(max(round(score, 6), 0), 1)

    def condition(self) -> str:
        """Selects the objects that reach their minimum score, in SQLite, OGR SQL and QGIS alike."""
        for_others = f'"score" >= {self.position:.2f}'
        groups: dict[float, list[str]] = {}
        for name in self.defaults:
            if self.of(name) != self.position:
                groups.setdefault(self.of(name), []).append("'" + name.replace("'", "''") + "'")
        if not groups:
            return for_others
        cases = [
            f'"class" IN ({", ".join(names)}) AND "score" >= {s}' for s, names in groups.items()
        ]
        named = ", ".join(name for names in groups.values() for name in names)
        return " OR ".join([*cases, f'"class" NOT IN ({named}) AND {for_others}'])
