"""The `bonaparte` command. Wrong use exits with 2 and bad input with 1, each after one message."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from itertools import pairwise

from bonaparte_tui.cli.output import complain, print_troubles
from bonaparte_tui.engine.message import BadInput, WrongUse
from bonaparte_tui.storage.settings import Language, Settings
from bonaparte_tui.storage.settings_file import load_settings
from bonaparte_tui.storage.store import Store
from bonaparte_tui.text.ascii import NEAREST
from bonaparte_tui.text.words import LANGUAGES, Words, system_language

CRASHED, INTERRUPTED = 70, 130


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, NEAREST), (sys.stderr, NEAREST)):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)
    # Our arrays are small. Threads that wait for each other make numpy several times slower on a busy machine.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    store = Store()
    words = Words(_language(argv, load_settings(store)))
    try:
        try:
            _run(argv, store, words)
            sys.stdout.flush()
        finally:
            print_troubles(store, words)
    except BadInput as error:
        complain(error.message, words)
        return 2 if isinstance(error, WrongUse) else 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except Exception as error:
        from bonaparte_tui.cli.crash import crash_report

        complain(crash_report(error, store), words)
        return CRASHED
    return 0


def _run(argv: Sequence[str], store: Store, words: Words) -> None:
    if list(argv) in ([], ["--lang", words.language]):  # the menu does not wait for a parser of all the commands
        from bonaparte_tui.cli.arcade import open_arcade

        open_arcade(store, words)
        return
    from bonaparte_tui.cli.arguments import parser

    arguments = parser(words).parse_args(argv)
    arguments.store = store
    import_module(f"{__name__}.{arguments.module}").run(arguments, words)


def _language(argv: Sequence[str], settings: Settings) -> str:
    """From `--lang`, the settings, or the locale. It is needed before the arguments are parsed."""
    flags = [part for argument in argv for part in argument.split("=", 1)]
    given = [language for flag, language in pairwise(flags) if flag == "--lang"]
    if given and given[-1] in LANGUAGES:
        return given[-1]
    return system_language() if settings.language is Language.AUTO else str(settings.language)
