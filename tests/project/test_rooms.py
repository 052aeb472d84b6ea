"""What the import contracts cannot see."""

import ast
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import get_args

import bonaparte_tui
from bonaparte_tui.ui.routes import WAYS
from bonaparte_tui.ui.wishes import Go, Wish

PACKAGE = Path(bonaparte_tui.__file__).parent


def test_nothing_that_shows_a_match_reaches_for_its_state():
    for path in [*(PACKAGE / "ui").rglob("*.py"), PACKAGE / "cli" / "plain.py", PACKAGE / "cli" / "replay.py"]:
        tree = ast.parse(path.read_text(encoding="utf-8"))
        reached = {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
        assert not reached & {"state", "_state", "_match", "_source", "_controller"}, path


def test_pictures_take_only_plain_values_from_textual():
    for path in [*(PACKAGE / "ui" / "art").rglob("*.py"), *(PACKAGE / "ui" / "painters").rglob("*.py")]:
        imported = set(re.findall(r"^(?:from|import) (textual\S*)", path.read_text(encoding="utf-8"), re.MULTILINE))
        assert imported <= {"textual.color", "textual.geometry", "textual.strip", "textual.theme"}, path


def test_every_wish_has_one_way():
    wishes = [*Go, *get_args(Wish)]
    routed = [Go, Go.BACK, Go.HOME, *(wish for way in WAYS.values() for wish in way)]
    assert Counter(routed) == Counter(wishes)


def test_the_menu_opens_without_what_it_does_not_use():
    script = "import sys, bonaparte_tui.cli.arcade, bonaparte_tui.ui.app; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    unused = {"numpy", "tomlkit", "charset_normalizer", "markdown_it", "bonaparte_tui.play.controller"}
    assert "bonaparte_tui.ui.screens.home" in modules and not unused.intersection(modules)


def test_only_bots_search():
    for path in (PACKAGE / "games").rglob("*.py"):
        assert "bots" in path.parts or "bonaparte_tui.search" not in path.read_text(encoding="utf-8"), path
