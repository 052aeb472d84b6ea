"""The felt with a hand held out to draw from, and the sets that have been laid out."""

from textual.geometry import Region, Size

from bonaparte_tui.scenes.cardtable import Fan
from bonaparte_tui.scenes.offer import Offer
from bonaparte_tui.ui.art import palette
from bonaparte_tui.ui.art.canvas import Canvas, shortened
from bonaparte_tui.ui.art.cards import EDGE, LARGE, MEDIUM, SMALL, TINY, paint_card, tinted
from bonaparte_tui.ui.art.view import Mark, View
from bonaparte_tui.ui.painters.tables.cardtable import hand_height, paint_fans, paint_hand

DIGITS = 9


def paint(canvas: Canvas, table: Offer, view: View) -> None:
    canvas.fill(canvas.area, palette.FELT)
    size = next((size for size in (LARGE, MEDIUM, SMALL) if _fits(canvas, table, size)), TINY)
    top = paint_fans(canvas, table.fans, size, view)
    bottom = paint_hand(canvas, table.hand, size, view._replace(picking=False))  # not dimmed: it is never played from
    canvas.digits.clear()
    y = top + max(bottom - top - size.height - 3, 0) // 2
    if table.offered:
        _paint_offer(canvas, y, table.offered, size, view)
    _paint_sets(canvas, min(y + size.height + 2 + (size.height > SMALL.height), bottom - 1), table, view)


def _fits(canvas: Canvas, table: Offer, size: Size) -> bool:
    hand = hand_height(canvas, table.hand, size)
    return 2 * size.height + 2 + hand <= canvas.height and 7 * size.width <= canvas.width


def _paint_offer(canvas: Canvas, y: int, fan: Fan, size: Size, view: View) -> None:
    label = shortened(view.words("collecting.offers", seat=fan.seat), canvas.width)
    canvas.centred(Region(0, y, canvas.width, 1), label, palette.ACCENT)
    step = min((canvas.width - size.width) // max(fan.count - 1, 1), size.width + 1)
    left = (canvas.width - size.width - step * (fan.count - 1)) // 2
    for place in range(fan.count):
        pick, region = str(place + 1), Region(left + place * step, y + 1, *size)
        is_covered = step < size.width - 1 and place < fan.count - 1
        paint_card(canvas, region, None, view, view.marks(pick), showing=step if is_covered else None)
        if view.picking and step > len(pick):
            canvas.text(region.x + 1, region.y, pick, palette.CARD)
        canvas.spot(pick, region, place + 1 if fan.count <= DIGITS else None)


def _paint_sets(canvas: Canvas, y: int, table: Offer, view: View) -> None:
    """Each set is a tab with its rank, as many of the latest as there is room for."""
    if not table.sets:
        return
    label = view.words("collecting.laid_out") + " "
    step = 4 if len(label) + 4 * len(table.sets) <= canvas.width else 3
    sets = table.sets[-((canvas.width - len(label)) // step) :]
    x = canvas.text((canvas.width - len(label) - step * len(sets)) // 2, y, label, palette.FELT_TEXT)
    for place, (card, *_) in enumerate(sets):
        paper = tinted(palette.CARD, [Mark.LAST] * (str(card) in view.last))
        canvas.text(x + place * step, y, "▏", EDGE, paper)
        canvas.text(x + place * step + 1, y, view.words.of(card.corner).ljust(2), palette.INK, paper, bold=True)
