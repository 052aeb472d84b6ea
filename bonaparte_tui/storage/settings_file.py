"""The TOML file of the settings. It is read line by line, so a mistake costs only its own line."""

import json
import os
import tomllib
from pathlib import Path
from typing import Any

from platformdirs import user_config_path

from bonaparte_tui.engine.message import BadInput, Message, msg
from bonaparte_tui.storage.files import read_bytes, tidied
from bonaparte_tui.storage.settings import CHOICES, Settings

FILE_NAME = "settings.toml"
MOST_MEGABYTES = 1


def settings_path() -> Path:
    home = os.environ.get("BONAPARTE_HOME")
    return (Path(home) if home else user_config_path("bonaparte", appauthor=False)) / FILE_NAME


def load_settings() -> tuple[Settings, list[Message]]:
    """With what is wrong with the file."""
    path = settings_path()
    if not os.path.lexists(path):
        return Settings(), []
    try:
        settings, mistakes = parse_settings(_legible(read_bytes(str(path), MOST_MEGABYTES)))
    except BadInput as error:
        return Settings(), [error.message]
    return settings, [
        msg("storage.settings.mistake", file=str(path), line=str(number), reason=mistake.message)
        for number, mistake in list(mistakes.items())[: len(CHOICES)]
    ]


def _legible(data: bytes) -> str:
    """Every name and value is ASCII, so the code page of the comments need not be guessed."""
    return tidied(data.decode(json.detect_encoding(data), errors="replace"))


def parse_settings(text: str) -> tuple[Settings, dict[int, BadInput]]:
    """With the mistakes by their line numbers."""
    values: dict[str, Any] = {}
    mistakes = {}
    for number, line in enumerate(text.split("\n"), start=1):
        try:
            for name, value in _assignment(line).items():
                if name in values:
                    raise BadInput("storage.settings.twice", name=name)
                values[name] = _checked(name, value)
        except BadInput as error:
            mistakes[number] = error
    return Settings(**values), mistakes


def _assignment(line: str) -> dict[str, Any]:
    try:
        return tomllib.loads(line)
    except (ValueError, RecursionError):
        raise BadInput("storage.settings.form") from None


def _checked(name: str, value: object) -> object:
    if name not in CHOICES:
        raise BadInput("storage.settings.name", name=name, choices=tuple(CHOICES))
    wanted = value.casefold().replace("color", "colour") if isinstance(value, str) else value
    for choice in CHOICES[name]:
        if isinstance(choice, type(wanted)) and type(wanted) is not int and choice == wanted:
            return choice
    raise BadInput("storage.settings.value", name=name, choices=tuple(map(json.dumps, CHOICES[name])))
