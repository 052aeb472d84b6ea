"""The `bonaparte` command. Wrong use exits with 2 and bad input with 1, each after one message."""

import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from bonaparte_tui.cli.arguments import chosen_language, parser
from bonaparte_tui.engine.message import BadInput, WrongUse
from bonaparte_tui.text.words import Words

INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a terminal without Czech letters gets question marks
    words = Words(chosen_language(argv))
    try:
        arguments = parser(words).parse_args(argv)
        import_module(f"{__name__}.{arguments.module}").run(arguments, words)
        sys.stdout.flush()
    except BadInput as error:
        message = "".join(
            letter if letter.isprintable() or letter == "\xa0" else "?" for letter in words.of(error.message)
        )
        print(f"bonaparte: {message}", file=sys.stderr)
        return 2 if isinstance(error, WrongUse) else 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
