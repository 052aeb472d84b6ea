"""Reads the package's own TOML files, several times sooner than `tomllib`, which would hold up the menu.

Those files mostly keep to one assignment a line, with values that JSON writes alike. Any other goes to `tomllib`.
"""

import json
import re
from pathlib import Path
from typing import Any

NOT_IN_BARE_KEYS = frozenset("\"' [")
STRING_OR_KEY = re.compile(r'("[^"\\]*(?:\\.[^"\\]*)*")|([\w-]+) = ')
_read_json = json.JSONDecoder().raw_decode


def read_toml(path: Path) -> dict[str, Any]:
    text = path.read_text(encoding="utf-8")
    try:
        return simple_toml(text)
    except ValueError:
        import tomllib

        return tomllib.loads(text)


def simple_toml(text: str) -> dict[str, Any]:
    """Raises ValueError for what is not so simple."""
    whole: dict[str, Any] = {}
    section = whole
    for line in text.split("\n"):
        if line.startswith("["):
            section = _table(whole, _names(line[1 : line.index("]")]))
        elif line and not line.startswith("#"):
            key, value = line.split(" = ", 1)
            *parents, name = _names(key)
            _table(section, parents)[name] = _value(value)
    return whole


def _names(key: str) -> list[str]:
    if not NOT_IN_BARE_KEYS.isdisjoint(key):
        raise ValueError(key)
    return key.split(".")


def _table(table: dict[str, Any], names: list[str]) -> dict[str, Any]:
    for name in names:
        table = table.setdefault(name, {})
    return table


def _value(text: str) -> Any:
    if text.startswith("{"):
        text = STRING_OR_KEY.sub(lambda found: found[1] or f'"{found[2]}": ', text)
    value, end = _read_json(text)
    if text[end:].lstrip()[:1] not in ("", "#"):
        raise ValueError(text)
    return value
