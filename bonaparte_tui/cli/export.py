"""`bonaparte export`: a stored match, to standard output."""

from argparse import Namespace

from bonaparte_tui.cli.output import print_json, print_troubles
from bonaparte_tui.storage.store import Store
from bonaparte_tui.text.words import Words


def run(arguments: Namespace, words: Words) -> None:
    store = Store()
    try:
        print_json(store.exported(arguments.match))
    finally:
        print_troubles(store, words)
