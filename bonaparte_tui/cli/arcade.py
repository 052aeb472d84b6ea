"""`bonaparte`: the arcade, and the way into it for the other commands."""

import gc
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from bonaparte_tui.engine.message import WrongUse
from bonaparte_tui.storage.store import Sitting, Store
from bonaparte_tui.text.words import Words

if TYPE_CHECKING:
    from argparse import Namespace

    from bonaparte_tui.ui.app import Arcade

# Collecting garbage after every 700 new objects, as Python does, slows the bots' search.
YOUNG_OBJECTS = 50_000


def run(arguments: "Namespace", words: Words) -> None:
    open_arcade(arguments.store, words)


def has_screen() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()) and not _is_dumb()


def _is_dumb() -> bool:
    return os.environ.get("TERM") == "dumb"


@contextmanager
def _loading_for_good() -> Iterator[None]:
    """Modules never become garbage, so the collector need not look through them, now or later."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.set_threshold(YOUNG_OBJECTS)
        gc.enable()


@contextmanager
def _without_ssl() -> Iterator[None]:
    """asyncio loads OpenSSL if it can, and does well without. Nothing here uses a network."""
    if "ssl" in sys.modules:
        yield
        return
    sys.modules["ssl"] = None  # type: ignore[assignment]
    try:
        yield
    finally:
        del sys.modules["ssl"]


def open_table(store: Store, words: Words, sitting: Sitting, *, plain: bool) -> None:
    if plain or (_is_dumb() and sys.stdout.isatty()):
        with _loading_for_good():
            from bonaparte_tui.cli.plain import PlainTable

        PlainTable(store, sitting, words.language).run()
    else:
        open_arcade(store, words, lambda app: app.sit_down(sitting))


def open_arcade(store: Store, words: Words, opening: Callable[["Arcade"], None] | None = None) -> None:
    if not has_screen():
        raise WrongUse("cli.no_terminal")
    with _loading_for_good(), _without_ssl():
        from bonaparte_tui.ui.app import Arcade

    app = Arcade(store, words.language, opening)
    app.run()
    if app.failure:
        raise app.failure
    if app.return_code:
        sys.exit(app.return_code)
