"""A heap of sticks on a dark cloth. Each sort has its colour, its bands and the shape of its knob."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from textual.geometry import Region

from bonaparte_tui.kit.sticks import REACH_X, REACH_Y, Sort, Stick
from bonaparte_tui.scenes.heap import Heap, Lying
from bonaparte_tui.ui import palette
from bonaparte_tui.ui.canvas import Canvas
from bonaparte_tui.ui.view import Mark, View
from bonaparte_tui.ui.widgets.strokes import Stroke, strokes

CLOTH = "#1a2430"
BAND = 0.55
ON_TOP = "#ff7ad9"
SURE, RISKY = 80, 40


class Look(NamedTuple):
    colour: str
    knob: str
    bands: str  # from end to end; # is a pale band


LOOKS = {
    Sort.WHITE: Look("#c9c5ba", "★", ".#.#.#.#.#.#.#.#.#."),
    Sort.YELLOW: Look("#e3d534", "◆", "...#.....#.....#..."),
    Sort.BLUE: Look("#4a90ea", "▲", ".......#...#......."),
    Sort.RED: Look("#e0453f", "●", "........###........"),
    Sort.GREEN: Look("#35a35f", "■", "..................."),
}


def paint(canvas: Canvas, heap: Heap, view: View) -> None:
    canvas.fill(canvas.area, CLOTH)
    table = Region(0, 1, canvas.width, canvas.height - 2)
    lines = {lying.stick: _line(lying, table) for lying in heap.sticks}
    chosen = next((lying for lying in heap.sticks if str(lying.stick) == view.cursor), None)
    colours = {lying.stick: _colour(lying, chosen, view) for lying in heap.sticks}
    order = [lying.stick for lying in heap.sticks]
    if chosen:
        # The chosen stick is drawn last, so that it is seen whole; colour tells what lies on it.
        order.sort(key=lambda stick: (stick == chosen.stick, stick in chosen.under))
    for stick in order:
        bands, line = LOOKS[stick.sort].bands, lines[stick]
        for number, (x, y, glyph, inverted) in enumerate(line):
            pale = bands[(2 * number + 1) * len(bands) // (2 * len(line))] == "#"
            colour = _banded(colours[stick]) if pale else colours[stick]
            canvas.text(x, y, glyph, *((CLOTH, colour) if inverted else (colour, CLOTH)))
    _paint_knobs(canvas, heap, _knobs(lines, table), view)
    _paint_caption(canvas, heap, chosen, view)
    _paint_legend(canvas)


def _line(lying: Lying, table: Region) -> list[Stroke]:
    scale = min((table.width - 1) / (2 * REACH_X), (table.height - 1) / REACH_Y)
    centre_x, centre_y = table.center
    return strokes(*((centre_x + x * scale, centre_y + y * scale / 2) for x, y in lying.lie.ends))


def _paint_knobs(canvas: Canvas, heap: Heap, knobs: dict[Stick, tuple[int, int]], view: View) -> None:
    """Tab goes from the easiest stick to the hardest, as reading order means nothing in a heap."""
    taken = set(knobs.values())
    for lying in sorted(heap.sticks, key=lambda lying: (-lying.odds, knobs[lying.stick])):
        (x, y), look, pick = knobs[lying.stick], LOOKS[lying.stick.sort], str(lying.stick)
        ink, paper = palette.blend(look.colour, CLOTH, 0.3 * bool(lying.under)), CLOTH
        if (marks := view.marks(pick)) and marks[0] is not Mark.LEGAL:
            ink, paper = CLOTH, marks[0].colour
        canvas.text(x, y, look.knob, ink, paper, bold=True)
        # A click beside a knob counts too, where that is nobody else's.
        left, right = (not {(x + way, y), (x + 2 * way, y)} & taken for way in (-1, 1))
        canvas.spot(pick, Region(x - left, y, 1 + left + right, 1).intersection(canvas.area))


def _banded(colour: str) -> str:
    """Faded sticks get faded bands."""
    return palette.blend(colour, "#ffffff", BAND * (max(bytes.fromhex(colour[1:])) / 255) ** 2)


def _colour(lying: Lying, chosen: Lying | None, view: View) -> str:
    own, marks = LOOKS[lying.stick.sort].colour, view.marks(str(lying.stick))
    if Mark.HINTED in marks:
        return palette.HINT
    if lying is chosen:
        return palette.CURSOR
    if chosen and lying.stick in chosen.under:
        return ON_TOP
    if Mark.LAST in marks and not chosen:
        return palette.blend(own, palette.CARD, 0.55)
    # The deeper a stick is buried, the darker it is, which leaves the free ones bright.
    return palette.blend(own, CLOTH, (0, 0.38, 0.5, 0.6)[min(len(lying.under), 3)])


def _knobs(lines: dict[Stick, list[Stroke]], table: Region) -> dict[Stick, tuple[int, int]]:
    """A cell of its own for each stick: its outer end, or else as near to that as there is one."""
    knobs: dict[Stick, tuple[int, int]] = {}
    middle_x, middle_y = table.center
    for stick, line in reversed(lines.items()):
        cells = [(stroke.x, stroke.y) for stroke in line]
        first, last = ((x - middle_x) ** 2 + 4 * (y - middle_y) ** 2 for x, y in (cells[0], cells[-1]))
        cells = cells if first >= last else cells[::-1]
        taken = set(knobs.values())
        free = [cell for cell in (cells[0], cells[-1], *cells) if cell not in taken]
        knobs[stick] = free[0] if free else _nearest_free(cells[0], taken, table)
    return knobs


def _nearest_free(to: tuple[int, int], taken: set[tuple[int, int]], table: Region) -> tuple[int, int]:
    cells = (cell for cell in product(table.column_range, table.line_range) if cell not in taken)
    return min(cells, key=lambda cell: abs(cell[0] - to[0]) + 2 * abs(cell[1] - to[1]))


def _paint_caption(canvas: Canvas, heap: Heap, chosen: Lying | None, view: View) -> None:
    words = view.words
    if chosen is None:
        points = sum(lying.stick.sort.points for lying in heap.sticks)
        _paint_bar(canvas, 0, [(words("mikado.left", count=len(heap.sticks), points=points), palette.DIM)])
        return
    sort, odds, count = chosen.stick.sort, chosen.odds, len(chosen.under)
    odds_ink = palette.LEGAL if odds >= SURE else palette.ACCENT if odds >= RISKY else palette.WARNING
    parts = [
        (f"{LOOKS[sort].knob} {words('mikado.worth', sort=sort, points=sort.points)}", LOOKS[sort].colour),
        (words("mikado.under", count=count), ON_TOP) if count else (words("mikado.free"), palette.TEXT),
        (words("mikado.odds", odds=odds), odds_ink),
    ]
    _paint_bar(canvas, 0, parts)


def _paint_legend(canvas: Canvas) -> None:
    _paint_bar(canvas, canvas.height - 1, [(f"{look.knob} {sort.points}", look.colour) for sort, look in LOOKS.items()])


def _paint_bar(canvas: Canvas, y: int, parts: Sequence[tuple[str, str]]) -> None:
    gap = 3
    canvas.fill(Region(0, y, canvas.width, 1), palette.GROUND)
    x = (canvas.width + gap - sum(len(text) + gap for text, _ in parts)) // 2
    for text, ink in parts:
        x = canvas.text(x, y, text, ink, bold=True) + gap
