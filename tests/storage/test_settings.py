import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bonaparte_tui.cli import main
from bonaparte_tui.engine.message import BadInput
from bonaparte_tui.storage.settings import CHOICES, Settings
from bonaparte_tui.storage.settings_editing import save_settings
from bonaparte_tui.storage.settings_file import load_settings, parse_settings, settings_path


def write(text, encoding="utf-8"):
    settings_path().parent.mkdir(exist_ok=True)
    settings_path().write_text(text, encoding=encoding, newline="\r\n")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1250"])
def test_a_file_from_an_editor(encoding):
    write("# pro dědečka\ntheme = 'Color-Blind'\n\n  timing=false # žádný spěch\n", encoding)
    assert load_settings() == (Settings(theme="colour-blind", timing=False), [])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("theme = light", "should look like"),
        ('theme = "pink"', '"dark", "light"'),
        ('colour = "light"', "no setting “colour”"),
        ("timing = 0", "true or false"),
        ('suits = "german"', "already set"),
    ],
)
def test_a_mistake_names_its_line_and_costs_only_that(capsys, line, cause):
    write(f'suits = "french"\n\n{line}\n')
    assert load_settings()[0] == Settings(suits="french")
    assert main(["list"]) == 0
    (complaint,) = capsys.readouterr().err.splitlines()
    assert "line 3" in complaint and cause in complaint


def test_saving_keeps_comments_and_other_lines():
    write('# mine\ntheme = "light"   # by day\nfuture = 1\n')
    save_settings(theme="dark", timing=False)
    text = settings_path().read_text()
    assert tomllib.loads(text) == {"theme": "dark", "future": 1, "timing": False}
    assert "# mine" in text and "# by day" in text


def test_the_language_applies_to_commands_unless_a_flag_says_otherwise(run):
    write('language = "cs"')
    assert ("Zatím" in run("history"), "yet" in run("history", "--lang", "en")) == (True, True)


def test_a_file_that_cannot_be_written_is_reported():
    settings_path().mkdir(parents=True)
    with pytest.raises(BadInput, match="unreadable"):
        save_settings(timing=False)
    found, (trouble,) = load_settings()
    assert (found, trouble.key) == (Settings(), "storage.unreadable")


@settings(max_examples=100, deadline=None, derandomize=True, database=None)
@given(st.lists(st.sampled_from([*CHOICES, " = ", '"off"', "true", "\n", "[", "]", "#", "1"]) | st.text(max_size=3)))
def test_any_text_gives_valid_settings(fragments):
    text = "".join(fragments)
    parsed, mistakes = parse_settings(text)
    assert all(getattr(parsed, name) in choices for name, choices in CHOICES.items())
    assert set(mistakes) <= set(range(1, text.count("\n") + 2))
