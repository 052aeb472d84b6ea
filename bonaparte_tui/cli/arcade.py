"""`bonaparte`: the arcade, and the way into it for the commands that open a table."""

import gc
import sys
from argparse import Namespace

from bonaparte_tui.engine.message import WrongUse
from bonaparte_tui.storage.store import Sitting, Store
from bonaparte_tui.text.words import Words

# Collecting garbage after every 700 new objects, as Python does, slows the start and the bots' search.
YOUNG_OBJECTS = 50_000


def run(arguments: Namespace, words: Words) -> None:
    open_arcade(Store(), words)


def open_arcade(store: Store, words: Words, sitting: Sitting | None = None) -> None:
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise WrongUse("cli.no_terminal")
    gc.set_threshold(YOUNG_OBJECTS)
    from bonaparte_tui.ui.app import Arcade

    app = Arcade(store, words.language, sitting)
    app.run()
    if app.return_code:
        sys.exit(app.return_code)
