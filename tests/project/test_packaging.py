import os
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

from tests.support.terminal import terminal

ROOT = Path(__file__).parent.parent.parent


def test_the_wheel_plays_and_shows_rules_away_from_the_checkout(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    (wheel,) = tmp_path.glob("*.whl")
    data = {
        path.relative_to(ROOT).as_posix() for path in (ROOT / "bonaparte_tui").rglob("*.*") if path.suffix != ".pyc"
    }
    assert data - set(zipfile.ZipFile(wheel).namelist()) == set()
    place = tmp_path / "environment"
    venv.create(place)
    install = ["--python", place / "bin" / "python", "install", "--quiet", "--no-deps", "--no-index", wheel]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    # The dependencies are borrowed by a path line, which does not bring the checkout along.
    (site,) = place.glob("lib/python*/site-packages")
    (site / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    how = {"cwd": tmp_path, "env": {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}}
    where = [place / "bin" / "python", "-c", "from bonaparte_tui.text import rulebook; print(rulebook.FOLDER)"]
    assert subprocess.run(where, capture_output=True, text=True, check=True, **how).stdout.startswith(str(site))
    with terminal("--lang", "cs", command=[place / "bin" / "bonaparte"], **how) as screen:
        screen.wait_for("BONAPARTE", "Přeskakuj")
        screen.type("\r")
        screen.wait_for("vyber kámen")
        screen.type("\r\r")
        screen.wait_for("Počítač táhne")
        screen.type("r")
        screen.wait_for("Hráči a pomůcky")
