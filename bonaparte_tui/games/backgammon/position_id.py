"""GNU Backgammon's position ID: 80 bits in Base64.

First for the side that is not on roll and then for the other, each place from the 1-point to the bar gives a one for
every man and then a zero. The bits fill each byte from its low end.
"""

import re
from base64 import b64decode, b64encode

from bonaparte_tui.games.backgammon.rules import BAR, MEN, Board, side_of
from bonaparte_tui.games.placement import bad_position

BYTES = 10
EXAMPLE = "4HPwATDgc/ABMA 31"


def write_id(board: Board) -> str:
    bits = "".join("1" * men + "0" for side in reversed(board) for men in side[1:])
    return b64encode(int(bits[::-1], 2).to_bytes(BYTES, "little")).decode().rstrip("=")


def read_id(text: str) -> Board:
    if not re.fullmatch(r"[A-Za-z0-9+/]{13}[AQgw]", text):
        raise bad_position("error.position_form", example=EXAMPLE)
    bits = f"{int.from_bytes(b64decode(text + '=='), 'little'):0{8 * BYTES}b}"[::-1]
    counts = [len(run) for run in bits.split("0")]
    other, own = (side_of(dict(enumerate(counts[first : first + BAR], 1))) for first in (0, BAR))
    if min(own + other) < 0 or any(counts[2 * BAR :]):
        raise bad_position("error.position_too_many", most=MEN)
    return own, other
