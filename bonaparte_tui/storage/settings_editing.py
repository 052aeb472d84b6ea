"""Changing the file of the settings, line by line."""

import json
import os
from contextlib import suppress
from typing import Any

import tomlkit

from bonaparte_tui.storage.decoding import read_text
from bonaparte_tui.storage.files import rewrite
from bonaparte_tui.storage.settings import CHOICES, Settings
from bonaparte_tui.storage.settings_file import MOST_MEGABYTES, settings_path

VALUE_WIDTH = 28  # the comments that list the choices start in one column


def save_settings(**changes: Any) -> None:
    """Touches only the lines of `changes`, so comments and a person's own edits stay."""
    path = settings_path()
    if os.path.lexists(path):
        lines = read_text(str(path), MOST_MEGABYTES).removesuffix("\n").split("\n")
    else:
        lines = [_line(name, value) for name, value in Settings()._asdict().items()]
    for name, value in changes.items():
        _change(lines, name, value)
    rewrite(path, "\n".join(lines) + "\n")


def _line(name: str, value: object) -> str:
    return f"{name} = {json.dumps(value)}".ljust(VALUE_WIDTH) + "# " + ", ".join(map(json.dumps, CHOICES[name]))


def _change(lines: list[str], name: str, value: object) -> None:
    for place, line in enumerate(lines):
        with suppress(ValueError, RecursionError):
            if name in (assignment := tomlkit.parse(line)):
                assignment[name] = value if isinstance(value, bool) else str(value)
                lines[place] = assignment.as_string()
                return
    lines.append(_line(name, value))
