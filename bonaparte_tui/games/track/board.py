"""The cross-shaped board: a ring of forty squares, and a reserve, a start and a home for each corner.

A man's place is counted in steps from its own start. Names are the same for everybody: the ring is `0` to `39`,
and the first corner has the reserve `a` and the home `a1` to `a4`.
"""

from collections.abc import Mapping

from bonaparte_tui.engine.scene import Colour
from bonaparte_tui.scenes.track import Square, Track

RING = 40
MEN = 4
RESERVE = -1
LAST = RING + MEN - 1
COLOURS = (Colour.RED, Colour.BLUE, Colour.GREEN, Colour.YELLOW)
CORNERS = {2: (0, 2), 3: (0, 1, 2), 4: (0, 1, 2, 3)}  # by the number of players
ARM = RING // len(COLOURS)

# The first corner's share of the grid; the others are the same, turned clockwise.
_EDGE = 10
_RING_CELLS = ((0, 4), (1, 4), (2, 4), (3, 4), (4, 4), (4, 3), (4, 2), (4, 1), (4, 0), (5, 0))
_HOME_CELLS = ((1, 5), (2, 5), (3, 5), (4, 5))
_RESERVE_CELLS = ((0, 0), (1, 0), (0, 1), (1, 1))


def ring_square(corner: int, steps: int) -> int | None:
    return (corner * ARM + steps) % RING if 0 <= steps < RING else None


def place_name(corner: int, steps: int) -> str:
    if steps == RESERVE:
        return "abcd"[corner]
    return f"{'abcd'[corner]}{steps - RING + 1}" if steps >= RING else str(ring_square(corner, steps))


STEPS_BY_NAME = [{place_name(corner, steps): steps for steps in range(RESERVE, LAST + 1)} for corner in range(4)]


def _square(corner: int, steps: int, cell: tuple[int, int]) -> Square:
    column, row = cell
    for _ in range(corner):
        column, row = _EDGE - row, column
    tint = None if 0 < steps < RING else COLOURS[corner]
    return Square(place_name(corner, steps), column, row, tint, "→↓←↑"[corner] if steps == 0 else "")


_RING = tuple(_square(corner, steps, cell) for corner in range(4) for steps, cell in enumerate(_RING_CELLS))
_HOMES = tuple(_square(corner, steps, cell) for corner in range(4) for steps, cell in enumerate(_HOME_CELLS, RING))
_RESERVES = tuple(_square(corner, RESERVE, cell) for corner in range(4) for cell in _RESERVE_CELLS)


def layout(men: Mapping[str, tuple[Colour, ...]]) -> Track:
    return Track(_RESERVES + _RING + _HOMES, (*_RING, _RING[0]), men)
