"""The ladder's files: for each family its figures, a line a game, and the reasons that go with them."""

import json
import os
import tomllib
from dataclasses import asdict
from pathlib import Path
from typing import Any

from ladder_figures import Figures, Step

from bonaparte_tui.engine.game import Game

FOLDER = Path(__file__).parent / "ladder_results"


def load(game: Game) -> Figures | None:
    entry = _entries(game.family).get(game.id)
    if entry is None:
        return None
    steps = {name: Step(**step) for name, step in entry["steps"].items()}
    return Figures(entry["players"], steps, entry["by_deal"], entry["solo"])


def save(game: Game, figures: Figures | None) -> None:
    """None drops the game's figures. The file is read anew, because another run may have added to it."""
    entries = _entries(game.family) | {game.id: figures and asdict(figures)}
    lines = [f"{json.dumps(game_id)}: {json.dumps(entry)}" for game_id, entry in sorted(entries.items()) if entry]
    draft = FOLDER / f"{game.family}.{os.getpid()}.tmp"
    draft.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
    draft.replace(FOLDER / f"{game.family}.json")


def reason(game: Game) -> str:
    path = FOLDER / f"{game.family}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")).get(game.id, "") if path.exists() else ""


def _entries(family: str) -> dict[str, Any]:
    path = FOLDER / f"{family}.json"
    return json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
