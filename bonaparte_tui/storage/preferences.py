"""How the people at this computer like to play, whatever the game."""

from dataclasses import asdict, dataclass
from enum import StrEnum

from bonaparte_tui.engine.match import Step
from bonaparte_tui.storage.store import Store


class Autoplay(StrEnum):
    """Which of a person's moves are played for them when there is no choice."""

    OFF = "off"
    MOVES = "moves"  # but people still throw their own dice
    ALL = "all"  # a game without decisions runs by itself

    @property
    def following(self) -> "Autoplay":
        ways = list(Autoplay)
        return ways[(ways.index(self) + 1) % len(ways)]

    def covers(self, step: Step) -> bool:
        actions = step.before.actions()
        if self is Autoplay.OFF or len(actions) > 1 or step.before.steady_hand(actions[0]) is not None:
            return False
        return self is Autoplay.ALL or not step.draws


@dataclass(frozen=True)
class Preferences:
    autoplay: Autoplay = Autoplay.OFF
    timing: bool = True  # people really aim and race; otherwise chance stands in for them
    french_suits: bool = False  # for the German pack too

    @classmethod
    def recall(cls, store: Store) -> "Preferences":
        stored = store.recall("preferences")
        values = stored if isinstance(stored, dict) else {}
        return cls(
            next((way for way in Autoplay if way == values.get("autoplay")), cls.autoplay),
            bool(values.get("timing", cls.timing)),
            bool(values.get("french_suits", cls.french_suits)),
        )

    def remember(self, store: Store) -> None:
        store.remember("preferences", asdict(self))
