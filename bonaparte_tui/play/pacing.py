"""How a match is paced for the people at it."""

from typing import NamedTuple

from bonaparte_tui.storage.settings import Autoplay


class Pacing(NamedTuple):
    autoplay: Autoplay = Autoplay.OFF
    timing: bool = False  # people really aim and race; otherwise chance stands in for them
    skips_races: bool = False  # a race that is left to chance does not even wait for a key
    animation: float = 0.0  # what the times of animations are multiplied by
    pauses: float = 0.0  # and those between moves
    effort: int | None = None  # stands in for the bots' clock
