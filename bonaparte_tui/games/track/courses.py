"""The two picture boards."""

from collections.abc import Mapping

from bonaparte_tui.scenes.trail import Course, Jump, Way


def _jumps(way: Way, ends: Mapping[int, int]) -> dict[int, Jump]:
    return {start: Jump(way, end) for start, end in ends.items()}


JOURNEY = Course(
    start=1,
    goal=80,
    columns=10,
    jumps=_jumps(Way.BLUE_ARROW, {4: 23, 13: 28, 21: 42, 33: 49, 46: 65, 57: 75})
    | _jumps(Way.RED_ARROW, {26: 7, 38: 18, 52: 31, 67: 47, 73: 54, 78: 62})
    | _jumps(Way.RED_NUMBER, {16: 9, 44: 58, 70: 36}),
    rests=(11, 35, 60, 76),
)
FOREST = Course(
    start=0,
    goal=59,
    columns=7,
    jumps=_jumps(Way.FERN, {5: 17, 14: 29, 27: 40, 38: 51}) | _jumps(Way.SLIDE, {19: 8, 32: 21, 45: 30, 56: 42}),
    is_wooded=True,
)
