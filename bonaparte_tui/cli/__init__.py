"""The `bonaparte` command. Wrong use exits with 2 and bad input with 1, each after one message."""

import errno
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from itertools import pairwise

from bonaparte_tui.cli.garbage import YOUNG_OBJECTS, here_to_stay

with here_to_stay():
    from bonaparte_tui.cli.arguments import parse
    from bonaparte_tui.cli.crash import crash_report
    from bonaparte_tui.cli.invocation import Invocation
    from bonaparte_tui.cli.output import complain, print_troubles
    from bonaparte_tui.engine.message import BadInput, WrongUse, msg
    from bonaparte_tui.storage.settings import Language, Settings
    from bonaparte_tui.storage.settings_file import load_settings
    from bonaparte_tui.storage.store import Store
    from bonaparte_tui.text.ascii import NEAREST
    from bonaparte_tui.text.words import LANGUAGES, Words, system_language

UNWRITABLE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EBADF)
CRASHED, INTERRUPTED = 70, 130


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    gc.set_threshold(YOUNG_OBJECTS)
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, NEAREST), (sys.stderr, NEAREST)):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)
    # Our arrays are small. Threads that wait for each other make numpy several times slower on a busy machine.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if os.environ.get("NO_COLOR") == "":  # by its convention that is as good as unset, but Textual goes grey
        del os.environ["NO_COLOR"]
    settings, mistakes = load_settings()
    words = Words(_language(argv, settings))
    call = Invocation(Store(), settings, words, mistakes)
    try:
        try:
            arguments = parse(argv, words)
            import_module(f"{__name__}.{arguments.module}").run(arguments, call)
        finally:
            print_troubles(call)
            sys.stdout.flush()
    except BadInput as error:
        complain(error.message, words)
        return 2 if isinstance(error, WrongUse) else 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # the reader has had enough, as `head` does
        _drop_output()
    except Exception as error:
        if isinstance(error, OSError) and error.errno in UNWRITABLE and error.filename is None:
            _drop_output()
            complain(msg("cli.cannot_print", cause=str(error.strerror)), words)
            return 1
        complain(crash_report(error, call), words)
        return CRASHED
    return 0


def _drop_output() -> None:
    """Python would complain again when it flushes at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _language(argv: Sequence[str], settings: Settings) -> str:
    """From `--lang`, the settings, or the locale. It is needed before the arguments are parsed."""
    flags = [part for argument in argv for part in argument.split("=", 1)]
    given = [language for flag, language in pairwise(flags) if flag == "--lang"]
    if given and given[-1] in LANGUAGES:
        return given[-1]
    return system_language() if settings.language is Language.AUTO else str(settings.language)
