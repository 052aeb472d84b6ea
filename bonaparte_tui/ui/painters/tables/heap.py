"""A heap of sticks on a dark cloth."""

from functools import lru_cache
from itertools import product

from textual.geometry import Region

from bonaparte_tui.kit.sticks import REACH_X, REACH_Y, Sort, Stick
from bonaparte_tui.scenes.heap import Heap, Lying, Tally
from bonaparte_tui.ui.art import palette
from bonaparte_tui.ui.art.canvas import Canvas, Cell
from bonaparte_tui.ui.art.sticks import CLOTH, LOOKS, odds_ink, paint_bar, paint_legend, shade
from bonaparte_tui.ui.art.strokes import Stroke, strokes
from bonaparte_tui.ui.art.view import Mark, View

ON_TOP = "#ff7ad9"
Line = tuple[Stroke, ...]


def paint(canvas: Canvas, heap: Heap, view: View) -> None:
    canvas.fill(canvas.area, CLOTH)
    table = Region(0, 1, canvas.width, canvas.height - 2)
    lines = {lying.stick: _line(tuple(lying.lie.ends), table) for lying in heap.sticks}
    chosen = next((lying for lying in heap.sticks if str(lying.stick) == view.cursor), None)
    colours = {lying.stick: _colour(lying, chosen, view) for lying in heap.sticks}
    order = [lying.stick for lying in heap.sticks]
    if chosen:
        # The chosen stick is drawn last, so that it is seen whole; colour tells what lies on it.
        order.sort(key=lambda stick: (stick == chosen.stick, stick in chosen.under))
    for stick in order:
        canvas.place(_cells(lines[stick], stick.sort, colours[stick]))
    _paint_knobs(canvas, heap, _knobs(lines, table), view)
    _paint_caption(canvas, heap, chosen, view)
    if heap.tally:
        _paint_tally(canvas, heap.tally, view)
    else:
        paint_legend(canvas)


@lru_cache(maxsize=256)
def _cells(line: Line, sort: Sort, colour: str) -> list[tuple[int, int, Cell]]:
    """Remembered, like the lines, since every move of the cursor draws the whole heap again."""
    shades = (shade(sort, number, len(line), colour) for number in range(len(line)))
    return [
        (x, y, Cell(glyph, CLOTH, ink) if inverted else Cell(glyph, ink, CLOTH))
        for (x, y, glyph, inverted), ink in zip(line, shades, strict=True)
    ]


@lru_cache(maxsize=128)
def _line(ends: tuple[tuple[float, float], ...], table: Region) -> Line:
    scale = min((table.width - 1) / (2 * REACH_X), (table.height - 1) / REACH_Y)
    centre_x, centre_y = table.center
    return tuple(strokes(*((centre_x + x * scale, centre_y + y * scale / 2) for x, y in ends)))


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
    # The deeper a stick is buried, the darker it is. Any darker, and it would vanish among sixteen colours.
    return palette.blend(own, CLOTH, (0, 0.52, 0.6, 0.64)[min(len(lying.under), 3)])


def _knobs(lines: dict[Stick, Line], table: Region) -> dict[Stick, tuple[int, int]]:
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
        key = "mikado.solo.left" if heap.tally else "mikado.left"
        paint_bar(canvas, 0, [(words(key, count=len(heap.sticks), points=points), palette.DIM)])
        return
    sort, odds, count = chosen.stick.sort, chosen.odds, len(chosen.under)
    name = words("mikado.solo.sort" if heap.tally else "mikado.worth", sort=sort, points=sort.points)
    parts = [
        (f"{LOOKS[sort].knob} {name}", LOOKS[sort].colour),
        (words("mikado.under", count=count), ON_TOP) if count else (words("mikado.free"), palette.TEXT),
        (words("mikado.odds", odds=odds), odds_ink(odds)),
    ]
    paint_bar(canvas, 0, parts)


def _paint_tally(canvas: Canvas, tally: Tally, view: View) -> None:
    parts = [
        (view.words("mikado.solo.clean", count=tally.clean, goal=tally.goal), palette.LEGAL),
        (view.words("mikado.solo.spoilt", count=tally.spoilt), palette.WARNING if tally.spoilt else palette.DIM),
    ]
    paint_bar(canvas, canvas.height - 1, parts)
