"""Which of a person's moves are played for them when there is no choice."""

from enum import StrEnum

from bonaparte_tui.engine.match import Step


class Autoplay(StrEnum):
    OFF = "off"
    MOVES = "moves"  # but people still throw their own dice
    ALL = "all"  # a game without decisions runs by itself

    @classmethod
    def named(cls, name: object) -> "Autoplay":
        return next((way for way in cls if way == name), cls.OFF)

    @property
    def following(self) -> "Autoplay":
        ways = list(Autoplay)
        return ways[(ways.index(self) + 1) % len(ways)]

    def covers(self, step: Step) -> bool:
        actions = step.before.actions()
        if self is Autoplay.OFF or len(actions) > 1 or step.before.steady_hand(actions[0]) is not None:
            return False
        return self is Autoplay.ALL or not step.draws
