"""What the ladder counts for one game, and what the counts show."""

from dataclasses import dataclass, field
from enum import Enum

from intervals import Estimate, Z, mean

from bonaparte_tui.engine.player import Level

TABLE_SECONDS = 1.0
LEVEL_SCORES = 1e-9  # a lead that is only rounding
STEPS = {
    "hard-medium": (Level.HARD, Level.MEDIUM),
    "medium-easy": (Level.MEDIUM, Level.EASY),
    "easy-random": (Level.EASY, Level.RANDOM),
    "hard-random": (Level.HARD, Level.RANDOM),
}


class Verdict(Enum):
    SHOWN = "shown"
    OPEN = "not shown"
    INVERTED = "inverted"


@dataclass
class Step:
    """An upper level against a lower. A round is one seed, played once for each way to seat them."""

    seconds: float  # the upper level's deadline; the lower one has the table's
    rounds: dict[str, int] = field(default_factory=dict)  # how many rounds gave the upper level each share of points
    won: int = 0
    drawn: int = 0
    lost: int = 0
    cpu: float = 0.0
    options: dict[str, object] = field(default_factory=dict)  # other than the defaults

    @property
    def matches(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def rounds_played(self) -> int:
        return sum(self.rounds.values())

    def add_round(self, points: list[float], lead: float | None = None) -> None:
        """Half of the round goes by the upper level's `lead` in scores over all its matches, if that is given."""
        earned = sum(points) / len(points)
        if lead is not None:
            earned = (earned + (0.5 if abs(lead) < LEVEL_SCORES else float(lead > 0))) / 2
        share = f"{earned:.4g}"
        self.rounds[share] = self.rounds.get(share, 0) + 1
        self.won += sum(point > 0.5 for point in points)
        self.drawn += points.count(0.5)
        self.lost += sum(point < 0.5 for point in points)

    def score(self, z: float = Z) -> Estimate:
        """One round won and one lost are added for the interval, or a few like rounds would give it no width."""
        shares = [float(share) for share, count in self.rounds.items() for _ in range(count)]
        padded = mean([*shares, 0.0, 1.0])
        reach = (padded.high - padded.value) * z / Z
        low, high = max(0.0, padded.value - reach), min(1.0, padded.value + reach)
        return Estimate(sum(shares) / len(shares), low, high, self.matches)

    def verdict(self, z: float = Z) -> Verdict:
        score = self.score(z)
        return Verdict.SHOWN if score.low > 0.5 else Verdict.INVERTED if score.high < 0.5 else Verdict.OPEN


@dataclass
class Figures:
    """No steps means that the game offers no choice."""

    players: int
    steps: dict[str, Step] = field(default_factory=dict)
    by_deal: bool = False  # whether a match is cut short after its first deal
    solo: dict[str, list[float]] = field(default_factory=dict)  # each level's deals won and sum of scores

    @property
    def is_whole(self) -> bool:
        """A step is missing while it is being redone."""
        return len(self.steps) in (0, len(STEPS))

    @property
    def cpu(self) -> float:
        return sum(step.cpu for step in self.steps.values())
