"""What the commands print with."""

import json
import sys
import textwrap
from collections.abc import Iterable, Sequence

from bonaparte_tui import __version__
from bonaparte_tui.cli.invocation import Invocation
from bonaparte_tui.engine.message import Message
from bonaparte_tui.text.words import Words, harmless

RELEASE = f"bonaparte {__version__}"


def print_json(data: object) -> None:
    """Escaped to ASCII, so that it is the same in every locale."""
    print(json.dumps(data, indent=2))


def print_json_array(items: Iterable[object]) -> None:
    """As `print_json` would, but item by item."""
    opening = "[\n"
    for item in items:
        sys.stdout.write(opening + textwrap.indent(json.dumps(item, indent=2), "  "))
        opening = ",\n"
    print("[]" if opening.startswith("[") else "\n]")


def print_table(rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())


def complain(message: Message, words: Words) -> None:
    print(f"bonaparte: {harmless(words.of(message))}", file=sys.stderr)


def print_troubles(call: Invocation) -> None:
    for trouble in call.take_troubles():
        complain(trouble, call.words)
