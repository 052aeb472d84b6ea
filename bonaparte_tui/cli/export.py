"""`bonaparte export`: a stored match, to standard output."""

import sys
from argparse import Namespace

from bonaparte_tui.cli.invocation import Invocation
from bonaparte_tui.cli.output import print_json
from bonaparte_tui.exchange.formats import JSON
from bonaparte_tui.exchange.writing import written


def run(arguments: Namespace, call: Invocation) -> None:
    if arguments.format == JSON:
        print_json(call.store.exported(arguments.match))
    else:
        text = written(call.store.open(arguments.match), arguments.format, call.words.language)
        sys.stdout.buffer.write(text.encode())  # UTF-8 in every locale, or a name could lose its letters
