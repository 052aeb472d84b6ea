"""`bonaparte resume`: the last unfinished match."""

from argparse import Namespace

from bonaparte_tui.cli.arcade import open_arcade
from bonaparte_tui.cli.output import print_troubles
from bonaparte_tui.engine.message import BadInput
from bonaparte_tui.storage.store import Store
from bonaparte_tui.text.words import Words


def run(arguments: Namespace, words: Words) -> None:
    store = Store()
    latest = store.summaries(unfinished=True, limit=1)
    print_troubles(store, words)
    if not latest:
        raise BadInput("cli.nothing_to_resume")
    open_arcade(store, words, store.open(latest[0].id))
