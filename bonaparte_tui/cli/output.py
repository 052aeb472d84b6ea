"""What the commands print with."""

import json
import sys
from collections.abc import Sequence

from bonaparte_tui.engine.message import Message
from bonaparte_tui.storage.store import Store
from bonaparte_tui.text.words import Words, harmless


def print_json(data: object) -> None:
    """Escaped to ASCII, so that it is the same in every locale."""
    print(json.dumps(data, indent=2))


def print_table(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())


def complain(message: Message, words: Words) -> None:
    print(f"bonaparte: {harmless(words.of(message))}", file=sys.stderr)


def print_troubles(store: Store, words: Words) -> None:
    for trouble in store.take_troubles():
        complain(trouble, words)
