"""`bonaparte resume`: the last unfinished match."""

from argparse import Namespace

from bonaparte_tui.cli.arcade import open_table
from bonaparte_tui.engine.message import BadInput
from bonaparte_tui.text.words import Words


def run(arguments: Namespace, words: Words) -> None:
    store = arguments.store
    latest = store.summaries(unfinished=True, limit=1)
    if not latest:
        raise BadInput("cli.nothing_to_resume")
    open_table(store, words, store.open(latest[0].id), plain=arguments.plain)
