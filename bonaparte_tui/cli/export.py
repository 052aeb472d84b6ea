"""`bonaparte export`: a stored match, to standard output."""

import sys
from argparse import Namespace

from bonaparte_tui.cli.output import print_json
from bonaparte_tui.exchange.dialects import JSON
from bonaparte_tui.exchange.writing import written
from bonaparte_tui.text.words import Words


def run(arguments: Namespace, words: Words) -> None:
    if arguments.format == JSON:
        print_json(arguments.store.exported(arguments.match))
    else:
        text = written(arguments.store.open(arguments.match), arguments.format, words.language)
        sys.stdout.buffer.write(text.encode())  # UTF-8 in every locale, or a name could lose its letters
