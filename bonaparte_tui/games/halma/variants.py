"""Each game of halma, as what sets it apart."""

from functools import cache

from bonaparte_tui.engine.referee import Referee
from bonaparte_tui.engine.scene import Colour
from bonaparte_tui.engine.state import Setup
from bonaparte_tui.games.course import Course, Lane, Ways
from bonaparte_tui.games.halma.state import SIZE, Halma, StarHalma
from bonaparte_tui.kit import star
from bonaparte_tui.kit.grid import ALL_DIRECTIONS, grid

COLOURS = (Colour.RED, Colour.BLUE, Colour.GREEN, Colour.YELLOW, Colour.PURPLE, Colour.ORANGE)
LARGE_YARD, SMALL_YARD = (5, 5, 4, 3, 2), (4, 4, 3, 2)  # squares on each rank from the corner
# By the number of players. Corners go clockwise from a1, and points from the bottom.
CORNERS = {2: (0, 2), 3: (0, 1, 2), 4: (0, 1, 2, 3)}
POINTS = {2: (0, 3), 3: (0, 2, 4), 4: (0, 1, 3, 4), 5: (0, 1, 2, 3, 4), 6: (0, 1, 2, 3, 4, 5)}
OPPOSITE_CORNERS = (0, 1, 0, 1)


def _yard(corner: int, shape: tuple[int, ...]) -> frozenset[int]:
    return frozenset(
        (SIZE - 1 - rank if corner in (1, 2) else rank) * SIZE + (SIZE - 1 - file if corner in (2, 3) else file)
        for rank, length in enumerate(shape)
        for file in range(length)
    )


@cache
def _square_course(players: int) -> Course:
    board, shape = grid(SIZE, SIZE), LARGE_YARD if players == 2 else SMALL_YARD
    ways = Ways.along(len(board.squares), ALL_DIRECTIONS, board.step)
    lanes = (Lane(_yard(corner, shape), _yard((corner + 2) % 4, shape), ways) for corner in CORNERS[players])
    return Course(board.names, tuple(lanes), hurry_from=80, last_move=250)


@cache
def _star_course(players: int, rows: int) -> Course:
    ways = Ways.along(len(star.HOLES), star.DIRECTIONS, star.step)
    triangles = [frozenset(star.point_holes(point, rows)) for point in range(6)]
    lanes = (Lane(triangles[point], triangles[(point + 3) % 6], ways) for point in POINTS[players])
    return Course(star.NAMES, tuple(lanes), hurry_from=60, last_move=200)


def halma(setup: Setup, referee: Referee) -> Halma:
    teams = OPPOSITE_CORNERS if setup.switch("teams") else None
    return Halma(_square_course(setup.players), COLOURS[: setup.players], setup.position, teams)


def halma_ve_trech(setup: Setup, referee: Referee) -> Halma:
    # Triangles of fifteen on neighbouring points would overlap.
    rows = 5 if setup.number("men") == 15 and setup.players <= 3 else 4
    return StarHalma(_star_course(setup.players, rows), COLOURS[: setup.players], setup.position)
