import tomllib
from pathlib import Path

import pytest

import bonaparte_tui
from bonaparte_tui.engine.toml_files import read_toml, simple_toml

PACKAGE = Path(bonaparte_tui.__file__).parent
READ_FOR_THE_MENU = [*PACKAGE.rglob("games.toml"), *(PACKAGE / f"text/messages/{n}.toml" for n in ("ui", "common"))]


def test_every_file_of_the_package_reads_as_tomllib_reads_it():
    paths = sorted(PACKAGE.rglob("*.toml"))
    assert len(paths) > len(READ_FOR_THE_MENU)
    for path in paths:
        # As text, so that the order of the keys counts, and true differs from 1.
        assert repr(read_toml(path)) == repr(tomllib.loads(path.read_text(encoding="utf-8"))), path


@pytest.mark.parametrize("path", READ_FOR_THE_MENU, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_the_menu_does_not_wait_for_tomllib(path):
    assert simple_toml(path.read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    "text",
    [
        'a = """x\ny = 1\n"""',
        "a = 'literal'",
        "a = [\n  1,\n]",
        "a = 1_000",
        "a = 1979-05-27",
        '"a.b" = 1',
        '["a.b"]\nc = 1',
        "[[a]]\nb = 1",
        "a = { b.c = 1 }",
        'a = { b = "c = \\"d\\"", e = [1, true] }  # f = 2',
        "  a=1",
    ],
)
def test_other_forms_read_as_tomllib_reads_them(tmp_path, text):
    (path := tmp_path / "other.toml").write_text(text, encoding="utf-8")
    assert read_toml(path) == tomllib.loads(text)
