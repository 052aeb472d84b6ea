import gc
import io

import pytest

from bonaparte_tui.cli import main
from bonaparte_tui.cli.garbage import YOUNG_OBJECTS

pytest.register_assert_rewrite("tests.support")


def pytest_addoption(parser):
    parser.addoption("--slow", action="store_true", help="also run deep counts, more seeds and whole matches on screen")


def pytest_collection_finish():
    """As in the app, garbage is collected seldom. The thousands of collected tests are left out of that."""
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--slow"):
        config.hook.pytest_deselected(items=[item for item in items if "slow" in item.keywords])
        items[:] = [item for item in items if "slow" not in item.keywords]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has its own empty data folder and an English locale."""
    monkeypatch.setenv("BONAPARTE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.delenv("LANGUAGE", raising=False)
    return tmp_path / "home"


@pytest.fixture
def run(capsys, monkeypatch):
    """Runs a command. Gives its output, or its one complaint if `status` says that it fails."""

    def run(*arguments, status=0, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        assert main([str(argument) for argument in arguments]) == status
        out, err = capsys.readouterr()
        assert not (out if status else err)
        return err if status else out

    return run
