"""Draughts squares and moves as PDN has them: numbered or named, and with or without the squares on the way."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

from bonaparte_tui.engine.gesture import in_order
from bonaparte_tui.engine.match import LiveMatch
from bonaparte_tui.kit.grid import grid

SQUARE = re.compile(r"[a-j]\d\d?|\d\d?")
PATH = re.compile(rf"(?:{SQUARE.pattern})(?:[-x:](?:{SQUARE.pattern}))+|(?:[a-j]\d){{2,}}")
SHORT = re.compile(r"([a-h])[x:]?([a-h][1-8])")  # cd4, as Russian books have it
RANGE = re.compile(r"(K?)(\d\d?)-(\d\d?)")


class Numbering(NamedTuple):
    """The playing squares are counted row by row, from the far left as White sees the board."""

    size: int
    on_a1: bool = True

    def name(self, square: str) -> str:
        """A name, or a number that is off the board, stays as it is."""
        return _names(self).get(square.lstrip("0"), square)

    def numbered(self, text: str) -> str:
        numbers = {name: number for number, name in _names(self).items()}
        return re.sub(r"[a-j]\d+", lambda found: numbers[found[0]], text)

    def named_position(self, text: str) -> str:
        """Also spells out ranges such as `W31-50`."""

        def spelt_out(found: re.Match[str]) -> str:
            return ",".join(f"{found[1]}{number}" for number in range(int(found[2]), int(found[3]) + 1))

        return re.sub(r"(?<![a-j\d])\d+", lambda found: self.name(found[0]), RANGE.sub(spelt_out, text))


@cache
def _names(numbering: Numbering) -> dict[str, str]:
    board = grid(numbering.size, numbering.size)
    squares = [square for square in board.squares if board.is_dark(square) == numbering.on_a1]
    squares.sort(key=lambda square: -board.rank(square))
    return {str(number): board.names[square] for number, square in enumerate(squares, start=1)}


def draughts_move(match: LiveMatch, text: str, numbering: Numbering | None) -> Any:
    """The action that a file means, or the match's own refusal."""
    state, text = match.state, text.lower()
    paths = {action: in_order(state.gesture(action)) for action in state.actions()}
    if short := SHORT.fullmatch(text):
        meant = [action for action, path in paths.items() if (path[0][0], path[-1]) == short.groups()]
        return meant[0] if len(meant) == 1 else match.action_for(text)
    if not PATH.fullmatch(text):
        return match.action_for(text)
    squares = [numbering.name(square) if numbering else square for square in SQUARE.findall(text)]
    meant = [action for action, path in paths.items() if path == squares]
    if not meant and len(squares) > 2:
        # Where a king flies on in a straight line, programs differ in which square they say that it touched.
        meant = [action for action, path in paths.items() if _follows(path, squares)]
    return meant[0] if meant else match.action_for(("-" if "-" in text else "x").join(squares))


def _follows(path: Sequence[str], squares: Sequence[str]) -> bool:
    swept = iter([name for leg in pairwise(path) for name in _between(*leg)])
    return (path[0], path[-1]) == (squares[0], squares[-1]) and all(square in swept for square in squares[1:])


def _between(start: str, end: str) -> list[str]:
    """With `end`, and without `start`."""
    files, ranks = ord(end[0]) - ord(start[0]), int(end[1:]) - int(start[1:])
    steps = max(abs(files), abs(ranks))
    return [
        chr(ord(start[0]) + files * step // steps) + str(int(start[1:]) + ranks * step // steps)
        for step in range(1, steps + 1)
    ]
