"""Where the tiles of a chain lie, when it turns at the table's edges.

Both arms follow one fixed track of half-tile steps, so a tile never has to move for those that come after it.
"""

from collections.abc import Iterator
from typing import NamedTuple

from textual.geometry import Offset, Region

from bonaparte_tui.kit.tiles import Laid, Tile
from bonaparte_tui.scenes.chain import Chain
from bonaparte_tui.ui.widgets.tiles import TileSize


class Lying(NamedTuple):
    tile: Tile
    region: Region
    halves: tuple[int, int]


class Snake:
    """Regions are counted from the track's left edge and the first tile's top row."""

    def __init__(self, chain: Chain, size: TileSize, width: int) -> None:
        self.size = size
        self.steps_across = (width + 1) // (size.width + 1)
        self.width = self.steps_across * (size.width + 1) - 1
        middle = self.steps_across // 2
        lead, after_lead = self._lay(Laid(*chain.lead), middle, 1)
        self.tiles = [lead]
        self.ends: list[Region] = []
        for arm, step, way in zip(chain.arms, (middle - 1, after_lead), (-1, 1), strict=True):
            self.tiles += self._follow(arm, step, way)
        self.bounds = Region.from_union([*(lying.region.grow((size.rim, 0) * 2) for lying in self.tiles), *self.ends])

    def _follow(self, arm: tuple[Laid, ...], step: int, way: int) -> Iterator[Lying]:
        for laid in arm:
            lying, step = self._lay(laid, step, way)
            yield lying
        self.ends.append(Region(*self._corner(step), self.size.width, self.size.height))

    def _corner(self, step: int) -> Offset:
        """The track runs along a row, takes one step down, and runs back along the next."""
        lap, along = divmod(step, self.steps_across + 1)
        column = min(along, self.steps_across - 1)
        row = 2 * lap + (along == self.steps_across)
        return Offset(
            (self.steps_across - 1 - column if lap % 2 else column) * (self.size.width + 1), row * self.size.pitch
        )

    def _lay(self, laid: Laid, step: int, way: int) -> tuple[Lying, int]:
        """A tile from `step` on, and the step after it."""
        size, inner = self.size, self._corner(step)
        on_the_straight = 0 < step % (self.steps_across + 1) < self.steps_across - 1
        if laid.tile.is_double and on_the_straight and size.pitch > 1:
            return Lying(laid.tile, size.region(inner.x, inner.y - size.pitch // 2, upright=True), laid), step + way
        outer = self._corner(step + way)
        halves = laid if inner < outer else (laid.outer, laid.inner)
        return Lying(laid.tile, size.region(*min(inner, outer), upright=inner.x == outer.x), halves), step + 2 * way
