"""`bonaparte`: the arcade, and the way into it for the other commands."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import TYPE_CHECKING

from bonaparte_tui.cli.garbage import here_to_stay
from bonaparte_tui.cli.hosting import arcade_hosting
from bonaparte_tui.cli.invocation import Invocation
from bonaparte_tui.cli.leaving import secure, secure_after_crash
from bonaparte_tui.cli.output import complain
from bonaparte_tui.engine.message import WrongUse, msg

if TYPE_CHECKING:
    from bonaparte_tui.ui.table_keeper import Hosting, TableKeeper
    from bonaparte_tui.ui.wishes import Wish

OUTPUT, ERRORS = 1, 2


def run(arguments: Namespace, call: Invocation) -> None:
    open_arcade(call)


def has_screen() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()) and not _is_dumb()


def _is_dumb() -> bool:
    return os.environ.get("TERM") == "dumb"


@contextmanager
def _drawing_on_output() -> Iterator[None]:
    """Textual draws on standard error, which may have been sent elsewhere."""
    if sys.__stderr__ is None:
        raise WrongUse("cli.no_terminal")
    errors = os.dup(ERRORS)
    os.dup2(OUTPUT, ERRORS)
    try:
        yield
    finally:
        os.dup2(errors, ERRORS)
        os.close(errors)


def is_plain(wished: bool) -> bool:
    return wished or (_is_dumb() and sys.stdout.isatty())


def open_arcade(
    call: Invocation,
    opening: "Wish | None" = None,
    hosting: "Callable[[TableKeeper], Hosting] | None" = None,
) -> None:
    if not has_screen():
        raise WrongUse("cli.no_terminal")
    with here_to_stay():
        from bonaparte_tui.ui.app import Arcade
        from bonaparte_tui.ui.context import Context
        from bonaparte_tui.ui.terminal import own_depth

    context = Context(call.store, call.settings, call.words.language, depth=own_depth())
    app = Arcade(context, opening, call.take_troubles(), hosting or arcade_hosting(call))
    if sys.platform != "win32":
        from bonaparte_tui.ui.driver import TolerantDriver

        app.driver_class = TolerantDriver
    # A guest's app that outlasts the arcade puts back the streams that it found, which were the arcade's.
    with _drawing_on_output(), redirect_stdout(sys.stdout), redirect_stderr(sys.stderr):
        app.run()
    table = app.routes.table
    for path in table.rescued if table else ():
        complain(msg("storage.rescued", file=str(path)), call.words)
    autosave = table and table.controller and table.controller.autosave
    if app.failure:
        if autosave:
            with suppress(Exception):
                secure_after_crash(autosave, call)
        raise app.failure
    if autosave:
        secure(autosave)
    if app.return_code:
        sys.exit(app.return_code)
