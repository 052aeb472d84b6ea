"""Files that people name, and writing that never leaves half a file."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from bonaparte_tui.engine.message import BadInput

STANDARD_INPUT = "-"


@contextmanager
def _failing_as(key: str, name: str) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:  # a null character in a name is a ValueError
        if isinstance(error, BadInput):
            raise
        raise BadInput(key, file=name, cause=getattr(error, "strerror", None) or str(error)) from None


def _path(name: str) -> Path:
    return Path(os.path.expanduser(name))  # noqa: PTH111 - Path.expanduser raises for "~nobody"


def read_bytes(name: str, megabytes: int) -> bytes:
    limit = megabytes << 20
    with (
        _failing_as("storage.unreadable", name),
        nullcontext(sys.stdin.buffer) if name == STANDARD_INPUT else _path(name).open("rb") as file,
    ):
        known_size = 0 if name == STANDARD_INPUT else os.fstat(file.fileno()).st_size
        if known_size > limit or len(data := file.read(limit + 1)) > limit:
            raise BadInput("storage.too_large", file=name, megabytes=megabytes)
    return data


def tidied(text: str) -> str:
    """Every line of it ends in a line feed."""
    # Files that were joined have marks in the middle, and those from DOS end in Ctrl+Z.
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").replace("\x1a", "")


def create(name: str, text: str) -> Path:
    """Write a new file. One that exists is left as it is."""
    path = _path(name)
    with _failing_as("storage.unwritable", name):
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            raise BadInput("storage.exists", file=name) from None
        try:
            path.write_text(text, encoding="utf-8")
        except OSError:
            path.unlink()
            raise
    return path.resolve()


def rewrite(path: Path, text: str) -> None:
    """Replace a file in one step. A link to it stays a link."""
    with _failing_as("storage.unwritable", str(path)):
        target = path.resolve()
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f"{target.name}.{os.getpid()}")
        try:
            draft.write_text(text, encoding="utf-8")
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
