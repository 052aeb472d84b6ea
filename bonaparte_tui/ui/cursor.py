"""Where the cursor goes among the spots on screen."""

from collections.abc import Mapping

from textual.geometry import Region

ROW_HEIGHT = 2  # in column widths
DRIFT_COST = 3  # how much worse it is to stray sideways than to go far


def _offset(origin: Region, target: Region) -> tuple[float, float]:
    (from_x, from_y), (to_x, to_y) = origin.center, target.center
    return to_x - from_x, (to_y - from_y) * ROW_HEIGHT


def nearest(spots: Mapping[str, Region], origin: Region) -> str | None:
    return min(spots, key=lambda pick: sum(part**2 for part in _offset(origin, spots[pick])), default=None)


def toward(spots: Mapping[str, Region], origin: Region, across: int, down: int) -> str | None:
    """The spot that an arrow key leads to."""
    costs = {}
    for pick, region in spots.items():
        x, y = _offset(origin, region)
        ahead, aside = x * across + y * down, abs(x * down + y * across)
        if ahead > 0:
            costs[pick] = ahead + DRIFT_COST * aside
    return min(costs, key=costs.__getitem__, default=None)


def following(spots: Mapping[str, Region], wanted: list[str], cursor: str | None, step: int) -> str | None:
    """The next of `wanted` for Tab, in the order in which the spots were painted."""
    order = list(spots)[::step]
    start = order.index(cursor) + 1 if cursor and cursor in spots else 0
    return next((pick for pick in order[start:] + order[:start] if pick in wanted), None)
