"""What is said, and kept for a report, when the program's own code fails."""

import json
import platform
import traceback
from contextlib import suppress

from bonaparte_tui.cli.invocation import Invocation
from bonaparte_tui.cli.output import RELEASE
from bonaparte_tui.engine.message import BadInput, Message, msg
from bonaparte_tui.storage.rescue import write_anywhere


def crash_report(error: BaseException, call: Invocation) -> Message:
    """The report has the traceback and the match in hand, without the players' names."""
    parts = [f"{RELEASE}, Python {platform.python_version()}, {platform.system()}\n"]
    parts += traceback.format_exception(error)
    if call.match_id is not None:
        with suppress(BadInput):
            parts.append(
                json.dumps({k: v for k, v in call.store.exported(call.match_id).items() if k != "seats"}) + "\n"
            )
    cause = f"{type(error).__name__}: {error}"
    file = write_anywhere(call.store, "crash", ".txt", "".join(parts))
    return msg("cli.crash", cause=cause, file=str(file)) if file else msg("cli.crash_unwritten", cause=cause)
