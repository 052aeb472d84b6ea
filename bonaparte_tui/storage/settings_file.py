"""The TOML file of the settings. It is read and changed line by line, so a mistake costs only its own line."""

import json
import os
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from bonaparte_tui.engine.message import BadInput, msg
from bonaparte_tui.storage.files import read_text, rewrite
from bonaparte_tui.storage.settings import CHOICES, Settings, Suits
from bonaparte_tui.storage.store import Store

FILE_NAME = "settings.toml"
MOST_MEGABYTES = 1
VALUE_WIDTH = 28  # the comments that list the choices start in one column


def settings_path() -> Path:
    if home := os.environ.get("BONAPARTE_HOME"):
        return Path(home) / FILE_NAME
    from platformdirs import user_config_path

    return user_config_path("bonaparte", appauthor=False) / FILE_NAME


def load_settings(store: Store) -> Settings:
    """Mistakes go to the store's troubles."""
    path = settings_path()
    if not os.path.lexists(path):
        return _from_database(store)
    try:
        settings, mistakes = parse_settings(read_text(str(path), MOST_MEGABYTES))
    except BadInput as error:
        store.report(error.message)
        return Settings()
    for number, mistake in list(mistakes.items())[: len(CHOICES)]:
        store.report(msg("storage.settings.mistake", file=str(path), line=str(number), reason=mistake.message))
    return settings


def save_settings(store: Store, **changes: Any) -> None:
    """Touches only the lines of `changes`, so comments and a person's own edits stay."""
    path = settings_path()
    try:
        if os.path.lexists(path):
            lines = read_text(str(path), MOST_MEGABYTES).removesuffix("\n").split("\n")
        else:
            lines = [_line(name, value) for name, value in vars(_from_database(store)).items()]
        for name, value in changes.items():
            _change(lines, name, value)
        rewrite(path, "\n".join(lines) + "\n")
    except BadInput as error:
        store.report(error.message)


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
    import tomllib  # slow to load, and there may be no file to read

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


def _line(name: str, value: object) -> str:
    return f"{name} = {json.dumps(value)}".ljust(VALUE_WIDTH) + "# " + ", ".join(map(json.dumps, CHOICES[name]))


def _change(lines: list[str], name: str, value: object) -> None:
    for place, line in enumerate(lines):
        if found := re.match(rf"""\s*["']?{name}["']?\s*=[^#]*""", line):
            lines[place] = (f"{name} = {json.dumps(value)} ".ljust(found.end()) + line[found.end() :]).rstrip()
            return
    lines.append(_line(name, value))


def _from_database(store: Store) -> Settings:
    """Releases without the file kept these in the database."""
    stored = store.recall("preferences")
    values = (stored if isinstance(stored, dict) else {}) | {"language": store.recall("language")}
    values["suits"] = Suits.FRENCH if values.get("french_suits") else Suits.GERMAN
    known: dict[str, Any] = {
        name: choice for name, choices in CHOICES.items() for choice in choices if choice == values.get(name)
    }
    return replace(Settings(), **known)
