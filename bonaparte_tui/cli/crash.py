"""What is said, and kept for a report, when the program's own code fails."""

import json
import platform
import tempfile
import time
import traceback
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from bonaparte_tui.engine.message import BadInput, Message, msg
from bonaparte_tui.storage.files import create
from bonaparte_tui.storage.store import Store


def crash_report(error: Exception, store: Store) -> Message:
    """The report has the traceback and the match in hand, without the players' names."""
    parts = [f"bonaparte {version('bonaparte-tui')}, Python {platform.python_version()}, {platform.system()}\n"]
    parts += traceback.format_exception(error)
    if store.last_saved is not None:
        with suppress(BadInput):
            parts.append(json.dumps({k: v for k, v in store.exported(store.last_saved).items() if k != "seats"}) + "\n")
    cause = f"{type(error).__name__}: {error}"
    for folder in (store.path.parent, Path(tempfile.gettempdir())):
        with suppress(BadInput):
            file = create(str(folder / f"bonaparte-crash-{time.strftime('%Y%m%d-%H%M%S')}.txt"), "".join(parts))
            return msg("cli.crash", cause=cause, file=str(file))
    return msg("cli.crash_unwritten", cause=cause)
